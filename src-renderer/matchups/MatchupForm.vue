<script setup lang="ts">
import { computed } from 'vue';
import { reversed, sideName, type Matchup } from '@shared/matchup/matchup';
import { switchSections } from '@shared/matchup/switch-fields';
import type { Roster } from '@shared/roster/roster';
import ChoiceBar from '../components/ChoiceBar.vue';
import SelectField from '../components/SelectField.vue';
import SectionForm from '../forms/SectionForm.vue';
import { useRosters } from '../stores/rosters';

const matchup = defineModel<Matchup>({ required: true });
const rosters = useRosters();
const SIDES = { attackers: 'Attackers', defenders: 'Defenders' } as const;
const STORED = 'as stored';

const choices = computed(() => {
  const own = rosters.entries.filter(({ roster }) => roster.game === matchup.value.attackers[0].game);
  const teams = own.map(({ roster }) => roster).filter((roster) => 'catalogue' in roster && roster.catalogue);
  const groups: [string, Roster[]][] = [
    [`Every imported team (${teams.length})`, teams],
    [`Every roster (${own.length})`, own.map(({ roster }) => roster)],
  ];
  return [
    ...groups.filter(([, list]) => list.length > 1).map(([label, list]) => ({ key: label, label, list })),
    ...own.map(({ key, roster }) => ({ key, label: roster.name, list: [roster] })),
  ];
});

/** A stored run holds its own copy of each roster, which may since have been edited or deleted. */
function current(side: keyof typeof SIDES): string {
  const held = matchup.value[side];
  const same = (list: Roster[]): boolean =>
    list.length === held.length &&
    list.every(
      (roster, i) =>
        roster === held[i] || (roster.name === held[i].name && JSON.stringify(roster) === JSON.stringify(held[i])),
    );
  return choices.value.find(({ list }) => same(list))?.key ?? STORED;
}

const sides = computed(() =>
  (Object.keys(SIDES) as (keyof typeof SIDES)[]).map((side) => {
    const key = current(side);
    const stored = key === STORED ? [[STORED, `${sideName(matchup.value[side])} (as it was when run)`] as const] : [];
    return { side, key, options: [...stored, ...choices.value.map((choice) => [choice.key, choice.label] as const)] };
  }),
);
const sections = computed(() => switchSections(matchup.value));

/** Switching back finds the matchup as it was left. */
const left: Partial<Record<Roster['game'], Matchup>> = {};

function switchGame(game: Roster['game']): void {
  const [first, second = first] = rosters.all.filter((roster) => roster.game === game);
  if (game === matchup.value.attackers[0].game) return;
  left[matchup.value.attackers[0].game] = matchup.value;
  matchup.value = left[game] ?? { ...matchup.value, attackers: [first], defenders: [second], switches: {} };
}

function choose(side: keyof typeof SIDES, key: string): void {
  matchup.value = { ...matchup.value, [side]: choices.value.find((choice) => choice.key === key)!.list };
}
</script>

<template>
  <div class="stack form">
    <ChoiceBar
      :model-value="matchup.attackers[0].game"
      label="Game"
      :options="['kill-team', 'warhammer-40k']"
      :names="{ 'kill-team': 'Kill Team', 'warhammer-40k': 'Warhammer 40,000' }"
      @update:model-value="switchGame"
    />
    <div class="row">
      <ChoiceBar
        class="grow"
        :model-value="matchup.action"
        label="Action"
        :options="['shoot', 'fight']"
        :names="{ shoot: 'Shoot', fight: 'Fight' }"
        @update:model-value="matchup = { ...matchup, action: $event }"
      />
      <button @click="matchup = reversed(matchup)">Swap sides</button>
    </div>
    <SelectField
      v-for="{ side, key, options } in sides"
      :key="side"
      :model-value="key"
      :label="SIDES[side]"
      :options="options"
      @update:model-value="choose(side, $event)"
    />
    <SectionForm
      v-for="section in sections"
      :key="section.title"
      :model-value="matchup.switches"
      :section="section"
      spare
      @update:model-value="matchup = { ...matchup, switches: $event }"
    />
  </div>
</template>

<style scoped>
.form {
  padding-bottom: 12px;
  border-bottom: 1px solid var(--rule);
}
fieldset {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
