<script setup lang="ts">
import { computed, ref } from 'vue';
import { check } from '@shared/base/check';
import { LIMITS } from '@shared/base/limits';
import { freeName, range, unique } from '@shared/base/lists';
import { setAt } from '@shared/base/paths';
import { capital, listed, plural } from '@shared/base/words';
import { describeWeapon } from '@shared/games/kill-team/describe';
import { activationLabel, planAttackerOf, planTargetOf } from '@shared/games/kill-team/plan/activations';
import {
  planSchema,
  type Plan,
  type PlanAttacker,
  type PlanStep,
  type PlanTarget,
} from '@shared/games/kill-team/plan/schema';
import type { Operative, Team } from '@shared/games/kill-team/roster/team';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { ruleFields } from '@shared/model/field';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';
import ChoiceBar from '../components/ChoiceBar.vue';
import ValueInput from '../forms/ValueInput.vue';
import { useRosters } from '../rosters/store';
import { useApp } from '../shared-stores/app';
import AttackerDialog from './AttackerDialog.vue';
import AttackerWeapons from './AttackerWeapons.vue';
import { reaches, without, withReachToggled, withTargetRenamed, type PlanSide } from './edits';
import { EXAMPLE, NEW_ATTACKER, NEW_TARGET } from './example';
import { changesAttacks, originOf, renewed } from './from-roster';
import LoadoutField from './LoadoutField.vue';
import { asPicked, keepingLoadout, targetLoadouts } from './loadouts';
import OperativeCard from './OperativeCard.vue';
import OperativePicker from './OperativePicker.vue';
import TargetDialog from './TargetDialog.vue';
import { withFieldNames } from '@shared/analysis/field-names';
import { messageOf } from '@shared/base/errors';

type Who = PlanAttacker | PlanTarget;

const SIDES = [
  { side: 'attackers', noun: 'attacker', most: LIMITS.planAttackers },
  { side: 'targets', noun: 'target', most: LIMITS.planTargets },
] as const;
const COVER = ruleFields(killTeamRules, 'target', 'shot').find(({ rule }) => rule?.key === 'cover')!;

const plan = defineModel<Plan>({ required: true });
const app = useApp();
const rosters = useRosters();
const teams = computed(() => rosters.all.filter((roster): roster is Team => roster.game === 'kill-team'));
const editing = ref<{ side: PlanSide; at: number }>();
const picking = ref<PlanSide>();
const played = computed(() => plan.value.played?.length ?? 0);
const bare = computed(() => Boolean(plan.value.bare));
const origins = computed(() =>
  plan.value.attackers.map((who) => keepingLoadout(who, originOf(who, teams.value, bare.value))),
);
const loadouts = computed(() => plan.value.targets.map((who) => targetLoadouts(who, teams.value)));
const hasTeamRules = computed(() => [...plan.value.attackers, ...plan.value.targets].some((who) => who.teamRules));
const operatives = (side: PlanSide): Who[] => plan.value[side];

/** Only a plan that is allowed is kept, so that it can always be stored and read again. */
function update(next: Plan): void {
  try {
    plan.value = check(planSchema, plain(next), 'the plan');
  } catch (error) {
    app.fail(withFieldNames(messageOf(error), next));
  }
}

function setOperative(side: PlanSide, at: number, who: Who): void {
  const from = operatives(side)[at].name;
  const woundsLeft = (who.woundsLeft ?? Infinity) < who.wounds ? who.woundsLeft : undefined;
  const next = setAt(plan.value, `${side}.${at}`, { ...who, woundsLeft });
  update(side === 'targets' ? withTargetRenamed(next, from, who.name) : next);
}

function setArmed(at: number, who: PlanAttacker): void {
  if (who.activations.length) setOperative('attackers', at, who);
  else app.fail(`That would leave ${who.name} no attack to make.`);
}

function setAttacker(at: number, who: PlanAttacker): void {
  const origin = origins.value[at];
  setArmed(at, origin && changesAttacks(plan.value.attackers[at], who) ? renewed(who, origin) : who);
}

/** Team rules give attacks too, such as a second Shoot. */
function toggleBare(): void {
  const kept: string[] = [];
  const attackers = plan.value.attackers.map((who, at): PlanAttacker => {
    const origin = origins.value[at];
    const next = origin && renewed(who, { ...origin, bare: !bare.value });
    if (next?.activations.length) return next;
    if (who.teamRules) kept.push(who.name);
    return who;
  });
  update({ ...plan.value, attackers, bare: !bare.value || undefined });
  if (kept.length) app.tell(`The activations of ${listed(kept)} are unchanged. Check them under Edit.`);
}

function attackerFrom(team: Team, operative: Operative): PlanAttacker {
  const who = planAttackerOf(team, operative);
  return bare.value
    ? renewed(who, { team, operative, bare: true, inControlRange: false, weapons: [], unticked: [] })
    : who;
}

function add(side: PlanSide, who: Who, to: Plan = plan.value): void {
  update({ ...to, [side]: [...to[side], { ...who, name: freeName(who.name, to[side]) }] });
}

