<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { sum, unique } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import { armySize } from '@shared/games/warhammer-40k/roster/listing';
import { uncatalogued } from '@shared/analysis/rosters/library';
import { same } from '@shared/model/merge';
import type { Roster } from '@shared/games/roster';
import { writeRoster } from '@shared/analysis/rosters/write';
import { call } from '../bridge';
import ChoiceBar from '../components/ChoiceBar.vue';
import TitleInput from '../components/TitleInput.vue';
import { useApp } from '../shared-stores/app';
import { useRosters, type RosterEntry } from './store';
import ArmyEditor from './ArmyEditor.vue';
import { contentsOf, hasWords } from './contents';
import ImportPanel from './ImportPanel.vue';
import KillTeamEditor from './KillTeamEditor.vue';

const app = useApp();
const rosters = useRosters();
const roster = computed(() => rosters.opened.roster);
const query = ref('');

const GAMES = {
  'kill-team': {
    search: 'Team, operative or weapon',
    blank: { name: 'New roster', game: 'kill-team', operatives: [] },
  },
  'warhammer-40k': {
    search: 'Army, unit or weapon',
    blank: { name: 'New roster', game: 'warhammer-40k', edition: 11, units: [] },
  },
} satisfies Record<Roster['game'], { search: string; blank: Roster }>;
const lastOpen = new Map<Roster['game'], string>();

/** The list shows the game of the open roster, so switching opens one of the other game. */
const game = computed({
  get: () => roster.value.game,
  set(next) {
    lastOpen.set(roster.value.game, rosters.opened.key);
    const ofGame = rosters.entries.filter((entry) => entry.roster.game === next);
    rosters.openKey = (ofGame.find(({ key }) => key === lastOpen.get(next)) ?? ofGame[0]).key;
  },
});
const status = computed(
  () => `${summary(rosters.opened)}. ${rosters.opened.saved ? 'Edits are saved as you go.' : 'An edit makes a copy.'}`,
);

function summary({ roster, saved }: RosterEntry): string {
  const original = saved?.body.imported?.original;
  const origin = !saved
    ? 'built in'
    : !original
      ? 'your own'
      : same({ ...original, name: roster.name }, roster)
        ? 'imported'
        : 'imported, edited';
  const size =
    roster.game === 'kill-team'
      ? plural(sum(roster.operatives.map(({ count }) => count)), 'operative')
      : armySize(roster);
  return `${size} · ${origin}`;
}

/** Each roster that matches, with the operatives or weapons that made it match. */
const found = computed(() =>
  rosters.entries.flatMap((entry) => {
    if (entry.roster.game !== game.value) return [];
    if (hasWords(entry.roster.name, query.value)) return [{ entry, detail: summary(entry) }];
    const { members, weapons } = contentsOf(entry.roster);
    const hits = unique([...members, ...weapons]).filter((name) =>
      hasWords(`${entry.roster.name} ${name}`, query.value),
    );
    return hits.length ? [{ entry, detail: hits.join(', ') }] : [];
  }),
);

const outputs = useTemplateRef('outputs');
watch(
  () => rosters.opened.key,
  // The copy that an edit makes of a built-in roster carries on where that was.
  (key, last) => (last.startsWith('stored') || !key.startsWith('stored')) && outputs.value?.scrollTo(0, 0),
);

async function exportAs(format: 'json' | 'csv'): Promise<void> {
  const content = writeRoster(uncatalogued(roster.value), format);
  const name = await call('saveFile', { name: `${roster.value.name}.${format}`, content });
  if (name) app.tell(`Saved ${name}.`);
}
</script>

<template>
  <div class="screen">
    <aside class="inputs">
      <ImportPanel />
      <ChoiceBar
        v-model="game"
        label="Game"
        :options="['kill-team', 'warhammer-40k'] as const"
        :names="{ 'kill-team': 'Kill Team', 'warhammer-40k': 'Warhammer 40,000' }"
      />
      <div class="row">
        <input
          v-model.trim="query"
          class="grow"
          type="search"
          aria-label="Find a roster"
          :placeholder="GAMES[game].search"
        />
        <button @click="rosters.add(GAMES[game].blank)">New roster</button>
      </div>
      <ul v-if="found.length" class="choices" aria-label="Rosters">
        <li v-for="{ entry, detail } in found" :key="entry.key">
          <button :aria-current="entry.key === rosters.opened.key" @click="rosters.openKey = entry.key">
            <span class="clip">{{ entry.roster.name }}</span>
            <span class="small muted clip">{{ detail }}</span>
          </button>
        </li>
      </ul>
      <p v-else class="muted">
        No {{ GAMES[game].search.toLowerCase() }} matches. Try fewer words or the other game, or import more.
      </p>
    </aside>
    <div ref="outputs" class="outputs">
      <div class="row">
        <TitleInput label="Roster name" :name="roster.name" @rename="(name) => rosters.edit({ ...roster, name })" />
        <button :disabled="!rosters.canUndo" title="Takes back the last edit or import" @click="rosters.undo()">
          Undo
        </button>
        <button @click="rosters.add(roster)">Duplicate</button>
        <button title="Keeps everything, and imports again" @click="exportAs('json')">Export JSON…</button>
        <button
          :title="game === 'kill-team' ? 'For a spreadsheet, and imports again' : 'For a spreadsheet'"
          @click="exportAs('csv')"
        >
          Export CSV…
        </button>
        <button v-if="rosters.opened.saved" @click="rosters.remove(rosters.opened.saved)">Delete</button>
      </div>
      <KillTeamEditor
        v-if="roster.game === 'kill-team'"
        :model-value="roster"
        :query="query"
        @update:model-value="rosters.edit"
        @build="rosters.add"
      >
        {{ status }}</KillTeamEditor
      >
      <ArmyEditor v-else :model-value="roster" :query="query" @update:model-value="rosters.edit">{{
        status
      }}</ArmyEditor>
    </div>
  </div>
</template>

<style scoped>
.inputs > .choices {
  flex: 1 1 120px;
  margin: -4px -8px -14px;
  padding: 3px;
  overflow: auto;
}
</style>
