<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Army, ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { hostsFor, leadersOf, withoutUnit, withUnit } from '@shared/games/warhammer-40k/roster/edits';
import { uncatalogued } from '@shared/analysis/rosters/library';
import { describeGroup } from '@shared/games/warhammer-40k/describe';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useApp } from '../shared-stores/app';
import { useRosters } from './store';
import { NEW_UNIT, UNIT_FORM } from './army-forms';
import { isFound } from './contents';
import EditDialog from './EditDialog.vue';
import ListField from './ListField.vue';
import UnitCard from './UnitCard.vue';

defineProps<{ query: string }>();
const army = defineModel<Army>({ required: true });
const app = useApp();
const rosters = useRosters();
const adding = ref(false);
const editing = ref<number>();

const change = (i: number, part: Partial<ArmyUnit>): void =>
  void (army.value = withUnit(army.value, i, { ...army.value.units[i], ...part }));

function add(unit: ArmyUnit): void {
  [adding.value, editing.value] = [false, army.value.units.length];
  change(army.value.units.length, { ...uncatalogued(unit), leads: undefined });
}

const recruits = computed((): Entry[] => [
  { label: 'A blank unit', detail: 'Type its stats yourself', choose: () => add(NEW_UNIT) },
  ...[...new Set([army.value, ...rosters.all.filter((roster) => roster.game === 'warhammer-40k')])].flatMap(
    ({ name, units }) =>
      units.map((unit) => ({
        label: unit.name,
        detail: `${name} · ${unit.points} points · ${unit.groups.map(describeGroup).join(' + ')}`,
        choose: () => add(unit),
      })),
  ),
]);

async function remove(i: number): Promise<void> {
  if (!(await app.confirm(`Remove “${army.value.units[i].name}”?`, 'Remove'))) return;
  editing.value = undefined;
  army.value = withoutUnit(army.value, i);
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <button @click="adding = true">Add a unit…</button>
      <span class="muted"><slot /></span>
    </div>
    <p v-if="army.edition === 10" class="warm">These 10th edition stats are run under 11th edition rules.</p>
    <p v-if="!army.units.length" class="muted">This army is empty. Add a unit from any army, or a blank one.</p>
    <div class="cards">
      <UnitCard
        v-for="(unit, i) in army.units"
        :key="i"
        :class="{ found: isFound(army.name, unit, query) }"
        :model-value="unit"
        :hosts="hostsFor(army, unit)"
        :leaders="leadersOf(army, unit)"
        @update:model-value="change(i, $event)"
        @edit="editing = i"
      />
    </div>
    <ModalDialog v-if="adding" title="Add a unit" :width="560" @close="adding = false">
      <SearchMenu label="Search units" always-open :search="(text) => matching(recruits, text)" />
    </ModalDialog>
    <EditDialog
      v-if="editing !== undefined && army.units[editing]"
      :model-value="army.units[editing]"
      :section="UNIT_FORM"
      @update:model-value="change(editing, $event)"
      @remove="remove(editing)"
      @close="editing = undefined"
    >
      <template #more>
        <ListField
          label="Keywords"
          help="Anti reads them, and a Character can lead"
          separator=","
          :model-value="army.units[editing].keywords"
          @update:model-value="change(editing, { keywords: $event })"
        />
        <ListField
          label="Abilities not modelled"
          help="one to a line"
          :separator="'\n'"
          :model-value="army.units[editing].abilities ?? []"
          @update:model-value="change(editing, { abilities: $event })"
        />
      </template>
    </EditDialog>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(660px, 100%), 1fr));
  gap: 10px;
}
.found {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
