<script setup lang="ts">
import { computed } from 'vue';
import { effectsIn } from '@shared/effects/ranking';
import { ROLES } from '@shared/kill-team/edits';
import { SIGNED, capital, showNumber } from '@shared/report/numbers';
import { figure, tableOf } from '@shared/report/table';
import type { Report } from '@shared/report/report';
import type { Team } from '@shared/roster/roster';
import { engineLine } from '@shared/scenario/describe';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import { remembered } from '../remembered';
import CopyButton from '../publish/CopyButton.vue';
import { useRosters } from '../stores/rosters';

const rosters = useRosters();
const chosen = remembered('effect ranking', { team: '', opponent: '', presets: false });
const teams = computed(() => rosters.entries.filter(({ roster }) => roster.game === 'kill-team'));
const options = computed(() => teams.value.map(({ key, roster }) => [key, roster.name] as const));
const entryFor = (key: string, fallback: number): (typeof teams.value)[number] =>
  teams.value.find((entry) => entry.key === key) ?? teams.value[fallback];
const team = computed(() => entryFor(chosen.value.team, 0));
const opponent = computed(() => entryFor(chosen.value.opponent, 1));
const hasNone = computed(() => !effectsIn(team.value.roster as Team).length);

const { shown, error, busy } = useAnswer('rankEffects', () => ({
  team: team.value.roster as Team,
  opponent: opponent.value.roster as Team,
  presets: chosen.value.presets || hasNone.value,
}));
const GAIN = { chance: true, signed: SIGNED };
const COLUMNS = ['Overall', ...ROLES.map(capital)];
const CAPTION = `Shooting and Shot are kill chance gained and denied; Fighting and Retaliating are kill less death chance gained. Each is averaged over every pair of operatives, with best weapons, best play and the effect's switches on. Overall is the mean of the four. ${engineLine()}`;

const verdict = computed(() => {
  const {
    input,
    value: [best],
  } = shown.value!;
  return `Against ${input.opponent.name}, ${best.name} ${best.held ? 'adds' : 'would add'} most to ${input.team.name}: ${showNumber(best.overall, { chance: true }).slice(0, -1)} points of kill chance overall.`;
});

function report(): Report {
  const rows = shown.value!.value.map(({ name, overall, gains }) => [
    name,
    ...[overall, ...gains].map((gain) => figure(gain, GAIN)),
  ]);
  return {
    title: 'What each effect adds',
    lead: [verdict.value],
    tables: [tableOf('', ['Effect', ...COLUMNS], rows)],
    caption: CAPTION,
  };
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <slot />
      <SelectField
        :model-value="team.key"
        label="Roster"
        :options="options"
        @update:model-value="chosen.team = $event"
      />
      <SelectField
        :model-value="opponent.key"
        label="Opponent"
        :options="options"
        @update:model-value="chosen.opponent = $event"
      />
      <p v-if="hasNone" class="muted">
        This roster has no effects yet, so the presets are tried on it. Attach your own on the Rosters screen.
      </p>
      <label v-else class="check"><input v-model="chosen.presets" type="checkbox" />Try the presets on it too</label>
    </section>
    <div class="outputs">
      <div>
        <h1>What each effect adds</h1>
        <p class="muted">Which of a roster's rules, ploys and equipment matter against this opponent?</p>
      </div>
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <section v-else-if="shown" class="card" aria-label="Ranking" :aria-busy="busy">
        <div class="row">
          <p class="lead grow" data-verdict>{{ verdict }}</p>
          <CopyButton :report="report" />
        </div>
        <table>
          <thead>
            <tr>
              <th scope="col">Effect</th>
              <th v-for="column in COLUMNS" :key="column" scope="col" class="number">{{ column }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, sentence, held, overall, gains } in shown.value" :key="name">
              <th scope="row">
                {{ name }}{{ held || hasNone ? '' : ', if it were added' }}
                <div class="small muted">{{ sentence }}</div>
              </th>
              <td class="number">
                <strong>{{ showNumber(overall, GAIN) }}</strong>
              </td>
              <td v-for="(gain, i) in gains" :key="i" class="number">{{ showNumber(gain, GAIN) }}</td>
            </tr>
          </tbody>
        </table>
        <p class="small muted">{{ CAPTION }}</p>
      </section>
      <p v-else class="muted" role="status">Trying each effect…</p>
    </div>
  </div>
</template>
