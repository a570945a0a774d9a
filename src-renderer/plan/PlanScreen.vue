<script setup lang="ts">
import { ref, watch } from 'vue';
import { check, parseJson } from '@shared/base/check';
import { playedText } from '@shared/games/kill-team/plan/answer';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { call } from '../bridge';
import HistoryButtons from '../forms/HistoryButtons.vue';
import { ask, useLive } from '../live';
import { useApp } from '../shared-stores/app';
import { EXAMPLE } from './example';
import PlanForm from './PlanForm.vue';
import PlanView from './PlanView.vue';
import SavedPlans from './SavedPlans.vue';
import { usePlan } from './store';

const app = useApp();
const store = usePlan();
const showsSaved = ref(false);
const cancelled = ref(false);
/** Known only once solving has taken a moment. */
const share = ref<number>();
watch(
  () => store.plan,
  () => (cancelled.value = false),
);
const { shown, error, busy } = useLive(
  () => (cancelled.value ? undefined : store.plan),
  (plan, stale) => {
    share.value = undefined;
    return ask('plan', plan, stale, (done) => (share.value = done));
  },
);

async function openFile(): Promise<void> {
  try {
    const text = await call('openText', { kind: 'json' });
    if (text !== null) store.open(check(planSchema, parseJson(text), 'the plan'));
  } catch (thrown) {
    app.fail(thrown);
  }
}

async function saveFile(): Promise<void> {
  const name = await call('saveFile', { name: 'plan.json', content: `${JSON.stringify(store.plan, null, 2)}\n` });
  if (name) app.tell(`Saved ${name}.`);
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs"><PlanForm v-model="store.plan" /></section>
    <div class="outputs">
      <div class="row">
        <h1 class="grow">Plan</h1>
        <template v-if="busy && share !== undefined">
          <progress aria-label="Solving" :value="share || undefined" />
          <button @click="cancelled = true">Cancel</button>
        </template>
        <HistoryButtons :history="store.history" />
        <button @click="store.open(EXAMPLE)">Example</button>
        <button @click="openFile">Open JSON…</button>
        <button title="For the command line and the library" @click="saveFile">Save as JSON…</button>
        <button @click="showsSaved = true">Saved plans…</button>
      </div>
      <section v-if="store.plan.played" class="card" aria-label="Played">
        <div class="row">
          <h2 class="grow">Played</h2>
          <button @click="store.undoStep">Undo step</button>
        </div>
        <ol>
          <li v-for="(played, i) in store.plan.played" :key="i">{{ playedText(store.plan, played) }}</li>
        </ol>
      </section>
      <div v-if="cancelled" class="stack empty">
        <p>Cancelled. Fewer attackers, activations or command points are quicker to solve.</p>
        <button class="primary" @click="cancelled = false">Solve it</button>
      </div>
      <p v-else-if="error" class="problem" role="alert">{{ error }}</p>
      <PlanView v-else-if="shown" :plan="shown.input" :result="shown.value" :busy="busy" @play="store.play" />
    </div>
    <SavedPlans v-if="showsSaved" @close="showsSaved = false" />
  </div>
</template>

<style scoped>
progress {
  width: 160px;
}
</style>
