<script setup lang="ts">
import { computed, ref } from 'vue';
import { offersOf, withOffer, type Offer } from '@shared/analysis/calculator/sides';
import { chooserOf } from '@shared/games/fields';
import type { Section } from '@shared/model/field';
import type { Scenario } from '@shared/games/scenario';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { componentsOf } from '../games';
import { useRosters } from '../rosters/store';
import { noteLibraryUnit, notePick } from './picked';

/** With `whole`, one weapon takes the place of all that its side has. */
const props = defineProps<{ holder: NonNullable<Section['holder']>; whole?: boolean }>();
const scenario = defineModel<Scenario>({ required: true });
const emit = defineEmits<{ close: [] }>();
const rosters = useRosters();

const libraryPicker = computed(() => componentsOf(scenario.value).libraryPicker);
/** What to search the unit library for, while that is open. */
const inLibrary = ref<string>();

function pick(offer: Offer): void {
  const player = chooserOf(props.holder.path);
  notePick(player, offer.roster, offer.member);
  scenario.value = props.whole ? withOffer(scenario.value, player, offer) : offer.apply(scenario.value);
  emit('close');
}

function pickFromLibrary(offer: Offer): void {
  noteLibraryUnit(offer.roster);
  pick(offer);
}

const entries = computed(() =>
  rosters.all
    .flatMap((roster) => offersOf(roster, props.holder))
    .map((offer): Entry => ({ label: offer.label, detail: offer.detail, choose: () => pick(offer) })),
);

function search(query: string): Entry[] {
  const found = matching(entries.value, query);
  if (!libraryPicker.value || !query) return found;
  return [...found, { label: `Search the unit library for “${query}”`, choose: () => (inLibrary.value = query) }];
}
</script>

<template>
  <component
    :is="libraryPicker"
    v-if="inLibrary !== undefined"
    :holder="holder"
    :text="inLibrary"
    @pick="pickFromLibrary"
    @close="emit('close')"
  />
  <ModalDialog v-else title="Pick from a roster" :width="620" @close="emit('close')">
    <SearchMenu
      label="Search rosters"
      placeholder="Search by team, operative, weapon or rule"
      always-open
      :search="search"
    />
    <div class="row">
      <button v-if="libraryPicker" @click="inLibrary = ''">Unit library…</button>
      <button @click="rosters.importFiles()">Open a catalogue or roster…</button>
      <span class="small muted">BSData catalogues, New Recruit and BattleScribe rosters, or a spreadsheet.</span>
    </div>
  </ModalDialog>
</template>
