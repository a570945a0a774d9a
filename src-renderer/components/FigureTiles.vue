<script setup lang="ts">
export interface Tile {
  label: string;
  text: string;
  note?: string;
  best?: boolean;
}

defineProps<{ tiles: Tile[] }>();
</script>

<template>
  <dl>
    <div v-for="tile in tiles" :key="tile.label" :class="{ best: tile.best }" :data-figure="tile.label">
      <dt class="small muted">{{ tile.label }}</dt>
      <dd class="figure">{{ tile.text }}</dd>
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
  font-size: 22px;
  font-weight: 650;
  letter-spacing: -0.02em;
}
</style>
