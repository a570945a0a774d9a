<script setup lang="ts">
import { ref } from 'vue';
import { readKtcalcLink } from '@shared/games/kill-team/import/ktcalc-link';
import ModalDialog from '../components/ModalDialog.vue';
import { useLive } from '../live';
import { useCalculator } from './store';

const emit = defineEmits<{ close: [] }>();
const calculator = useCalculator();
const text = ref('');
const { shown, error } = useLive(
  () => text.value.trim() || undefined,
  async (link) => readKtcalcLink(link),
);

function open(withHabits: boolean): void {
  if (!shown.value) return;
  const { scenarios, habits } = shown.value.value;
  const [a, b] = scenarios.map((scenario, i) => (withHabits ? { ...scenario, play: habits[i] } : scenario));
  calculator.open(a, b);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Paste a ktcalc link" :width="600" @close="emit('close')">
    <label class="field"
      ><span>Share link</span
      ><input
        v-model="text"
        type="text"
        autofocus
        spellcheck="false"
        placeholder="…?view=shoot&a1=…"
        @keydown.enter.prevent="open(false)"
    /></label>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <p v-for="note in shown?.value.notes" :key="note" class="caution">{{ note }}</p>
    <p class="small muted">
      ktcalc's habits are to take cover always and to re-roll only fails. With them, a Shoot gives its figures wherever
      its other choices are the best ones.
    </p>
    <div class="row">
      <button class="primary" :disabled="!shown" @click="open(false)">Open with best play</button>
      <button :disabled="!shown" @click="open(true)">Open with ktcalc's habits</button>
    </div>
  </ModalDialog>
</template>
