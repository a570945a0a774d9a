<script setup lang="ts">
import type { Legality, Usage } from '@shared/games/kill-team/selection/legality';

/** A list against its team's limits. */
defineProps<{ legality: Legality }>();

const isBroken = ({ used, fewest, most }: Usage): boolean => used < fewest || used > most;

function useOf({ used, fewest, most }: Usage): string {
  if (fewest === most) return `${used} of ${most}`;
  if (most === Infinity) return `${used} (min ${fewest})`;
  return fewest ? `${used} (${fewest} to ${most})` : `${used} (max ${most})`;
}
</script>

<template>
  <div class="stack standing">
    <div role="status" class="stack standing">
      <h2 :class="legality.problems.length ? 'warm' : 'cool'">
        {{ legality.problems.length ? 'Not a legal team' : 'A legal team'
        }}{{ legality.variant && ` (${legality.variant})` }}
      </h2>
      <ul v-if="legality.problems.length" class="small warm">
        <li v-for="(problem, i) in legality.problems" :key="i">{{ problem }}</li>
      </ul>
    </div>
    <dl class="row tight small" aria-label="Limits">
      <div v-for="(usage, i) in legality.usage" :key="i" :class="{ caution: isBroken(usage) }">
        <dt>{{ usage.name }}</dt>
        <dd>{{ useOf(usage) }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.standing {
  gap: 6px;
}
ul {
  margin: 0;
  padding-left: 18px;
}
dl div {
  display: flex;
  gap: 6px;
  padding: 2px 8px;
  border-radius: 5px;
}
dl div:not(.caution) {
  background: var(--inset);
}
dd {
  margin-left: auto;
  font-weight: 650;
  white-space: nowrap;
}
</style>
