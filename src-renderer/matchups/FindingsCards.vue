<script setup lang="ts">
import type { Matchup } from '@shared/matchup/matchup';
import { useAnswer } from '../live';

const props = defineProps<{ matchup: Matchup }>();
const { shown, error } = useAnswer('findings', () => props.matchup);
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <div v-else-if="shown" class="columns">
    <section
      v-for="(findings, side) in shown.value"
      :key="side"
      class="card"
      :aria-label="side ? 'Findings for the defenders' : 'Findings for the attackers'"
    >
      <template v-for="{ title, lines } in findings" :key="title">
        <h2>{{ title }}</h2>
        <ul>
          <li v-for="line in lines" :key="line">{{ line }}</li>
        </ul>
      </template>
    </section>
  </div>
</template>
