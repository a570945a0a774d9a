<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@shared/analysis/matchup/matchup';
import { same } from '@shared/model/merge';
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
  const isHeld = (roster: Roster, i: number): boolean =>
    roster.name === held.value[i].name && same(roster, held.value[i]);
  return choices.value.find(({ list }) => list.length === held.value.length && list.every(isHeld))?.key ?? STORED;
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
