<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Team } from '@shared/games/kill-team/roster/team';
import { withTeam, withTeamPick } from '@shared/games/kill-team/roster/team-rules';
import { isOn, isOnByDefault } from '@shared/games/kill-team/teams/as-played';
import { countRules, rulesOfTeam, type ListedRule } from '@shared/games/kill-team/teams/coverage';
import { writePack } from '@shared/games/kill-team/teams/file';
import { packFor, SHIPPED_PACKS, UNIVERSAL_PACK } from '@shared/games/kill-team/teams/packs';
import { KIND_NAMES, STATUS_NAMES } from '@shared/games/kill-team/teams/reading';
import { ENTRY_KINDS } from '@shared/games/kill-team/teams/schema';
import { call } from '../bridge';
import SelectField from '../components/SelectField.vue';
import RuleReading from '../effects/RuleReading.vue';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { countsText } from './rule-counts';

/** A roster's pack, its rules and its standing picks. */
const team = defineModel<Team>({ required: true });
const app = useApp();
/** No pack's id has a space. */
const OWN = 'your own';
const shown = remembered('rosters.rules shown', false);
const openId = ref<string>();
const pack = computed(() => packFor(team.value));

const options = computed((): [string, string][] => [
  ['', 'None (bare datacards)'],
  ...(team.value.pack ? [[OWN, `${team.value.pack.name} (your own pack)`] as [string, string]] : []),
  ...SHIPPED_PACKS.filter((each) => each !== UNIVERSAL_PACK).map(({ id, name }): [string, string] => [id, name]),
]);
const chosen = computed({
  get: () => (team.value.pack ? OWN : (pack.value?.id ?? '')),
  set: (id) => (team.value = withTeam(team.value, id)),
});

const rank = ({ entry, universal }: ListedRule): number =>
  universal ? ENTRY_KINDS.length : ENTRY_KINDS.indexOf(entry.kind);
const rules = computed(() => rulesOfTeam(team.value).sort((a, b) => rank(a) - rank(b)));
/** Equipment that changes no dice still counts towards a team's four pieces. */
const canPick = ({ entry, replacedBy }: ListedRule): boolean =>
  (entry.status === 'modelled' || entry.kind === 'equipment') && !entry.rule && !replacedBy;
const picked = computed(() =>
  rules.value.flatMap(({ entry }) => {
    const on = isOn(entry, team.value.picks);
    return on === isOnByDefault(entry) ? [] : `${on ? '' : 'no '}${entry.name}`;
  }),
);

async function exportPack(): Promise<void> {
  const name = await call('saveFile', { name: `${pack.value!.id}.json`, content: writePack(pack.value!) });
  if (name) app.tell(`Saved ${name}.`);
}

async function importPack(): Promise<void> {
  const own = await call('openPack');
  if (!own) return;
  team.value = withTeam(team.value, own);
  app.tell(`This roster plays with your own ${own.name} pack.`);
}
</script>

<template>
  <section class="card" aria-label="Team rules">
    <div class="row">
      <h2>Team rules</h2>
      <SelectField v-model="chosen" label="Pack of team rules" :options="options" bare />
      <span class="grow" />
      <button v-if="rules.length" :aria-expanded="shown" @click="shown = !shown">
        {{ shown ? 'Hide' : 'Show' }} rules
      </button>
      <button class="quiet" :disabled="!pack" title="To correct or add to" @click="exportPack">Export pack…</button>
      <button class="quiet" title="For this roster only" @click="importPack">Import pack…</button>
    </div>
    <p v-if="pack" class="small">
      {{ countsText(countRules(rules)) }}.
      <template v-if="picked.length">Standing picks: {{ picked.join(', ') }}. </template>
      <span class="muted">Critmap's packs are model-labelled: check a rule against your own card.</span>
    </p>
    <p v-else class="small muted">This roster plays with no team rules. Choose its team to give it them.</p>
    <table v-if="shown && rules.length">
      <thead>
        <tr>
          <th scope="col" class="narrow" title="For every operative that may take it, wherever this roster is picked">
            On
          </th>
          <th scope="col">Rule</th>
          <th scope="col">Kind</th>
          <th scope="col" class="narrow">CP</th>
          <th scope="col">Status</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="rule in rules" :key="rule.entry.id">
          <tr>
            <td>
              <input
                v-if="canPick(rule)"
                type="checkbox"
                :aria-label="`Use ${rule.entry.name}`"
                :checked="isOn(rule.entry, team.picks)"
                @change="team = withTeamPick(team, rule.entry, !isOn(rule.entry, team.picks))"
              />
            </td>
            <th scope="row">
              <button
                class="quiet"
                :aria-expanded="openId === rule.entry.id"
                @click="openId = openId === rule.entry.id ? undefined : rule.entry.id"
              >
                {{ rule.entry.name }}
              </button>
            </th>
            <td class="small">
              {{ KIND_NAMES[rule.entry.kind] }}
              <span class="muted"
                >{{ rule.universal ? 'for any team' : (rule.entry.group ?? rule.entry.of?.slice(0, 3).join(', '))
                }}{{ !rule.entry.group && rule.entry.of && rule.entry.of.length > 3 ? '…' : '' }}</span
              >
            </td>
            <td>{{ rule.entry.cp }}</td>
            <td class="small">
              <span v-if="rule.replacedBy">Your effect “{{ rule.replacedBy }}” takes its place</span>
              <span
                v-else
                :class="{ warm: rule.entry.status === 'not-modelled', muted: rule.entry.status === 'no-dice' }"
                >{{ STATUS_NAMES[rule.entry.status] }}{{ rule.entry.reason && `: ${rule.entry.reason}` }}</span
              >
              <span v-if="rule.wordingChanged" class="warm"> · wording has changed</span>
            </td>
          </tr>
          <tr v-if="openId === rule.entry.id">
            <td colspan="5">
              <RuleReading
                :rules="[rule.entry]"
                :cards="rule.cards"
                :wording-changed="rule.wordingChanged"
                :replaced-by="rule.replacedBy"
              />
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.card {
  gap: 6px;
  padding-block: 10px;
}
table {
  width: 100%;
  table-layout: fixed;
}
table :is(th, td) {
  position: static;
  padding-block: 1px;
  vertical-align: middle;
  overflow-wrap: anywhere;
}
@media (max-width: 1250px) {
  .row :deep(select) {
    width: 150px;
  }
}
.narrow {
  width: 44px;
}
th button {
  margin-left: -9px;
  white-space: normal;
  text-align: left;
}
</style>
