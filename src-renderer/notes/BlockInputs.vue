<script setup lang="ts">
import { computed } from 'vue';
import { matchupName, type Matchup } from '@shared/analysis/matchup/matchup';
import type { ReviewInputs } from '@shared/analysis/review/source';
import { scenariosIn, withMatchup } from '@shared/publish/inputs';
import type { Source } from '@shared/publish/source';
import { getAt, setAt } from '@shared/base/paths';
import type { Scenario } from '@shared/games/scenario';
import { sidesOf } from '@shared/games/warhammer-40k/questions/ranking';
import LockList from '../bring/LockList.vue';
import MixForm from '../bring/MixForm.vue';
import ModalDialog from '../components/ModalDialog.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import MeasureField from '../game-sheet/MeasureField.vue';
import SheetOptionsForm from '../game-sheet/SheetOptionsForm.vue';
import EditedNotice from '../matchups/EditedNotice.vue';
import MatchupForm from '../matchups/MatchupForm.vue';
import RosterSelect from '../matchups/RosterSelect.vue';
import PlanForm from '../plan/PlanForm.vue';
import AttackForm from '../targets/AttackForm.vue';
import TargetsForm from '../targets/TargetsForm.vue';
import ReviewBlockForm from './ReviewBlockForm.vue';

defineProps<{ title: string }>();
const emit = defineEmits<{ close: []; review: [change: Partial<ReviewInputs>] }>();
const source = defineModel<Source>({ required: true });
const scenarios = computed(() => scenariosIn(source.value));

function setMatchup(matchup: Matchup): void {
  if ('matchup' in source.value) source.value = withMatchup(source.value, { ...matchup, name: matchupName(matchup) });
}
</script>

<template>
  <ModalDialog :title="title" :width="scenarios.paths.length > 1 ? 900 : 440" @close="emit('close')">
    <slot />
    <template v-if="'matchup' in source">
      <EditedNotice :model-value="source.matchup" @update:model-value="setMatchup" />
      <MatchupForm :model-value="source.matchup" @update:model-value="setMatchup"
    /></template>
    <template v-else-if="source.kind === 'effects'">
      <RosterSelect
        v-for="(label, side) in { team: 'Roster', opponent: 'Opponent' }"
        :key="side"
        :model-value="[source[side]]"
        :label="label"
        single
        @update:model-value="source = setAt(source, side, $event[0])"
      />
    </template>
    <ReviewBlockForm v-else-if="source.kind === 'review'" :source="source" @change="emit('review', $event)" />
    <RosterSelect
      v-else-if="source.kind === 'changes' && source.against?.length"
      :model-value="source.against.slice(0, 1)"
      label="Targets and guns"
      single
      @update:model-value="source = setAt(source, 'against.0', $event[0])"
    />
    <p v-else-if="source.kind === 'changes' || source.kind === 'side-by-side'">
      This block holds its own copy of the two things that it compares. To compare others, add a new block.
    </p>
    <template v-else-if="source.kind === 'bring'">
      <RosterSelect
        :model-value="[source.bring.team]"
        label="My team"
        single
        @update:model-value="source = setAt(setAt(source, 'bring.team', $event[0]), 'bring.locks', {})"
      />
      <RosterSelect
        v-for="(opponent, i) in source.bring.opponents"
        :key="i"
        :model-value="[opponent]"
        :label="i ? `Opponent ${i + 1}` : 'Opponent'"
        single
        @update:model-value="source = setAt(source, `bring.opponents.${i}`, $event[0])"
      />
      <LockList
        v-if="source.bring.team.pack?.selection"
        :model-value="source.bring.locks"
        :pack="source.bring.team.pack"
        @update:model-value="source = setAt(source, 'bring.locks', $event)"
      />
      <MixForm :model-value="source.bring.mix" @update:model-value="source = setAt(source, 'bring.mix', $event)" />
    </template>
    <template v-else-if="source.kind === 'game-sheet'">
      <SheetOptionsForm :model-value="source" @update:model-value="source = $event" />
      <p class="small muted">It holds its own copy of both teams. For others, add a new sheet from Matchups.</p>
    </template>
    <MeasureField
      v-else-if="source.kind === 'cover-study'"
      :model-value="source.measure"
      @update:model-value="source = setAt(source, 'measure', $event)"
    />
    <TargetsForm
      v-else-if="source.kind === 'targets'"
      :model-value="source.targets"
      @update:model-value="source = setAt(source, 'targets', $event)"
    />
    <AttackForm
      v-else-if="source.kind === 'unit-ranking'"
      :model-value="source.ranking"
      v-bind="sidesOf(source.ranking)"
      @update:model-value="source = setAt(source, 'ranking', { ...$event, outOf: undefined })"
    >
      <p class="small muted">It holds its own copy of these units. For others, add a new ranking from Matchups.</p>
    </AttackForm>
    <PlanForm
      v-else-if="source.kind === 'plan'"
      :model-value="source.plan"
      @update:model-value="source = { kind: 'plan', plan: $event }"
    />
    <div v-else class="columns">
      <div v-for="(path, i) in scenarios.paths" :key="path" class="stack">
        <h3 v-if="scenarios.paths.length > 1">{{ scenarios.names[i] }}</h3>
        <ScenarioForm
          :model-value="getAt(source, path) as Scenario"
          :hidden="scenarios.hidden"
          @update:model-value="source = setAt(source, path, $event)"
        />
      </div>
    </div>
  </ModalDialog>
</template>
