<script setup lang="ts">
import { computed, ref } from 'vue';
import { planCoachSchema, type PlanCoachQuestion, type PlanEntry } from '@shared/games/kill-team/coach/plan';
import type { Roll } from '@shared/games/kill-team/coach/schema';
import { attackText } from '@shared/games/kill-team/plan/answer';
import type { PlanOption } from '@shared/games/kill-team/plan/result';
import type { Plan } from '@shared/games/kill-team/plan/schema';
import { plain } from '../bridge';
import AdviceCards from '../coach/AdviceCards.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { useAnswer } from '../live';
import { remembered } from '../remembered';

type Dice = Pick<PlanCoachQuestion, 'attacker' | 'defender' | 'picks'>;

/** `option` has a target. */
const props = defineProps<{ plan: Plan; option: PlanOption; disabled: boolean }>();
const emit = defineEmits<{ enter: [entry: PlanEntry] }>();

const noDice = (): Dice => ({ attacker: { faces: [] }, defender: { faces: [] } });
const isOpen = ref(false);
const kept = remembered<PlanCoachQuestion | null>('plan dice', null, (stored) => planCoachSchema.parse(stored));
const step = computed((): Pick<PlanCoachQuestion, 'plan' | 'attack'> => {
  const { attacker, activation, step, target } = props.option;
  return plain({ plan: props.plan, attack: { attacker, activation, step, target: target! } });
});
/** Dice belong to one attack of one plan. */
const isOfStep = ({ plan, attack }: PlanCoachQuestion): boolean =>
  JSON.stringify({ plan, attack }) === JSON.stringify(step.value);
const question = computed((): PlanCoachQuestion =>
  kept.value && isOfStep(kept.value) ? kept.value : { ...step.value, ...noDice() },
);
const { shown, error, busy } = useAnswer('planCoach', () => (isOpen.value ? question.value : undefined));
const advice = computed(() => (shown.value && isOfStep(shown.value.input) ? shown.value.value : undefined));
const advised = computed(() => shown.value?.input ?? question.value);
const isWhole = computed(
  () => advice.value?.entry?.attackerWounds !== undefined && advice.value.entry.targetWounds !== undefined,
);

function lay(dice: Dice): void {
  kept.value = plain({ ...step.value, ...dice });
}

function setAttacker(attacker: Roll): void {
  // New hits can change how many saves there are to roll.
  const defender = advice.value?.action === 'fight' ? { ...question.value.defender, line: 0 } : { faces: [] };
  lay({ attacker, defender });
}

function enter(entry: PlanEntry): void {
  isOpen.value = false;
  emit('enter', entry);
}
</script>

<template>
  <p><button type="button" :disabled="disabled" @click="isOpen = true">Open in the dice coach</button></p>
  <ModalDialog v-if="isOpen" :title="attackText(plan, option)" :width="900" @close="isOpen = false">
    <div class="row">
      <p class="grow muted">
        Enter the dice you rolled. Options are ranked by <strong>Plan</strong>, the whole plan's
        {{ advice?.columns[0].chance ? 'kill chance' : 'value' }} with best play from there on, which
        {{ option.target }} plays to lower. The other columns are for this attack alone.
      </p>
      <button type="button" @click="lay(noDice())">Clear dice</button>
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <p v-else-if="!advice" class="muted">Solving…</p>
    <template v-else>
      <AdviceCards
        :action="advice.action"
        :advice="advice"
        :entered="question"
        :advised="advised"
        :columns="advice.columns"
        @attacker="setAttacker"
        @defender="lay({ attacker: question.attacker, defender: $event })"
        @play="lay({ attacker: question.attacker, defender: question.defender, picks: $event })"
      >
        <template #figures="{ whose }">Apart from Plan, figures are the {{ whose }}'s, for this whole Fight.</template>
      </AdviceCards>
      <div v-if="advice.entry" class="row">
        <button type="button" class="primary" :disabled="busy" @click="enter(advice.entry)">Enter in the plan</button>
        <p class="grow muted">
          {{ advice.entry.pointsSpent }} CP spent.
          <template v-if="!isWhole">A roll is still to be made, so you type the wounds that it leaves.</template>
        </p>
      </div>
    </template>
  </ModalDialog>
</template>
