<script setup lang="ts">
defineProps<{ face?: number; result?: string }>();

/** Places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MARKS: Record<string, string> = { crit: 'C', normal: 'N', waiting: '?' };
</script>

<template>
  <svg viewBox="0 0 36 36" :class="result" aria-hidden="true">
    <rect x="1" y="1" width="34" height="34" rx="7" />
    <template v-if="face">
      <circle
        v-for="pip in PIPS[face - 1]"
        :key="pip"
        :cx="10 + 8 * (pip % 3)"
        :cy="10 + 8 * Math.floor(pip / 3)"
        r="3"
      />
    </template>
    <text v-else x="18" y="24">{{ MARKS[result ?? ''] }}</text>
    <path v-if="result === 'discarded'" d="M3 33 33 3" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: var(--die, 36px);
  fill: currentColor;
}
rect,
path {
  fill: var(--paper);
  stroke: currentColor;
  stroke-width: 1.5;
}
text {
  font-size: 17px;
  font-weight: 650;
  text-anchor: middle;
}
.crit {
  color: var(--on-accent);
}
.crit rect {
  fill: var(--accent);
  stroke: var(--accent);
}
.normal {
  color: var(--accent);
}
.normal rect {
  fill: var(--tint);
}
.fail,
.discarded,
.waiting {
  color: var(--muted);
}
.waiting rect {
  stroke-dasharray: 4 3;
}
</style>
