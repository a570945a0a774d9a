<script setup lang="ts">
import { computed } from 'vue';
import { unitRankingAnswer, unrankedSentences } from '@shared/games/warhammer-40k/questions/answers';
import { bestOnly, rankedScenario, sidesOf } from '@shared/games/warhammer-40k/questions/ranking';
import { ROLES, unitRankingSchema, type UnitRanking } from '@shared/games/warhammer-40k/questions/schema';
import type { Block } from '@shared/publish/block';
import { useCalculator } from '../calculator/store';
import ChoiceBar from '../components/ChoiceBar.vue';
import SelectField from '../components/SelectField.vue';
import { useLibrary } from '../library/store';
import { ask, useAnswer, useLive } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { remembered } from '../remembered';
import { useAmong } from './among';
import { useArmies } from './armies';
import AttackForm from './AttackForm.vue';
import ReadingBar from './ReadingBar.vue';
import ResultTable from './ResultTable.vue';
import UnitField from './UnitField.vue';
import { useUnit } from './unit';
import CaptionText from '../components/CaptionText.vue';

/** A note holds its own copy of every unit in a block. */
const MOST_EXPORTED = 100;
const ROLE_NAMES = { attacker: 'What it kills', target: 'What kills it' };

const [armies, calculator, library, unit, among] = [useArmies(), useCalculator(), useLibrary(), useUnit(), useAmong()];
const role = remembered<UnitRanking['role']>('ranking role', 'attacker', unitRankingSchema.shape.role.parse);

// The library's units are built once for each filter, and then serve every unit and switch.
const built = useLive(
  () => among.chosen.filter && { ...among.chosen.filter, version: library.version },
  ({ version: _, ...filter }, stale) => ask('libraryArmies', filter, stale),
);
const others = computed(() => {
  if (among.chosen.others) return { others: among.chosen.others };
  const found = built.shown.value?.value;
  return found && { others: found.armies, unbuilt: found.unbuilt };
});
const { shown, error, busy } = useAnswer(
  'rankUnits',
  () => others.value && { ...unit.chosen, role: role.value, ...others.value, ...armies.attack },
);
const problem = computed(() => built.error.value || error.value);
const answer = computed(() => shown.value && unitRankingAnswer(shown.value.input, shown.value.value));
const sides = computed(() => sidesOf({ ...unit.chosen, role: role.value, others: among.chosen.others ?? [] }));

const open = (row: number): void => calculator.open(rankedScenario(shown.value!.input, shown.value!.value.rows[row]));
const block = (): Block => ({
  source: { kind: 'unit-ranking', ranking: bestOnly(shown.value!.input, shown.value!.value, MOST_EXPORTED) },
  look: { show: 'table' },
});
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <AttackForm v-model="armies.attack" v-bind="sides" :hidden="armies.inBar">
        <UnitField />
        <ChoiceBar v-model="role" label="Ranking" :options="ROLES" :names="ROLE_NAMES" />
        <SelectField
          :model-value="among.chosen.key"
          label="Among"
          :options="among.options"
          @update:model-value="among.kept = $event"
        />
        <label v-if="among.chosen.filter" class="check">
          <input v-model="among.legends" type="checkbox" /> Include Legends
        </label>
        <p v-else-if="library.isEmpty" class="small muted">
          Get all armies on the Rosters screen to rank against every datasheet.
        </p>
      </AttackForm>
    </section>
    <div class="outputs">
      <div>
        <h1>Rank units</h1>
        <p class="muted">Points destroyed for each point spent.</p>
      </div>
      <ReadingBar />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div v-else-if="shown && answer" class="stack" :aria-busy="busy || built.busy.value">
        <p class="lead" data-verdict>{{ answer.sentences.join(' ') }}</p>
        <section class="card" aria-label="Ranking">
          <div class="row">
            <h2 class="grow">{{ answer.title }}</h2>
            <span class="small muted">Click a row to open it in the Calculator.</span>
            <PublishButton :block="block" short />
          </div>
          <ResultTable :list="answer.list" pickable @pick="open" />
        </section>
        <details v-if="shown.value.unranked.length" class="small">
          <summary>{{ shown.value.unranked.length }} not ranked</summary>
          <p v-for="sentence in unrankedSentences(shown.value)" :key="sentence">{{ sentence }}</p>
        </details>
        <CaptionText :text="answer.caption" />
      </div>
      <p v-else class="muted" role="status">Working out every unit…</p>
    </div>
  </div>
</template>
