<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { messageOf } from '@shared/base/errors';
import { blockReport, blockText, isInline, pinned, placed, type Block } from '@shared/publish/block';
import type { DisplayOptions } from '@shared/publish/display-options';
import type { Placed } from '@shared/publish/picks';
import { isTextAnswer, type Worked } from '@shared/publish/source';
import { goneLine } from '@shared/tables/text-answer';
import ChartCanvas from '../charts/ChartCanvas.vue';
import DataTable from '../components/DataTable.vue';
import FigureTiles from '../components/FigureTiles.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { useAnswer } from '../live';
import TextAnswerForm from './TextAnswerForm.vue';
import ExportBar from './ExportBar.vue';
import DisplayForm from './DisplayForm.vue';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ block: Block; known?: Worked; editing?: boolean }>();
const emit = defineEmits<{ close: []; change: [block: Block] }>();
const { shown, error } = useAnswer('workOut', () => (props.known ? undefined : props.block.source));
/** The form works with positions. What is gone is named above it, and the block that comes out is without it. */
const start = computed(() => {
  const whole = props.known ?? shown.value?.value;
  return whole && placed(whole, props.block.look);
});
const worked = computed(() => start.value && { ...start.value.worked, gone: [] });
const edited = shallowRef<DisplayOptions>();
const look = computed({
  get: (): DisplayOptions => edited.value ?? withKnownMetrics(start.value!),
  set: (next) => (edited.value = next),
});
/** Words typed since the last export. A mere look round its options is no work to lose. */
const hasTyped = ref(false);
function onInput({ target }: Event): void {
  hasTyped.value ||= target instanceof HTMLInputElement && target.type === 'text';
}

function withKnownMetrics({ worked, look }: Placed): DisplayOptions {
  const metrics = look.metrics?.filter(
    (key) => !isTextAnswer(worked) && worked.metrics.some((each) => each.key === key),
  );
  return { ...look, metrics: metrics?.length ? metrics : undefined };
}

const preview = computed(() => {
  try {
    const styled = pinned({ source: props.block.source, look: look.value }, worked.value!);
    if (isInline(look.value)) return { styled, inline: blockText(worked.value!, look.value) };
    const report = blockReport(worked.value!, look.value);
    return { styled, report, chart: look.value.show === 'chart' ? report.chart!() : undefined };
  } catch (thrown) {
    return { problem: messageOf(thrown) };
  }
});
</script>

<template>
  <ModalDialog
    :title="editing ? 'Edit a live block' : 'Export or add to note'"
    :width="1180"
    :unsaved="editing ? Boolean(edited) : hasTyped"
    @close="emit('close')"
  >
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="worked">
      <div @input="onInput" class="workspace" :class="{ short: isTextAnswer(worked) && !worked.list }">
        <TextAnswerForm v-if="isTextAnswer(worked)" v-model="look" :text-answer="worked" />
        <DisplayForm v-else v-model="look" :cube="worked" />
        <section class="stack preview" aria-label="Preview" tabindex="0">
          <p v-if="start!.gone.length" class="caution">
            {{ goneLine(start!.gone) }} Updating the note keeps what is shown here.
          </p>
          <p v-if="preview.problem" class="problem" role="alert">{{ preview.problem }}</p>
          <template v-else-if="preview.inline">
            <p v-if="look.show === 'text'" class="lead">{{ preview.inline.text }}</p>
            <FigureTiles v-else :tiles="[{ label: 'Figure', text: preview.inline.text }]" />
            <p class="small muted">{{ preview.inline.about }}</p>
          </template>
          <template v-else-if="preview.report">
            <h3>{{ preview.report.title }}</h3>
            <p v-for="sentence in preview.report.lead" :key="sentence">{{ sentence }}</p>
            <ChartCanvas v-if="preview.chart" :chart="preview.chart" />
            <DataTable v-else :table="preview.report.tables[0]" />
            <CaptionText :text="preview.report.caption" />
          </template>
        </section>
      </div>
      <div v-if="editing" class="row">
        <button class="primary" :disabled="!preview.styled" @click="emit('change', preview.styled!)">
          Update the note
        </button>
      </div>
      <ExportBar
        v-else-if="preview.styled"
        :block="preview.styled"
        :worked="worked"
        @exported="hasTyped = false"
        @added="emit('close')"
      />
    </template>
    <p v-else class="muted" role="status">Working out every cell…</p>
  </ModalDialog>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template-columns: 320px minmax(0, 1fr);
  gap: 16px;
  height: calc(88vh - 142px);
}
.workspace.short {
  display: block;
  height: auto;
}
.workspace > * {
  position: relative;
  overflow: hidden auto;
  padding: 3px;
}
.preview > * {
  flex: none;
}
.preview :deep(.scroll) {
  max-height: none;
}
</style>
