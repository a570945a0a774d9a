<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { groupBy, unique } from '@shared/base/lists';
import type { Plan, PlanAttacker, PlanStep } from '@shared/games/kill-team/plan/schema';
import type { Weapon } from '@shared/games/kill-team/roster/team';
import { withFurtherToggled } from './edits';
import { renewed, type Origin } from './from-roster';
import LoadoutField from './LoadoutField.vue';
import { attackerLoadouts, leftOutOf } from './loadouts';

const props = defineProps<{ plan: Plan; who: PlanAttacker; origin?: Origin }>();
const emit = defineEmits<{ change: [who: PlanAttacker] }>();

/** One step for each weapon that can hit further targets. */
const spreading = computed((): PlanStep[] => {
  const steps = props.who.activations
    .flat()
    .filter(
      ({ action, rules, furtherTargets }) =>
        action === 'shoot' && (rules?.blast || rules?.torrent || furtherTargets?.length),
    );
  return props.plan.targets.length > 1
    ? [...groupBy(steps, ({ name }) => name ?? '').values()].map(([step]) => step)
    : [];
});
/** Whether it has two ranged or two melee weapons. The profiles of one, named in brackets, count once. */
const hasChoice = computed((): boolean => {
  const { weapons = [], unticked = [] } = props.origin ?? {};
  const distinct = unique(weapons.map(({ name, type }) => `${type} ${name.split('(')[0].trim()}`));
  return unticked.length > 0 || distinct.length > unique(weapons.map(({ type }) => type)).length;
});
const loadouts = computed(() => props.origin && attackerLoadouts(props.who, props.origin));
const loadoutField = useTemplateRef('loadoutField');
const canFight = computed(() => props.who.activations.flat().some(({ action }) => action === 'fight'));

const isLast = (weapon: Weapon): boolean =>
  props.origin!.weapons.every((other) => props.origin!.unticked.includes(other) === (other !== weapon));

function change(part: Partial<Origin>): void {
  emit('change', renewed(props.who, { ...props.origin!, ...part }));
}

/** In control range no activation shows which guns are unticked, so they are kept here for the way back. */
let untickedGuns: Weapon[] = [];
function toggleControlRange(): void {
  const { inControlRange, unticked } = props.origin!;
  if (!inControlRange) untickedGuns = unticked.filter(({ type }) => type === 'ranged');
  const loadout = loadoutField.value?.chosen;
  if (loadout) loadoutField.value!.keep();
  const guns = loadout && !untickedGuns.length ? leftOutOf(props.origin!, loadout) : untickedGuns;
  change({ inControlRange: !inControlRange, unticked: [...unticked, ...guns] });
}

function takeLoadout(who: PlanAttacker): void {
  untickedGuns = [];
  emit('change', who);
}

function toggle(weapon: Weapon): void {
  const { unticked } = props.origin!;
  change({
    unticked: unticked.includes(weapon) ? unticked.filter((other) => other !== weapon) : [...unticked, weapon],
  });
}
</script>

<template>
  <div v-for="(step, i) in spreading" :key="i" class="field whole">
    <span>{{ step.name ?? 'Its shot' }} also hits</span>
    <div class="row tight">
      <button
        v-for="{ name } in plan.targets"
        :key="name"
        class="pill"
        :aria-label="`${step.name ?? 'Its shot'} also hits ${name}`"
        :aria-pressed="Boolean(step.furtherTargets?.includes(name))"
        @click="emit('change', withFurtherToggled(who, step, name))"
      >
        <span class="clip">{{ name }}</span>
      </button>
    </div>
  </div>
  <LoadoutField v-if="loadouts" ref="loadoutField" :loadouts="loadouts" @change="takeLoadout" />
  <details v-if="origin && hasChoice" class="whole" :open="!loadouts">
    <summary class="small muted">Weapons that it carries</summary>
    <div class="row tight">
      <label v-for="(weapon, i) in origin.weapons" :key="i" class="check small"
        ><input
          type="checkbox"
          :checked="!origin.unticked.includes(weapon)"
          :disabled="isLast(weapon)"
          @change="toggle(weapon)"
        />{{ weapon.name }}</label
      >
    </div>
  </details>
  <label v-if="origin && canFight" class="check small whole" title="It needs no Charge to fight, and cannot shoot"
    ><input type="checkbox" :checked="origin.inControlRange" @change="toggleControlRange" />Starts in control
    range</label
  >
</template>

<style scoped>
.whole {
  width: 100%;
}
.check {
  min-height: 24px;
  margin-right: 6px;
}
</style>
