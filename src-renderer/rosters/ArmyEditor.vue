<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Army, ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { hostsFor, leadersOf, withoutUnit, withUnit } from '@shared/games/warhammer-40k/roster/edits';
import { uncatalogued } from '@shared/analysis/rosters/library';
import { describeGroup } from '@shared/games/warhammer-40k/describe';
import { useLibrary } from '../library/store';
import { useRosters } from './store';
import { NEW_UNIT, UNIT_FORM } from './army-forms';
import ModifierList from '../modifiers/ModifierList.vue';
import MemberList from './MemberList.vue';
import ListField from './ListField.vue';
import UnitCard from './UnitCard.vue';

defineProps<{ query: string }>();
const army = defineModel<Army>({ required: true });
const rosters = useRosters();
const library = useLibrary();
const adding = ref(false);

const change = (i: number, part: Partial<ArmyUnit>): void =>
  void (army.value = withUnit(army.value, i, { ...army.value.units[i], ...part }));

function add(unit: ArmyUnit): void {
  change(army.value.units.length, { ...uncatalogued(unit), leads: undefined });
}

const recruits = computed(() => [
  { label: 'A blank unit', detail: 'Type its stats yourself', member: NEW_UNIT },
  ...[...new Set([army.value, ...rosters.all.filter((roster) => roster.game === 'warhammer-40k')])].flatMap(
    ({ name, units }) =>
      units.map((unit) => ({
        label: unit.name,
        detail: `${name} · ${unit.points} points · ${unit.groups.map(describeGroup).join(' + ')}`,
        member: unit,
      })),
  ),
]);
</script>

<template>
  <div class="stack">
    <div class="row">
      <button title="Search every datasheet, and choose its size, wargear and leader" @click="library.browse()">
        Unit library…
      </button>
      <button @click="adding = true">Add a unit…</button>
      <span class="muted"><slot /></span>
    </div>
    <p v-if="army.edition === 10" class="warm">These 10th edition stats are run under 11th edition rules.</p>
    <p v-if="!army.units.length" class="muted">
      This army is empty. Add a unit from the library or any army, or a blank one.
    </p>
    <section v-if="army.units.length" class="card" aria-label="Army and detachment rules">
      <h2>Army and detachment rules</h2>
      <ModifierList
        :modifiers="army.modifiers ?? []"
        :owner="army.name"
        held-by="army"
        @change="army = { ...army, modifiers: $event }"
      />
    </section>
    <MemberList
      v-model:adding="adding"
      :members="army.units"
      :roster-name="army.name"
      :query="query"
      :form="UNIT_FORM"
      :card-width="660"
      add-title="Add a unit"
      search-label="Search units"
      :recruits="() => recruits"
      @add="add"
      @change="change"
      @remove="army = withoutUnit(army, $event)"
    >
      <template #card="{ member, i, found, edit }">
        <UnitCard
          :class="{ found }"
          :model-value="member"
          :hosts="hostsFor(army, member)"
          :leaders="leadersOf(army, member)"
          @update:model-value="change(i, $event)"
          @edit="edit"
        />
      </template>
      <template #more="{ member, i }">
        <ListField
          label="Keywords"
          help="Anti reads them, and a Character can lead"
          separator=","
          :model-value="member.keywords"
          @update:model-value="change(i, { keywords: $event })"
        />
        <ListField
          label="Abilities not modelled"
          help="one to a line"
          :separator="'\n'"
          :model-value="member.abilities ?? []"
          @update:model-value="change(i, { abilities: $event })"
        />
      </template>
    </MemberList>
  </div>
</template>
