<script setup lang="ts">
import { computed } from 'vue';
import { getAt } from '@shared/base/paths';
import { capital } from '@shared/base/words';
import { ACTIONS } from '@shared/games/kill-team/kinds';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import type { Card } from '@shared/games/kill-team/roster/team';
import type { KillTeamNotes, RuleAtWork } from '@shared/games/kill-team/types';
import { cardsOfRule } from '@shared/games/kill-team/teams/coverage';
import { SIDES } from '@shared/games/kill-team/teams/in-play';
import type { TeamRule } from '@shared/games/kill-team/teams/schema';
import { metricsByKey } from '@shared/model/metrics';
import { showNumber } from '@shared/tables/numbers';
import RuleReading from '../effects/RuleReading.vue';
import { useRosters } from '../rosters/store';

const props = defineProps<{ scenario: KillTeamScenario; result: KillTeamNotes }>();

const HEADINGS = {
  applied: 'Applied',
  waiting: 'Waiting on a fact',
  unmet: 'On, but its condition is not met',
  'not-modelled': 'Not modelled',
};
const WORTH = { shoot: ['killChance', 'expectedDamage'], fight: ['attacker.killChance', 'defender.killChance'] };

const groups = computed(() =>
  Object.entries(HEADINGS)
    .map(([key, heading]) => ({ heading, rules: props.result.teamRules!.filter(({ state }) => state === key) }))
    .filter(({ rules }) => rules.length),
);
const bareSides = computed(() => SIDES.filter((side) => !props.scenario[side].teamRules));
const ruleOf = ({ side, id }: RuleAtWork): TeamRule => props.scenario[side].teamRules!.find((rule) => rule.id === id)!;

const rosters = useRosters();
const teams = computed(() =>
  rosters.entries.map(({ editable }) => editable).filter((each) => each.game === 'kill-team'),
);
const cardsOf = (rule: RuleAtWork): Card[] =>
  cardsOfRule(teams.value, props.scenario[rule.side].keywords ?? [], ruleOf(rule));

function worthOf(without: Record<string, number>): string {
  const { action } = props.scenario;
  const changes = metricsByKey(ACTIONS[action].metrics, WORTH[action]).flatMap((metric) => {
    const [on, off] = [getAt(props.result, metric.key) as number, without[metric.key]].map((figure) =>
      showNumber(figure, metric, { decimals: metric.chance ? 2 : 3 }),
    );
    return on === off ? [] : `${metric.label} ${on} with it, ${off} without.`;
  });
  return (
    changes.join(' ') || `No change to the ${action === 'shoot' ? 'kill chance or damage' : 'kill or death chance'}.`
  );
}

function remarkOn({ state, without, waitingOn, reason }: RuleAtWork): string {
  const waiting =
    waitingOn && `${state === 'applied' ? 'More applies' : 'Applies'} if ${waitingOn.words.join('; or if ')}.`;
  return [without && worthOf(without), waiting, reason].filter(Boolean).join(' ');
}
</script>

<template>
  <section v-if="result.teamRules" class="card" aria-label="Team rules">
    <h2>Team rules</h2>
    <p v-if="!groups.length" class="muted">No team rule that is on changes this action.</p>
    <div v-for="{ heading, rules } in groups" :key="heading" role="group" :aria-label="heading">
      <h3 class="small muted">{{ heading }}</h3>
      <details v-for="rule in rules" :key="`${rule.side} ${rule.id}`">
        <summary class="rule-name">
          <strong>{{ rule.name }}</strong> <span class="muted">· {{ capital(rule.side) }} ·</span> {{ remarkOn(rule) }}
          <span v-if="ruleOf(rule).wordingChanged" class="warm">Its wording has changed.</span>
        </summary>
        <RuleReading class="reading" :rules="[ruleOf(rule)]" :cards="cardsOf(rule)" />
      </details>
    </div>
    <p class="small muted">
      <template v-for="side in bareSides" :key="side">The {{ side }} is a bare datacard, without team rules. </template>
      Team rules are model-labelled: open one to check it against its card.
    </p>
  </section>
  <p v-else class="small muted" data-bare>
    Bare datacards, without team rules.
    <template v-if="bareSides.length === 2">An operative from an imported team brings its own.</template>
  </p>
</template>

<style scoped>
.reading {
  margin: 2px 0 8px 14px;
}
</style>
