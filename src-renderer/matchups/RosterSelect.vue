<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@shared/analysis/matchup/matchup';
import { playsAlike, sourceOf } from '@shared/analysis/rosters/library';
import { rostersOf, type Roster } from '@shared/games/roster';
import SelectField from '../components/SelectField.vue';
import { useRosters } from '../rosters/store';

/** `single` leaves out the choices of many rosters at once. */
const props = defineProps<{ label: string; single?: boolean }>();
const held = defineModel<Roster[]>({ required: true });
const rosters = useRosters();
const STORED = 'as stored';

const choices = computed(() => {
  const own = rosters.entries.filter(({ roster }) => roster.game === held.value[0].game);
  const teams = own.map(({ roster }) => roster).filter((roster) => rostersOf(roster).catalogueOf?.(roster));
  const groups: [string, Roster[]][] = [
    [`Every imported team (${teams.length})`, teams],
    [`Every roster (${own.length})`, own.map(({ roster }) => roster)],
  ];
  return [
    ...groups
      .filter(([, list]) => !props.single && list.length > 1)
      .map(([label, list]) => ({ key: label, label, list })),
    ...own.map(({ key, roster }) => ({ key, label: roster.name, list: [roster] })),
  ];
});

/** A run or a note holds its own copy of each roster, which may since have been edited or deleted. */
const current = computed(() => {
  const sources = held.value.map((copy) => sourceOf(copy, rosters.entries)?.roster);
  if (!sources.every((roster, i) => roster && playsAlike(roster, held.value[i]))) return STORED;
  const isHeld = (list: Roster[]): boolean =>
    list.length === sources.length && list.every((roster) => sources.includes(roster));
  return choices.value.find(({ list }) => isHeld(list))?.key ?? STORED;
});

const options = computed(() => [
  ...(current.value === STORED ? [[STORED, `${sideName(held.value)} (as it was when run)`] as const] : []),
  ...choices.value.map(({ key, label }) => [key, label] as const),
]);
</script>

<template>
  <SelectField
    :model-value="current"
    :label="label"
    :options="options"
    @update:model-value="held = choices.find(({ key }) => key === $event)!.list"
  />
</template>
