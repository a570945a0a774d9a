<script setup lang="ts">
import { computed } from 'vue';
import { check } from '@shared/base/check';
import {
  bringAnswer,
  bringCaption,
  bringVerdict,
  DICE_ONLY,
  type BringPart,
} from '@shared/games/kill-team/bring/answer';
import { BRING_LIMITS, mixSchema, USUAL_MIX, type Locks } from '@shared/games/kill-team/bring/schema';
import { listTable, type TextAnswer } from '@shared/tables/text-answer';
import DataTable from '../components/DataTable.vue';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { remembered } from '../remembered';
import { useRosters } from '../rosters/store';
import { useApp } from '../shared-stores/app';
import LockList from './LockList.vue';
import MixForm from './MixForm.vue';
import OperativePicks from './OperativePicks.vue';
import OptionPicks from './OptionPicks.vue';
import { usePairing } from './pairing';
import PairingForm from './PairingForm.vue';
import CaptionText from '../components/CaptionText.vue';

const [app, rosters, pairing] = [useApp(), useRosters(), usePairing()];
const mix = remembered('bring mix', USUAL_MIX, (stored) => check(mixSchema, stored, 'the mix'));
const locksByTeam = remembered<Record<string, Locks>>('bring locks', {});
const locks = computed({
  get: () => locksByTeam.value[pairing.team.key] ?? {},
  set: (changed) => (locksByTeam.value[pairing.team.key] = changed),
});
const team = computed(() => pairing.team.roster);
const hasWeight = computed(() => mix.value.situations.some(({ weight }) => weight));

const { shown, error, busy } = useAnswer('bring', () =>
  team.value.pack?.selection && hasWeight.value
    ? { team: team.value, opponents: pairing.opponents.map(({ roster }) => roster), mix: mix.value, locks: locks.value }
    : undefined,
);
const answerTo = (part: BringPart): Required<TextAnswer> => bringAnswer(shown.value!.input, shown.value!.value, part);
const published = (of: BringPart): InstanceType<typeof PublishButton>['$props'] => ({
  source: { kind: 'bring', bring: shown.value!.input, of },
  known: () => answerTo(of),
});

async function saveRoster(): Promise<void> {
  const { input, value } = shown.value!;
  const { pack: _, ...picked } = value.roster;
  // The roster keeps a pack of the user's own, and the text of its cards.
  const { pack, cards } = pairing.team.editable;
  const against = input.opponents.length > 1 ? `${input.opponents.length} opponents` : input.opponents[0].name;
  await rosters.add({
    ...picked,
    pack,
    cards,
    name: `${input.team.name.slice(0, 90)} against ${against.slice(0, 90)}`,
  });
  app.tell(`Saved in Rosters as ${rosters.opened.roster.name}.`);
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <PairingForm :most="BRING_LIMITS.opponents" />
      <template v-if="team.pack?.selection">
        <LockList v-model="locks" :pack="team.pack" />
        <MixForm v-model="mix" />
      </template>
    </section>
    <div class="outputs">
      <div>
        <h1>What to bring</h1>
        <p class="muted">{{ DICE_ONLY }}</p>
      </div>
      <div v-if="!team.pack?.selection" class="stack empty">
        <p>
          {{ team.name }} is not one of the game's teams, so Critmap does not know how it is picked. Choose another, or
          get the game's teams on the Rosters screen.
        </p>
        <button class="primary" @click="app.screen = 'Rosters'">Go to Rosters</button>
      </div>
      <p v-else-if="!hasWeight" class="problem" role="alert">Give at least one situation a weight above 0.</p>
      <p v-else-if="error" class="problem" role="alert">{{ error }}</p>
      <div v-else-if="shown" class="stack" :aria-busy="busy">
        <section class="card" aria-label="Operatives">
          <div class="row">
            <p class="lead verdict" data-verdict>{{ bringVerdict(shown.input, shown.value) }}</p>
            <div class="row">
              <button :disabled="busy" @click="saveRoster().catch(app.fail)">Save as a roster</button>
              <PublishButton v-bind="published('operatives')" short />
            </div>
          </div>
          <OperativePicks v-model="locks" :operatives="shown.value.operatives" />
        </section>
        <div class="columns">
          <section class="card" aria-label="Equipment and choices">
            <div class="row">
              <h2 class="grow">Equipment and choices</h2>
              <PublishButton v-bind="published('options')" short />
            </div>
            <OptionPicks v-model="locks" :options="shown.value.options" />
          </section>
          <section class="card" aria-label="Ploys">
            <div class="row">
              <h2 class="grow">Ploys</h2>
              <PublishButton v-bind="published('ploys')" short />
            </div>
            <DataTable :table="listTable(answerTo('ploys').list)" />
          </section>
        </div>
        <CaptionText :text="bringCaption(shown.input, shown.value)" />
      </div>
      <p v-else class="muted" role="status">Trying every loadout…</p>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  flex: 1 1 340px;
}
/* Past the pane's padding, or rows would show above a heading that is kept in view. */
.card > table :deep(thead th) {
  top: -14px;
}
</style>
