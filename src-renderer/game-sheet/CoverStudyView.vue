<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Measure } from '@shared/analysis/game-sheet/cover-rolls';
import { GROUPINGS, scenarioOf, type Case, type Grouping } from '@shared/analysis/game-sheet/cover-study';
import type { Team } from '@shared/games/kill-team/roster/team';
import { fielded } from '@shared/games/kill-team/selection/fielded';
import { textOf } from '@shared/tables/table';
import { listTable } from '@shared/tables/text-answer';
import { usePairing } from '../bring/pairing';
import { useCalculator } from '../calculator/store';
import ChoiceBar from '../components/ChoiceBar.vue';
import DataTable from '../components/DataTable.vue';
import ModalDialog from '../components/ModalDialog.vue';
import SelectField from '../components/SelectField.vue';
import { ask, useLive } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import CoverCard from '../studies/CoverCard.vue';
import MeasureField from './MeasureField.vue';
import CaptionText from '../components/CaptionText.vue';

const EVERY = 'every imported team';
const NAMES = { team: 'By team', operative: 'By operative', save: 'By Save', gun: 'By gun' };

const app = useApp();
const calculator = useCalculator();
const pairing = usePairing();
const chosen = remembered('cover on real teams', {
  defenders: EVERY,
  attackers: EVERY,
  measure: 'kill' as Measure,
  by: 'team' as Grouping,
});
const imported = computed(() => pairing.teams.filter(({ roster }) => roster.catalogue ?? roster.from));
const options = computed(() => [
  [EVERY, `Every imported team (${imported.value.length})`] as const,
  ...pairing.teams.map(({ key, roster }) => [key, roster.name] as const),
]);

/** A roster that has gone gives way to every team. */
const keyOf = (side: 'defenders' | 'attackers'): string =>
  pairing.teams.some(({ key }) => key === chosen.value[side]) ? chosen.value[side] : EVERY;
const teamsOf = (wanted: string): Team[] =>
  (wanted === EVERY ? imported.value : pairing.teams.filter(({ key }) => key === wanted)).map(({ roster }) =>
    fielded(roster),
  );
const asked = computed(() => {
  const keys = [keyOf('defenders'), keyOf('attackers')];
  const [defenders, attackers] = keys.map(teamsOf);
  if (!defenders.length || !attackers.length) return undefined;
  return { defenders, ...(keys[0] !== keys[1] && { attackers }), measure: chosen.value.measure };
});

const share = ref(0);
const { shown, error, busy } = useLive(
  () => asked.value,
  (input, stale) => {
    share.value = 0;
    return ask('coverStudy', input, stale, (done) => (share.value = done));
  },
);
const view = computed(() => shown.value?.value[chosen.value.by]);

const opened = shallowRef<Case>();
watch(shown, () => (opened.value = undefined));
const scenario = computed(() => opened.value && scenarioOf(shown.value!.input, opened.value));
const drillable = computed(() => chosen.value.by === 'team' && shown.value!.input.defenders.length > 1);

/** A team leads to its operatives, and any other row, or a best case, to that case's rolls. */
function pick(row: number, column: number): void {
  const { answer, cases } = view.value!;
  const name = textOf(answer.list.rows[row][0]);
  const team = imported.value.find(({ roster }) => roster.name === name);
  const isCase = column === answer.list.columns.length - answer.list.heads - 1;
  if (drillable.value && team && !isCase) Object.assign(chosen.value, { defenders: team.key, by: 'operative' });
  else if (cases[row]) opened.value = cases[row];
  else app.tell('Taking cover is always right here, so there is no case to open.');
}

function openInCalculator(): void {
  calculator.open(scenario.value!);
  opened.value = undefined;
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <slot />
      <SelectField
        :model-value="keyOf('defenders')"
        label="In cover"
        :options="options"
        @update:model-value="chosen.defenders = $event"
      />
      <SelectField
        :model-value="keyOf('attackers')"
        label="Shot by"
        :options="options"
        @update:model-value="chosen.attackers = $event"
      />
      <MeasureField v-model="chosen.measure" />
      <p class="small muted">For one pairing roll by roll, see the Game sheet on the Matchups screen.</p>
    </section>
    <div class="outputs">
      <div>
        <h1>When not to take cover: real teams</h1>
        <p class="muted">
          A cover save is only ever a normal save. How often is it better to roll that die, and for whom?
        </p>
      </div>
      <div v-if="!asked" class="stack empty">
        <p>
          No teams are imported yet. Import the Kill Team catalogues on the Rosters screen, or pick a roster for each
          side here.
        </p>
        <button class="primary" @click="app.screen = 'Rosters'">Go to Rosters</button>
      </div>
      <div v-else-if="busy" class="row muted" role="status">
        <progress aria-label="Progress" :value="share || undefined" />Trying every gun on every operative…
      </div>
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <section v-else-if="shown && view" class="card" aria-label="Cover on real teams" :aria-busy="busy">
        <p class="lead" data-verdict>{{ view.answer.sentences.join(' ') }}</p>
        <div class="row">
          <ChoiceBar v-model="chosen.by" label="Rows" :options="GROUPINGS" :names="NAMES" />
          <span class="grow" />
          <PublishButton :source="{ kind: 'cover-study', ...shown.input, by: chosen.by }" :known="() => view!.answer" />
        </div>
        <p class="small muted">
          {{ drillable ? "Pick a team's figure for its operatives, or a best case" : 'Pick a row' }} for the choice on
          each roll.
        </p>
        <DataTable :table="listTable(view.answer.list)" pickable @pick="pick" />
        <CaptionText :text="view.answer.caption" />
      </section>
    </div>
    <ModalDialog
      v-if="scenario"
      :title="`${scenario.defender.name}, shot by ${scenario.attacker.name}`"
      :width="760"
      @close="opened = undefined"
    >
      <CoverCard :scenario="scenario" />
      <div><button @click="openInCalculator">Open in Calculator</button></div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.card :deep(td:not(.number) button) {
  white-space: normal;
}
</style>
