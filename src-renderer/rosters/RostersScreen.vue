<script setup lang="ts">
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue';
import { unique } from '@shared/base/lists';
import { capital } from '@shared/base/words';
import { copyOf } from '@shared/analysis/rosters/library';
import { same } from '@shared/model/merge';
import { rostersOf, type Roster } from '@shared/games/roster';
import { writeRoster } from '@shared/analysis/rosters/write';
import { call } from '../bridge';
import TitleInput from '../components/TitleInput.vue';
import { useLibrary } from '../library/store';
import { useApp } from '../shared-stores/app';
import { useRosters, type RosterEntry } from './store';
import { hasWords } from './contents';
import ImportPanel from './ImportPanel.vue';
import { GAMES } from '@shared/games/any-game';
import GameSwitch from '../components/GameSwitch.vue';
import { componentsOf } from '../games';

const ChangesDialog = defineAsyncComponent(() => import('./ChangesDialog.vue'));
const LibraryDialog = defineAsyncComponent(() => import('../library/LibraryDialog.vue'));
const app = useApp();
const library = useLibrary();
const rosters = useRosters();
const roster = computed(() => rosters.opened.editable);
const query = ref('');

const games = GAMES.filter((each) => each.rosters);
const ofGame = computed(() => rostersOf(roster.value));
const searched = computed(() => `${ofGame.value.nouns.roster}, ${ofGame.value.nouns.member} or weapon`);
const lastOpen = new Map<Roster['game'], string>();

/** The list shows the game of the open roster, so switching opens one of the other game. */
const game = computed({
  get: () => roster.value.game,
  set(next) {
    lastOpen.set(roster.value.game, rosters.opened.key);
    const listed = rosters.entries.filter((entry) => entry.roster.game === next);
    rosters.openKey = (listed.find(({ key }) => key === lastOpen.get(next)) ?? listed[0]).key;
  },
});
const status = computed(
  () => `${summary(rosters.opened)}. ${rosters.opened.saved ? 'Edits are saved as you go.' : 'An edit makes a copy.'}`,
);

function summary({ editable: roster, saved }: RosterEntry): string {
  const original = saved?.body.imported?.original;
  const origin = !saved
    ? 'built in'
    : !original
      ? 'your own'
      : same({ ...original, name: roster.name }, roster)
        ? 'imported'
        : 'imported, edited';
  return `${rostersOf(roster).sizeOf(roster)} · ${origin}`;
}

/** Each roster that matches, with the operatives or weapons that made it match. */
const found = computed(() =>
  rosters.entries.flatMap((entry) => {
    if (entry.roster.game !== game.value) return [];
    if (hasWords(entry.roster.name, query.value)) return [{ entry, detail: summary(entry) }];
    const { members, weapons } = ofGame.value.contentsOf(entry.roster);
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
  const content = writeRoster(copyOf(roster.value), format);
  const name = await call('saveFile', { name: `${roster.value.name}.${format}`, content });
  if (name) app.tell(`Saved ${name}.`);
}
</script>

<template>
  <div class="screen">
    <aside class="inputs">
      <ImportPanel />
      <GameSwitch v-model="game" :games="games" />
      <div class="row">
        <input
          v-model.trim="query"
          class="grow"
          type="search"
          aria-label="Find a roster"
          :placeholder="capital(searched)"
        />
        <button @click="rosters.add(ofGame.blank)">New roster</button>
      </div>
      <ul v-if="found.length" class="choices" aria-label="Rosters">
        <li v-for="{ entry, detail } in found" :key="entry.key">
          <button :aria-current="entry.key === rosters.opened.key" @click="rosters.openKey = entry.key">
            <span class="clip">{{ entry.roster.name }}</span>
            <span class="small muted clip">{{ detail }}</span>
          </button>
        </li>
      </ul>
      <p v-else class="muted">No {{ searched }} matches. Try fewer words or the other game, or import more.</p>
    </aside>
    <div ref="outputs" class="outputs">
      <div class="row head">
        <TitleInput label="Roster name" :name="roster.name" @rename="(name) => rosters.edit({ ...roster, name })" />
        <button :disabled="!rosters.canUndo" title="Takes back the last edit or import" @click="rosters.undo()">
          Undo
        </button>
        <button
          v-if="rosters.opened.saved?.body.imported"
          title="Compares two imports of this roster"
          @click="rosters.compare({ rosterId: rosters.opened.saved.id })"
        >
          What changed…
        </button>
        <button @click="rosters.add(roster)">Duplicate</button>
        <button title="Keeps everything, and imports again" @click="exportAs('json')">Export JSON…</button>
        <button title="For a spreadsheet, and imports again" @click="exportAs('csv')">Export CSV…</button>
        <button v-if="rosters.opened.saved" @click="rosters.remove(rosters.opened.saved)">Delete</button>
      </div>
      <component
        :is="componentsOf(roster).rosterEditor"
        :model-value="roster"
        :query="query"
        @update:model-value="rosters.edit"
        >{{ status }}</component
      >
    </div>
    <LibraryDialog v-if="library.browsing" :start="library.browsing" @close="library.browsing = undefined" />
    <ChangesDialog v-if="rosters.comparing" v-bind="rosters.comparing" @close="rosters.comparing = undefined" />
  </div>
</template>

<style scoped>
.inputs > .choices {
  flex: 1 1 120px;
  margin: -4px -8px -14px;
  padding: 3px;
  overflow: auto;
}
input::placeholder {
  font-size: 12px;
}
@media (max-width: 1250px) {
  .head > h1 {
    flex-basis: 100%;
  }
}
</style>