/** The first pick takes the place of the example's operatives, if they are untouched. */
function pick(team: Team, datacard: Operative): void {
  const operative = asPicked(team, datacard);
  const side = picking.value!;
  const who = side === 'attackers' ? attackerFrom(team, operative) : planTargetOf(team, operative);
  if ('activations' in who && !who.activations.length) return app.fail(`${who.name} has no weapon to attack with.`);
  const isExample = same(plain(plan.value[side]), EXAMPLE[side]);
  const dropped = isExample ? operatives(side) : [];
  add(
    side,
    who,
    dropped.reduce((next: Plan) => without(next, side, 0), plan.value),
  );
}

const actionsOf = (who: PlanAttacker): PlanStep['action'][] =>
  unique(who.activations.flat().map(({ action }) => action));

function summaryOf(who: Who): string {
  if ('activations' in who) return who.activations.map((steps) => activationLabel(steps)).join(' or ');
  return `Save ${who.save}+, ${plural(who.wounds, 'wound')}${who.melee ? `; fights with ${describeWeapon(who.melee)}` : ''}`;
}
</script>

<template>
  <div v-if="played" class="row">
    <p class="grow small muted">{{ plural(played, 'step') }} played. These are the inputs as they began.</p>
    <button @click="update({ ...plan, played: undefined })">Start again</button>
  </div>
  <fieldset class="stack form" :disabled="played > 0" aria-label="Plan">
    <div class="row">
      <h2 class="grow">Command points</h2>
      <ChoiceBar
        :model-value="plan.commandPoints ?? 0"
        label="Command points"
        :options="range(0, LIMITS.commandPoints)"
        @update:model-value="update({ ...plan, commandPoints: $event })"
      />
    </div>
    <label v-if="bare || hasTeamRules" class="check" title="Turns off both sides' team rules, and keeps what is picked"
      ><input type="checkbox" :checked="bare" @change="toggleBare" />Bare datacards</label
    >
    <div v-for="{ side, noun, most } in SIDES" :key="side" class="stack side">
      <div class="row tight">
        <h2 class="grow">{{ capital(side) }}</h2>
        <template v-if="plan[side].length < most">
          <button class="quiet" :aria-label="`From roster: ${noun}`" @click="picking = side">From roster…</button>
          <button
            class="quiet"
            :aria-label="`Add ${noun}`"
            @click="add(side, side === 'attackers' ? NEW_ATTACKER : NEW_TARGET)"
          >
            Add
          </button>
        </template>
        <span v-else class="small muted">At most {{ most }}</span>
      </div>
      <OperativeCard
        v-for="(who, at) in operatives(side)"
        :key="at"
        :who="who"
        :summary="summaryOf(who)"
        :removable="plan[side].length > 1"
        @set="(key, value) => setOperative(side, at, setAt(who, key, value))"
        @edit="editing = { side, at }"
        @remove="update(without(plan, side, at))"
      >
        <div v-if="'activations' in who && plan.targets.length === 1" class="field">
          <span>Can</span>
          <div class="row tight">
            <button
              v-for="action in actionsOf(who)"
              :key="action"
              class="pill reach"
              :aria-label="`Can ${action} ${plan.targets[0].name}`"
              :aria-pressed="reaches(who, action, plan.targets[0].name)"
              @click="update(withReachToggled(plan, at, action, plan.targets[0].name))"
            >
              {{ action }}
            </button>
          </div>
        </div>
        <template v-else-if="'activations' in who">
          <div v-for="action in actionsOf(who)" :key="action" class="field">
            <span>Can {{ action }}</span>
            <div class="row tight">
              <button
                v-for="{ name } in plan.targets"
                :key="name"
                class="pill reach"
                :title="name"
                :aria-label="`Can ${action} ${name}`"
                :aria-pressed="reaches(who, action, name)"
                @click="update(withReachToggled(plan, at, action, name))"
              >
                <span class="clip">{{ name }}</span>
              </button>
            </div>
          </div>
        </template>
        <label v-else class="field" :title="COVER.help"
          ><span>Cover</span
          ><ValueInput
            :field="COVER"
            label="Cover"
            :value="who.rules?.cover"
            @set="setOperative(side, at, setAt(who, 'rules.cover', $event))"
        /></label>
        <AttackerWeapons
          v-if="'activations' in who"
          :plan="plan"
          :who="who"
          :origin="origins[at]"
          @change="setArmed(at, $event)"
        />
        <LoadoutField v-else-if="loadouts[at]" :loadouts="loadouts[at]" @change="setOperative(side, at, $event)" />
      </OperativeCard>
    </div>
  </fieldset>
  <OperativePicker v-if="picking" :teams="teams" @pick="pick" @close="picking = undefined" />
  <AttackerDialog
    v-if="editing?.side === 'attackers'"
    :model-value="plan.attackers[editing.at]"
    :plan="plan"
    :follows-roster="Boolean(origins[editing.at])"
    @update:model-value="setAttacker(editing!.at, $event)"
    @close="editing = undefined"
  />
  <TargetDialog
    v-if="editing?.side === 'targets'"
    :model-value="plan.targets[editing.at]"
    :plan="plan"
    @update:model-value="setOperative('targets', editing!.at, $event)"
    @close="editing = undefined"
  />
</template>

<style scoped>
.form {
  gap: 12px;
}
.side {
  gap: 6px;
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
.reach {
  min-height: 26px;
}
.reach[aria-pressed='false'] {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
