<script setup lang="ts">
import { computed, onMounted } from 'vue';
import { sum, unique } from '@shared/base/lists';
import { capital, listed, plural } from '@shared/base/words';
import type { ImportReport } from '@shared/analysis/rosters/library';
import ModalDialog from '../components/ModalDialog.vue';
import ImportedFactions from '../library/ImportedFactions.vue';
import { useLibrary } from '../library/store';
import { useApp } from '../shared-stores/app';
import NearMatches from './NearMatches.vue';
import { storedKey, useRosters } from './store';
import { changeCells } from '@shared/analysis/changes/change-cells';
import { countsText } from './rule-counts';
import type { RuleCounts } from '@shared/model/game';
import { rostersOf } from '@shared/games/roster';
import { warningsByFile } from './warnings';

const props = defineProps<{ report: ImportReport }>();
const emit = defineEmits<{ close: [] }>();
const app = useApp();
const rosters = useRosters();

const read = computed(() =>
  props.report.rosters.flatMap((imported) => {
    const entry = rosters.entries.find(({ key }) => key === storedKey(imported.id));
    const original = entry?.saved?.body.imported?.original;
    if (!original) return [];
    const ofGame = rostersOf(original);
    const contents = ofGame.contentsOf(original);
    const rules = ofGame.ruleCountsOf?.(entry.editable);
    const unmodelled = rules ? unique([...rules.notModelled, ...rules.unknown]) : contents.unmodelled;
    return [{ ...imported, ...contents, rules, unmodelled, noun: ofGame.nouns.member }];
  }),
);
const nouns = computed(() => unique(read.value.map(({ noun }) => noun)));
const summary = computed(() => {
  const outcomes = Object.entries(Object.groupBy(read.value, ({ outcome }) => outcome));
  const members = nouns.value.map((noun) =>
    plural(sum(read.value.map((team) => (team.noun === noun ? team.members.length : 0))), noun),
  );
  const weapons = plural(sum(read.value.map((team) => team.weapons.length)), 'weapon');
  const tally = listed(outcomes.map(([outcome, teams]) => `${teams.length} ${outcome}`));
  return `Read ${plural(read.value.length, 'roster')} (${tally}), with ${listed([...members, weapons])}.`;
});
const hasPicks = computed(() => props.report.rosters.some(({ list }) => list));
const changes = computed(() =>
  props.report.rosters.flatMap(({ name, changes }) => changes.map((change) => [name, ...changeCells(change)])),
);
const setAside = computed(() =>
  props.report.rosters.flatMap((imported) => {
    const held = rosters.entries.find(({ key }) => key === storedKey(imported.id))?.saved?.body.imported?.revision;
    return imported.older && held ? { imported, held, revision: imported.older.revision } : [];
  }),
);
const unmodelled = computed(() => read.value.some((team) => team.unmodelled.length));
/** Counted team by team, since two teams' rules of one name are two rules. */
const rules = computed(() => {
  const all = (key: keyof RuleCounts): string[] => read.value.flatMap((team) => team.rules?.[key] ?? []);
  const counts = {
    modelled: all('modelled'),
    noDice: all('noDice'),
    notModelled: all('notModelled'),
    unknown: all('unknown'),
    wordingChanged: all('wordingChanged'),
  };
  return Object.values(counts).flat().length ? counts : undefined;
});

const warnings = computed(() => warningsByFile(props.report.warnings));
const warned = computed(() => sum(warnings.value.map(({ notes }) => notes.length)));
const isWide = computed(() => props.report.rosters.length > 1 && warned.value > 5);

onMounted(rosters.readKept);
/** Whether it replaced an earlier import, and has not been undone. */
const hasReplaced = computed(() =>
  rosters.kept.some(({ replacedAt }) => props.report.at && replacedAt >= props.report.at),
);

async function compare(): Promise<void> {
  const { rosters: all, at } = props.report;
  emit('close');
  await rosters.compare({ rosterId: all.length === 1 ? all[0].id : undefined, since: at });
}

function browse(): void {
  emit('close');
  useLibrary().browse();
}

function open(id: number): void {
  [rosters.openKey, app.screen] = [storedKey(id), 'Rosters'];
  emit('close');
}
</script>

