<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { sum, unique } from '@shared/lists';
import { plural } from '@shared/report/numbers';
import { same } from '@shared/roster/merge';
import { writeRoster } from '@shared/roster/write';
import { call } from '../bridge';
import TitleInput from '../components/TitleInput.vue';
import { useApp } from '../stores/app';
import { useRosters, type RosterEntry } from '../stores/rosters';
import { contentsOf, hasWords } from './contents';
import ImportPanel from './ImportPanel.vue';
import KillTeamEditor from './KillTeamEditor.vue';

const app = useApp();
const rosters = useRosters();
const roster = computed(() => rosters.opened.roster);
const query = ref('');

function summary({ roster, saved }: RosterEntry): string {
  const original = saved?.body.imported?.original;
  const origin = !saved
    ? 'built in'
    : !original
      ? 'your own'
      : same(original, roster)
        ? 'imported'
        : 'imported, edited';
  return `${plural(sum(roster.operatives.map(({ count }) => count)), 'operative')} · ${origin}`;
}

/** Each roster that matches, with the operatives or weapons that made it match. */
const found = computed(() =>
  rosters.entries.flatMap((entry) => {
    if (hasWords(entry.roster.name, query.value)) return [{ entry, detail: summary(entry) }];
    const { operatives, weapons } = contentsOf(entry.roster);
    const hits = unique([...operatives, ...weapons]).filter((name) =>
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
  // Without the catalogue's id, so that importing the file cannot be taken for a new edition of the team.
  const content = writeRoster({ ...roster.value, catalogue: undefined }, format);
  const name = await call('saveFile', { name: `${roster.value.name}.${format}`, content });
  if (name) app.tell(`Saved ${name}.`);
}
</script>

<template>
  <div class="screen">
    <aside class="inputs">
      <ImportPanel />
      <div class="row">
        <input
          v-model.trim="query"
          class="grow"
          type="search"
          aria-label="Find a roster"
          placeholder="Team, operative or weapon"
        />
        <button @click="rosters.add({ name: 'New roster', game: 'kill-team', operatives: [] })">New roster</button>
      </div>
      <ul v-if="found.length" class="choices" aria-label="Rosters">
        <li v-for="{ entry, detail } in found" :key="entry.key">
          <button :aria-current="entry.key === rosters.opened.key" @click="rosters.openKey = entry.key">
            <span class="clip">{{ entry.roster.name }}</span>
            <span class="small muted clip">{{ detail }}</span>
          </button>
        </li>
      </ul>
      <p v-else class="muted">No team, operative or weapon matches. Try fewer words, or import more teams.</p>
    </aside>
    <div ref="outputs" class="outputs">
      <div class="row">
        <TitleInput label="Roster name" :name="roster.name" @rename="(name) => rosters.edit({ ...roster, name })" />
        <button @click="rosters.add(roster)">Duplicate</button>
        <button title="Keeps everything, and imports again" @click="exportAs('json')">Export JSON…</button>
        <button title="For a spreadsheet, and imports again" @click="exportAs('csv')">Export CSV…</button>
        <button v-if="rosters.opened.saved" @click="rosters.remove(rosters.opened.saved)">Delete</button>
      </div>
      <KillTeamEditor :model-value="roster" :query="query" @update:model-value="rosters.edit" @build="rosters.add">
        {{ summary(rosters.opened) }}.
        {{ rosters.opened.saved ? 'Edits are saved as you go.' : 'An edit makes a copy.' }}
      </KillTeamEditor>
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
