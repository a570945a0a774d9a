<script setup lang="ts">
import ChoiceBar from '../components/ChoiceBar.vue';

const legal = defineModel<boolean>({ required: true });
</script>

<template>
  <div class="stack who">
    <ChoiceBar
      :model-value="legal ? 'Legal teams' : 'Every operative'"
      label="Who plays"
      :options="['Legal teams', 'Every operative']"
      @update:model-value="legal = $event === 'Legal teams'"
    />
    <p class="small muted">
      {{
        legal
          ? 'A faction fields a typical legal team, with one loadout each.'
          : 'A faction fields every datacard with every weapon: not a legal team.'
      }}
      Your own lists play as they are.
    </p>
  </div>
</template>

<style scoped>
.who {
  gap: 4px;
}
</style>