<template>
  <ModalDialog title="Import report" :width="isWide ? 1180 : 860" @close="emit('close')">
    <ImportedFactions v-if="report.factions" :factions="report.factions" />
    <p v-if="report.rosters.length" class="lead">{{ summary }}</p>
    <p v-if="rules">
      Team rules: {{ countsText(rules) }}.
      <span v-if="rules.modelled.length" class="muted">Critmap's packs of team rules are model-labelled.</span>
    </p>
    <p v-if="report.failed" class="caution">
      {{ plural(report.failed, 'file') }} could not be read. The reasons come first under “Skipped or assumed”.
    </p>
    <template v-for="{ id, name, list } in report.rosters" :key="id">
      <NearMatches v-if="list && read.some((each) => each.id === id)" :roster-id="id" :name="name" :list="list" />
    </template>
    <ul v-if="setAside.length" class="scroll caution" aria-label="Older revisions">
      <li v-for="{ imported, held, revision } in setAside" :key="imported.id">
        {{ imported.name }} stays at revision {{ held }}, because this file is older.
        <button class="quiet" @click="rosters.takeOlder(imported)">Go back to revision {{ revision }}</button>
      </li>
    </ul>
    <section v-if="changes.length" class="stack" aria-label="Changed">
      <h3>Changed since the last import ({{ changes.length }})</h3>
      <p class="small muted">Until you quit, Undo on a roster takes its changes back.</p>
      <div class="scroll" tabindex="0">
        <table>
          <thead>
            <tr>
              <th
                v-for="title in ['Roster', `${capital(nouns.join(', '))} or weapon`, 'What', 'Was', 'Now', 'Your edit']"
                :key="title"
                scope="col"
              >
                {{ title }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(cells, i) in changes" :key="i">
              <td v-for="(cell, c) in cells" :key="c">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </section>
    <div :class="[isWide ? 'columns' : 'stack', { tall: !changes.length && !hasPicks }]">
      <section v-if="report.rosters.length" class="stack" aria-label="Read">
        <div class="scroll">
          <table>
            <thead>
              <tr>
                <th scope="col">Roster</th>
                <th scope="col">Import</th>
                <th scope="col" class="number">{{ capital(nouns.join('s or ')) }}s</th>
                <th scope="col" class="number">Weapons</th>
                <th v-if="rules" scope="col" class="number">Modelled</th>
                <th scope="col">Not modelled</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="team in read" :key="team.id">
                <th scope="row">
                  <button class="quiet" @click="open(team.id)">{{ team.name }}</button>
                </th>
                <td>{{ team.outcome }}</td>
                <td class="number">{{ team.members.length }}</td>
                <td class="number">{{ team.weapons.length }}</td>
                <td v-if="rules" class="number">{{ team.rules?.modelled.length }}</td>
                <td class="warm small">
                  {{ team.unmodelled.join(', ') }}
                  <div v-if="team.rules?.wordingChanged.length">
                    Wording has changed: {{ team.rules.wordingChanged.join(', ') }}
                  </div>
                </td>
              </tr>
            </tbody>
          </table>
        </div>
        <p v-if="unmodelled" class="small muted">
          A rule that is not modelled stays on its datacard and changes no odds, and results that involve it are marked.
        </p>
      </section>
      <section v-if="warned" class="stack" aria-label="Skipped or assumed">
        <h3>Skipped or assumed ({{ warned }})</h3>
        <div class="scroll small" tabindex="0">
          <template v-for="{ file, notes } in warnings" :key="file">
            <strong>{{ file }}</strong>
            <ul>
              <li v-for="(note, i) in notes" :key="i">{{ note }}</li>
            </ul>
          </template>
        </div>
      </section>
      <p v-else class="muted">Nothing was skipped.</p>
    </div>
    <div class="row">
      <button class="primary" autofocus @click="emit('close')">Done</button>
      <button v-if="report.factions" @click="browse">Open the unit library</button>
      <button v-if="hasReplaced" title="Stats, old and new wording, and the figures that moved most" @click="compare">
        What changed…
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
ul.caution {
  list-style: none;
}
table {
  width: 100%;
}
tbody :is(th, td) {
  padding-block: 1px;
}
.scroll {
  max-height: 26vh;
  overflow-wrap: break-word;
}
.columns {
  grid-template-columns: minmax(0, 5fr) minmax(0, 2fr);
}
.columns.tall .scroll {
  max-height: 54vh;
}
</style>
