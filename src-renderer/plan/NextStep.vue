<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { messageOf } from '@shared/base/errors';
import { check } from '@shared/base/check';
import { groupBy, range } from '@shared/base/lists';
import type { PlanEntry } from '@shared/games/kill-team/coach/plan';
import type { Role } from '@shared/games/kill-team/effects/edits';
import { optionText, stepsOf } from '@shared/games/kill-team/plan/answer';
import type { PlanOption, PlanResult } from '@shared/games/kill-team/plan/result';
import type { Plan, Played } from '@shared/games/kill-team/plan/schema';
import { rulesOn } from '@shared/games/kill-team/teams/as-played';
import { count, schemaOf } from '@shared/model/values';
import SelectField from '../components/SelectField.vue';
import PlanCoach from './PlanCoach.vue';

const props = defineProps<{ plan: Plan; result: PlanResult; busy: boolean }>();
const emit = defineEmits<{ play: [played: Played] }>();

/** The plan's own choice first. The player may have made any other. */
const options = computed((): PlanOption[] => {
  const { next, openings } = props.result;
  const key = (option: PlanOption): string => [option.attacker, option.activation, option.step, option.target].join();
  const ranked = next ? [next, ...openings.filter((option) => key(option) !== key(next))] : openings;
  // The openings hold only the best way into each activation, but the player may have skipped a step, or not.
  const others = openings
    .filter(({ attacker, target }) => target && !props.plan.played?.some((played) => played.attacker === attacker))
    .flatMap((opening) =>
      stepsOf(props.plan, opening).flatMap(({ targets }, step): PlanOption[] =>
        (targets?.includes(opening.target!) ?? true) ? [{ ...opening, step }] : [],
      ),
    );
  const texts = new Set(ranked.map((each) => optionText(props.plan, each)));
  const unlisted = groupBy(others, (each) => optionText(props.plan, each));
  return [...ranked, ...[...unlisted].flatMap(([text, [first]]) => (texts.has(text) ? [] : [first]))];
});
const labels = computed(() => options.value.map((each, i): [number, string] => [i, optionText(props.plan, each)]));
const chosen = ref(0);
const option = computed(() => options.value[chosen.value] ?? options.value[0]);
const attacker = computed(() => props.plan.attackers.find(({ name }) => name === option.value.attacker)!);
const target = computed(() => props.plan.targets.find(({ name }) => name === option.value.target));
/** The limited rules that can come up in this attack. */
const limited = computed(() => {
  const shoots = stepsOf(props.plan, option.value)[option.value.step]?.action === 'shoot';
  const roles: Role[] = shoots ? ['shooting', 'shot'] : ['fighting', 'retaliating'];
  return [attacker.value, target.value].flatMap((who, side) =>
    (who && !props.plan.bare ? rulesOn(who) : []).filter(
      ({ limit, clauses }) => limit && clauses?.some(({ when }) => when.includes(roles[side])),
    ),
  );
});
const points = computed(() => range(0, props.result.pointsLeft).map((n): [number, string] => [n, String(n)]));

const targetWounds = ref<number | ''>('');
const attackerWounds = ref<number | ''>('');
const pointsSpent = ref(0);
const used = ref<string[]>([]);
const problem = ref('');

watch(
  () => props.result,
  () => (chosen.value = 0),
);
watch(
  option,
  ({ attacker: name }) => {
    [targetWounds.value, pointsSpent.value, used.value, problem.value] = ['', 0, [], ''];
    attackerWounds.value = props.result.attackerWounds[name];
  },
  { immediate: true },
);

const woundsOf = (name: string, typed: number | '', most: number): number =>
  check(schemaOf<number>(count(0, most)), typed === '' ? undefined : typed, `${name}'s wounds left`);

function record(): void {
  if (props.busy) return;
  const { attacker: name, activation, step } = option.value;
  if (!target.value) return emit('play', { attacker: name, activation, step });
  try {
    const left = woundsOf(target.value.name, targetWounds.value, target.value.wounds);
    const own = woundsOf(name, attackerWounds.value, attacker.value.wounds);
    emit('play', {
      attacker: name,
      activation,
      step,
      target: target.value.name,
      targetWounds: left,
      attackerWounds: own === props.result.attackerWounds[name] ? undefined : own,
      pointsSpent: pointsSpent.value || undefined,
      used: used.value.length ? used.value : undefined,
    });
  } catch (error) {
    problem.value = messageOf(error);
  }
}

/** Wounds that a roll has yet to settle are left for the player to type. */
function enter(entry: PlanEntry): void {
  [targetWounds.value, attackerWounds.value] = [entry.targetWounds ?? '', entry.attackerWounds ?? ''];
  [pointsSpent.value, used.value] = [entry.pointsSpent, entry.used];
  if (targetWounds.value !== '' && attackerWounds.value !== '') record();
}
</script>

<template>
  <form class="stack entry" aria-label="What happened" novalidate @submit.prevent="record">
    <SelectField v-model="chosen" label="Attack made" :options="labels" />
    <div class="row fields">
      <template v-if="target">
        <label class="field"
          ><span>{{ target.name }}'s wounds left</span
          ><input
            v-model="targetWounds"
            type="number"
            min="0"
            :max="target.wounds"
            :placeholder="`was ${result.targetWounds[target.name]}`"
        /></label>
        <label class="field"
          ><span>{{ attacker.name }}'s wounds left</span
          ><input v-model="attackerWounds" type="number" min="0" :max="attacker.wounds"
        /></label>
        <SelectField v-if="result.pointsLeft" v-model="pointsSpent" label="CP spent" :options="points" />
        <label v-for="(rule, i) in limited" :key="i" class="check"
          ><input v-model="used" type="checkbox" :value="rule.id" />Used {{ rule.name }}</label
        >
      </template>
      <button class="primary" :disabled="busy">Next step</button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </form>
  <PlanCoach v-if="target" :plan="plan" :option="option" :disabled="busy" @enter="enter" />
</template>

<style scoped>
.entry {
  padding: 10px;
  border-radius: 6px;
  background: var(--inset);
}
.field > input {
  width: 100%;
  min-width: 80px;
}
</style>
