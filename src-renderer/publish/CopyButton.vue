<script setup lang="ts">
import type { Report } from '@shared/report/report';
import { html } from '@shared/report/writers/html';
import { markdown } from '@shared/report/writers/markdown';
import { useApp } from '../stores/app';

/** For a table that is advice rather than a grid of figures, and so has nothing to arrange. */
const props = defineProps<{ report: () => Report }>();
const app = useApp();

function copy(): Promise<void> {
  const report = props.report();
  return app.copy([...markdown(report)].join(''), [...html(report)].join(''));
}
</script>

<template>
  <button title="Pastes as Markdown, or into a document as a table" @click="copy">Copy table</button>
</template>
