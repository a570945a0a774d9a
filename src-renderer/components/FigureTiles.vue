<script setup lang="ts">
import { computed } from 'vue';

export interface Tile {
  label: string;
  text: string;
  note?: string;
  best?: boolean;
}

const props = defineProps<{ tiles: Tile[] }>();
/** In ems, with room for a wide font and a percent sign. All tiles shrink alike until the longest word fits. */
const widest = computed(
  () => 0.3 + 0.7 * Math.max(1, ...props.tiles.flatMap(({ text }) => text.split(' ').map(({ length }) => length))),
);
</script>

<template>
  <dl>
    <div v-for="tile in tiles" :key="tile.label" :class="{ best: tile.best }" :data-figure="tile.label">
      <dt class="small muted">{{ tile.label }}</dt>
      <dd class="figure">
        <span>{{ tile.text }}</span>
      </dd>
      <dd v-if="tile.note" class="small muted">{{ tile.note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(118px, 1fr));
  gap: 8px;
}
div {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 0;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--inset);
}
.best {
  background: var(--tint);
}
.figure {
  container-type: inline-size;
}
.figure span {
  font-size: clamp(13px, 100cqi / v-bind(widest), 22px);
  overflow-wrap: anywhere;
  font-weight: 650;
  letter-spacing: -0.02em;
}
</style>
