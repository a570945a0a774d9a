<script setup lang="ts">
import { computed } from 'vue';
import { numberNamesakes } from '@shared/base/lists';
import { bodyParts, type Renderings } from '@shared/publish/notes/render';
import { withoutEngine } from '@shared/model/caption';

const props = defineProps<{ text: string; renderings: Renderings }>();
const parts = computed(() => bodyParts(props.text, props.renderings).map(withoutEngine));
/** By content, so that a key press lays out one paragraph again, however long the note is. */
const keys = computed(() => numberNamesakes(parts.value.map((name) => ({ name }))));
</script>

<template>
  <article aria-label="Preview" tabindex="0" @click.prevent>
    <!-- eslint-disable-next-line vue/no-v-html -- The renderer escapes all of the note's own text, and allows no HTML in it. -->
    <div v-for="(html, i) in parts" :key="keys[i]" v-html="html" />
  </article>
</template>

<style scoped>
/* White in both themes, because it is the page as it will be exported. */
article {
  overflow: auto;
  padding: 6px 22px 22px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  color-scheme: light;
  background: #fff;
  color: #17202e;
  font-size: 14px;
  line-height: 1.5;
}
article :deep(:is(p, h1, h2, h3, ul, ol)) {
  margin-block: 12px;
}
article :deep(h2) {
  font-size: 16px;
}
article :deep(img) {
  max-width: 100%;
}
article :deep(th) {
  position: static;
}
/* A table that fits a printed page must fit a small window too. Its own padding is inline. */
@media (max-width: 1250px) {
  article {
    padding-inline: 12px;
  }
  article :deep(:is(th, td)) {
    padding: 3px !important;
    font-size: 11px;
  }
}
article :deep(.live) {
  padding: 0 3px;
  border-radius: 3px;
  background: #e4eefa;
}
</style>
