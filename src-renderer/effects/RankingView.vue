<script setup lang="ts">
import { computed } from 'vue';
import { effectsIn, rankingAnswer } from '@shared/analysis/effect-ranking';
import { hasLegalTeams } from '@shared/games/kill-team/matchup/legal-teams';
import { textOf } from '@shared/tables/table';
import type { Team } from '@shared/games/kill-team/roster/team';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import LegalTeamsSwitch from '../matchups/LegalTeamsSwitch.vue';
import { remembered } from '../remembered';
import PublishButton from '../publish/PublishButton.vue';
import { useRosters } from '../rosters/store';
import CaptionText from '../components/CaptionText.vue';

const rosters = useRosters();
const chosen = remembered('effect ranking', { team: '', opponent: '', presets: false });
const legal = remembered('effect ranking.legal teams', true);
const teams = computed(() => rosters.entries.filter(({ roster }) => roster.game === 'kill-team'));
const options = computed(() => teams.value.map(({ key, roster }) => [key, roster.name] as const));
const entryFor = (key: string, fallback: number): (typeof teams.value)[number] =>
  teams.value.find((entry) => entry.key === key) ?? teams.value[fallback];
const team = computed(() => entryFor(chosen.value.team, 0));
const opponent = computed(() => entryFor(chosen.value.opponent, 1));
const hasPack = computed(() => Boolean((team.value.roster as Team).pack));
const offersLegal = computed(() => [team, opponent].some(({ value }) => hasLegalTeams(value.roster as Team)));
const hasNone = computed(() => !effectsIn(team.value.roster as Team).length);

const { shown, error, busy } = useAnswer('rankEffects', () => ({
  team: team.value.roster as Team,
  opponent: opponent.value.roster as Team,
  presets: !hasPack.value && (chosen.value.presets || hasNone.value),
  ...(offersLegal.value && legal.value && { legal: true }),
}));
const textAnswer = computed(() => rankingAnswer(shown.value!.input, shown.value!.value));
const caption = computed(() => rankingAnswer(shown.value!.input, shown.value!.value, false).caption);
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
      <LegalTeamsSwitch v-if="offersLegal" v-model="legal" />
      <p v-if="hasPack" class="muted">
        Each of the team's choices, ploys and equipment is tried alone, on every operative that may take it.
      </p>
      <p v-else-if="hasNone" class="muted">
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
          <p class="lead grow" data-verdict>{{ textAnswer.sentences[0] }}</p>
          <PublishButton :source="{ kind: 'effects', ...shown.input }" :known="() => textAnswer" />
        </div>
        <table>
          <thead>
            <tr>
              <th v-for="(column, i) in textAnswer.list.columns" :key="column" scope="col" :class="{ number: i }">
                {{ column }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="([name, overall, ...gains], row) in textAnswer.list.rows" :key="row">
              <th scope="row">
                {{ name }}
                <div class="small muted">{{ shown.value[row].sentence }}</div>
                <div v-if="shown.value[row].assumes" class="small">Assumes that {{ shown.value[row].assumes }}.</div>
              </th>
              <td class="number">
                <strong>{{ textOf(overall) }}</strong>
              </td>
              <td v-for="(gain, i) in gains" :key="i" class="number">{{ textOf(gain) }}</td>
            </tr>
          </tbody>
        </table>
        <CaptionText :text="caption" />
      </section>
      <p v-else class="muted" role="status">Trying each effect…</p>
    </div>
  </div>
</template>
