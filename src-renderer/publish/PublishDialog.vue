<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { messageOf } from '@shared/errors';
import { blockReport, blockText, isInline, pinned, placed, type Block } from '@shared/publish/block';
import type { Look } from '@shared/publish/look';
import type { Placed } from '@shared/publish/picks';
import { isBrief, type Worked } from '@shared/publish/source';
import { goneLine } from '@shared/report/brief';
import ChartCanvas from '../charts/ChartCanvas.vue';
import DataTable from '../components/DataTable.vue';
import FigureTiles from '../components/FigureTiles.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { useAnswer } from '../live';
import BriefForm from './BriefForm.vue';
import ExportBar from './ExportBar.vue';
import LookForm from './LookForm.vue';

const props = defineProps<{ block: Block; known?: Worked; editing?: boolean }>();
const emit = defineEmits<{ close: []; change: [block: Block] }>();
const { shown, error } = useAnswer('workOut', () => (props.known ? undefined : props.block.source));
/** The form works with positions. What is gone is named above it, and the block that comes out is without it. */
const start = computed(() => {
  const whole = props.known ?? shown.value?.value;
  return whole && placed(whole, props.block.look);
});
const worked = computed(() => start.value && { ...start.value.worked, gone: [] });
const edited = shallowRef<Look>();
const look = computed({
  get: (): Look => edited.value ?? withKnownMetrics(start.value!),
  set: (next) => (edited.value = next),
});

function withKnownMetrics({ worked, look }: Placed): Look {
  const metrics = look.metrics?.filter((key) => !isBrief(worked) && worked.metrics.some((each) => each.key === key));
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
  <ModalDialog :title="editing ? 'Edit a live block' : 'Export or add to note'" :width="1180" @close="emit('close')">
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="worked">
      <div class="desk" :class="{ short: isBrief(worked) && !worked.list }">
        <BriefForm v-if="isBrief(worked)" v-model="look" :brief="worked" />
        <LookForm v-else v-model="look" :cube="worked" />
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
            <p class="small muted">{{ preview.report.caption }}</p>
          </template>
        </section>
      </div>
      <div v-if="editing" class="row">
        <button class="primary" :disabled="!preview.styled" @click="emit('change', preview.styled!)">
          Update the note
        </button>
      </div>
      <ExportBar v-else-if="preview.styled" :block="preview.styled" :worked="worked" @added="emit('close')" />
    </template>
    <p v-else class="muted" role="status">Working out every cell…</p>
  </ModalDialog>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template-columns: 320px minmax(0, 1fr);
  gap: 16px;
  height: calc(88vh - 142px);
}
.desk.short {
  display: block;
  height: auto;
}
.desk > * {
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
