<script setup lang="ts">
import { computed } from 'vue';
import { sheetOptionsSchema, type SheetOptions } from '@shared/analysis/game-sheet/sections';
import { gameSheet } from '@shared/publish/notes/game-sheet';
import { bodyHtml, renderBlock } from '@shared/publish/notes/render';
import PairingForm from '../bring/PairingForm.vue';
import { usePairing } from '../bring/pairing';
import { ask, useLive } from '../live';
import { useNotes } from '../notes/store';
import PublishButton from '../publish/PublishButton.vue';
import { saveExport } from '../publish/save';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import SheetOptionsForm from './SheetOptionsForm.vue';
import { withoutEngine } from '@shared/model/caption';

const pairing = usePairing();
const notes = useNotes();
const options = remembered<SheetOptions>('game sheet', { measure: 'kill' }, sheetOptionsSchema.parse);
const teams = computed(() => [pairing.team.roster, pairing.opponents[0].roster] as const);
const note = computed(() => gameSheet(...teams.value, options.value));
const name = computed(() => teams.value.map((team) => team.name.slice(0, 80)).join(' against '));

const { shown, error, busy } = useLive(
  () => note.value,
  async ({ text, blocks }, stale) => {
    const sections = await Promise.all(
      Object.entries(blocks).map(async ([key, block]) => ({
        key,
        block,
        worked: await ask('workOut', block.source, stale),
      })),
    );
    const renderings = new Map(sections.map(({ key, block, worked }) => [key, renderBlock(worked, block.look)]));
    return { sections, html: withoutEngine(bodyHtml(text, renderings)) };
  },
);

const save = (format: 'pdf' | 'html'): Promise<boolean> =>
  saveExport(name.value, { kind: 'note', note: note.value, format });

async function addToNotes(): Promise<void> {
  await notes.create(note.value);
  useApp().tell(`Added “${name.value}” to Notes`);
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <PairingForm />
      <SheetOptionsForm v-model="options" />
      <p class="small muted">
        A whole faction fields its typical legal team. For your own operatives, choices and equipment, build a roster on
        the Rosters screen and pick it here.
      </p>
      <section v-if="shown" class="stack" aria-label="Sections" :aria-busy="busy">
        <h2>One section</h2>
        <div v-for="{ key, block, worked } in shown.value.sections" :key="key" class="row">
          <span class="grow">{{ worked.title }}</span>
          <PublishButton :block="() => block" :known="() => worked" short />
        </div>
      </section>
    </section>
    <div class="outputs">
      <div class="row">
        <h1 class="grow">Game sheet</h1>
        <button class="primary" :disabled="!shown" @click="save('pdf')">Save PDF…</button>
        <button :disabled="!shown" title="One file, which reads well on a phone" @click="save('html')">
          Save HTML…
        </button>
        <button :disabled="!shown" @click="addToNotes">Add to notes</button>
      </div>
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <!-- eslint-disable-next-line vue/no-v-html -- The renderer escapes every name. -->
      <article v-else-if="shown" aria-label="Game sheet" :aria-busy="busy" v-html="shown.value.html" />
      <p v-else class="muted" role="status">Working out the sheet…</p>
    </div>
  </div>
</template>

<style scoped>
/* White in both themes, because it is the page as it will be saved. */
article {
  max-width: 980px;
  padding: 16px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  color-scheme: light;
  background: #fff;
  color: #17202e;
}
</style>
