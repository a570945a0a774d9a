<script setup lang="ts">
import { FINDINGS_METHOD, findingsAnswer } from '@shared/analysis/matchup/findings';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';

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
      <template v-for="({ title, lines }, i) in findings" :key="title">
        <div class="row">
          <h2 class="grow">{{ title }}</h2>
          <PublishButton
            v-if="side && !i"
            :source="{ kind: 'findings', matchup: shown.input }"
            :known="() => findingsAnswer(shown!.input, shown!.value)"
            short
          />
        </div>
        <ul>
          <li v-for="line in lines" :key="line">{{ line }}</li>
        </ul>
      </template>
      <p v-if="!side" class="small muted">{{ FINDINGS_METHOD }}</p>
    </section>
  </div>
</template>
