<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Run } from '@shared/api';
import { plural } from '@shared/base/words';
import { useRuns } from '../shared-stores/runs';
import ModalDialog from './ModalDialog.vue';

const props = defineProps<{ list: Run[]; summary: (run: Run) => string }>();
const emit = defineEmits<{ close: [] }>();
const runs = useRuns();
const ticked = ref<number[]>([]);
const chosen = computed(() => props.list.filter(({ id }) => ticked.value.includes(id)));

async function remove(): Promise<void> {
  if (await runs.remove(...chosen.value)) emit('close');
}
</script>

<template>
  <ModalDialog title="Clear out runs" :width="640" @close="emit('close')">
    <div class="row">
      <button class="quiet" @click="ticked = list.map(({ id }) => id)">Tick all</button>
      <button class="quiet" @click="ticked = []">Tick none</button>
      <span class="grow" />
      <button class="primary" :disabled="!chosen.length" @click="remove">
        Delete {{ plural(chosen.length, 'run') }}
      </button>
    </div>
    <label v-for="run in list" :key="run.id" class="check">
      <input v-model="ticked" type="checkbox" :value="run.id" />
      <span
        >{{ run.name }} <span class="small muted">{{ summary(run) }}</span></span
      >
    </label>
  </ModalDialog>
</template>
