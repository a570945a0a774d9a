<script setup lang="ts">
import { ref } from 'vue';
import type { Run } from '@shared/api';
import { isOutdated } from '@shared/analysis/outdated';
import { FORMAT_FILES, FORMATS, type Format } from '@shared/tables/formats';
import ModalDialog from '../components/ModalDialog.vue';
import OutdatedNotice from '../components/OutdatedNotice.vue';
import SelectField from '../components/SelectField.vue';
import { saveExport } from './save';

const props = defineProps<{ run: Run }>();
const open = ref(false);
const saving = ref(false);
const format = ref<Format>('csv');

async function save(): Promise<void> {
  saving.value = true;
  // A CSV file has no caption to say so.
  const name = isOutdated(props.run) ? `${props.run.name.slice(0, 70)} (may hold wrong cells)` : props.run.name;
  open.value = !(await saveExport(name, { kind: 'run', id: props.run.id, format: format.value }).finally(
    () => (saving.value = false),
  ));
}
</script>

<template>
  <button :disabled="run.status !== 'done'" @click="open = true">Save every row…</button>
  <ModalDialog v-if="open" title="Save every row" @close="open = false">
    <p class="muted">The whole run, with every metric. CSV and JSON carry full precision, and suit any size.</p>
    <OutdatedNotice v-if="isOutdated(run)" :run="run" @recompute="open = false" />
    <div class="row fields">
      <SelectField
        v-model="format"
        label="Format"
        :options="FORMATS.filter((each) => each !== 'svg').map((each) => [each, FORMAT_FILES[each].name] as const)"
      />
      <button class="primary" :disabled="saving" @click="save">Save…</button>
    </div>
    <progress v-if="saving" aria-label="Saving" />
  </ModalDialog>
</template>
