<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { LIMITS } from '@shared/base/limits';
import { setAt } from '@shared/base/paths';
import { capital } from '@shared/base/words';
import { activationLabel } from '@shared/games/kill-team/plan/activations';
import type { Plan, PlanAttacker, PlanStep } from '@shared/games/kill-team/plan/schema';
import ModalDialog from '../components/ModalDialog.vue';
import SectionForm from '../forms/SectionForm.vue';
import { withFurtherToggled, withSteps } from './edits';
import { NEW_STEPS } from './example';
import { attackerSection } from './sections';
import WeaponForm from './WeaponForm.vue';

interface Model {
  attacker: PlanAttacker;
  distance?: number;
}

const ACTIONS = ['shoot', 'fight'] as const;
const props = defineProps<{ plan: Plan; followsRoster: boolean }>();
const emit = defineEmits<{ close: [] }>();
const who = defineModel<PlanAttacker>({ required: true });
const section = computed(() => attackerSection(props.plan, who.value));
const opened = ref(0);
watch(
  () => who.value.activations.length,
  (length) => (opened.value = Math.min(opened.value, length - 1)),
);
const steps = computed((): PlanStep[] => who.value.activations[opened.value] ?? []);
const distance = computed(() => who.value.activations.flat().find((step) => step.distance)?.distance);

const model = computed({
  get: (): Model => ({ attacker: who.value, distance: distance.value }),
  set(next: Model): void {
    const moved = (step: PlanStep): PlanStep => (step.action === 'shoot' ? { ...step, distance: next.distance } : step);
    who.value = next.distance === distance.value ? next.attacker : withSteps(next.attacker, moved);
  },
});

function setSteps(next: PlanStep[]): void {
  who.value = setAt(who.value, `activations.${opened.value}`, next);
}

/** A new step reaches whom the operative's others of its kind do. */
function newStep(action: PlanStep['action']): PlanStep {
  const like = who.value.activations.flat().find((step) => step.action === action);
  return { ...NEW_STEPS[action], targets: like?.targets, distance: like?.distance };
}

function addActivation(action: PlanStep['action']): void {
  opened.value = who.value.activations.length;
  who.value = { ...who.value, activations: [...who.value.activations, [newStep(action)]] };
}

function removeActivation(at: number): void {
  if (opened.value && opened.value >= at) opened.value--;
  who.value = { ...who.value, activations: who.value.activations.toSpliced(at, 1) };
}
</script>

<template>
  <ModalDialog :title="who.name" :width="880" @close="emit('close')">
    <div class="columns">
      <SectionForm v-model="model" :section="section" spare />
      <div class="stack">
        <h2>Activations</h2>
        <p class="small muted">It takes one of these. Remove any that it cannot make from where it stands.</p>
        <p v-if="who.teamRules && !followsRoster" class="caution">
          These differ from its roster's, so turning a rule on or off adds and removes none.
        </p>
        <ul class="choices scroll">
          <li v-for="(activation, i) in who.activations" :key="i" class="row">
            <button class="grow" :aria-current="i === opened" @click="opened = i">
              <span class="label">{{ activationLabel(activation) }}</span>
            </button>
            <span
              ><button
                class="quiet"
                :aria-label="`Remove activation ${i + 1}`"
                :disabled="who.activations.length < 2"
                @click="removeActivation(i)"
              >
                ✕
              </button></span
            >
          </li>
        </ul>
        <div v-if="who.activations.length < LIMITS.planActivations" class="row">
          <button v-for="action in ACTIONS" :key="action" @click="addActivation(action)">
            Or it could {{ action }}
          </button>
        </div>
        <WeaponForm
          v-for="(step, k) in steps"
          :key="`${opened} ${k} ${steps.length}`"
          class="step"
          :model-value="step"
          :title="`${k + 1}. ${capital(step.action)}`"
          :used-in="step.action === 'shoot' ? 'shooting' : 'fighting'"
          @update:model-value="setSteps(steps.with(k, $event))"
        >
          <template #tools>
            <button
              v-if="steps.length > 1"
              class="quiet"
              :aria-label="`Remove step ${k + 1}`"
              @click="setSteps(steps.toSpliced(k, 1))"
            >
              ✕
            </button>
          </template>
          <div v-if="step.action === 'shoot' && plan.targets.length > 1" class="row tight">
            <span class="small muted">With Blast, Torrent or Salvo, it also hits</span>
            <button
              v-for="{ name } in plan.targets"
              :key="name"
              class="pill"
              :aria-pressed="Boolean(step.furtherTargets?.includes(name))"
              @click="who = withFurtherToggled(who, step, name)"
            >
              {{ name }}
            </button>
          </div>
        </WeaponForm>
        <div v-if="steps.length < LIMITS.planSteps" class="row">
          <button v-for="action in ACTIONS" :key="action" data-repeats @click="setSteps([...steps, newStep(action)])">
            Then {{ action }}
          </button>
        </div>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.scroll {
  max-height: 190px;
}
.label {
  white-space: normal;
  overflow-wrap: anywhere;
}
.step {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
