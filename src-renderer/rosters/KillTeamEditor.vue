<script setup lang="ts">
import { computed, ref } from 'vue';
import { followEquipment } from '@shared/games/kill-team/roster/equipment';
import { freeName } from '@shared/base/lists';
import { uncatalogued } from '@shared/analysis/rosters/library';
import type { Operative, Team, Weapon } from '@shared/games/roster';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useApp } from '../shared-stores/app';
import { useRosters } from './store';
import BuildDialog from './BuildDialog.vue';
import { isFound } from './contents';
import EditDialog from './EditDialog.vue';
import { NEW_OPERATIVE, OPERATIVE_FORM } from './kill-team-forms';
import OperativeCard from './OperativeCard.vue';
import WeaponTable from './WeaponTable.vue';
import EffectPills from '../effects/EffectPills.vue';

defineProps<{ query: string }>();
const team = defineModel<Team>({ required: true });
const emit = defineEmits<{ build: [roster: Team] }>();
const app = useApp();
const rosters = useRosters();
const dialog = ref<'build' | 'add'>();
const editing = ref<number>();
const equipment = computed(() => team.value.equipment ?? []);
const imported = computed(() => rosters.opened.saved?.body.imported?.original as Team | undefined);

function setEquipment(equipment: Weapon[]): void {
  team.value = followEquipment(team.value, { ...team.value, equipment }, imported.value);
}

const setOperatives = (operatives: Operative[]): void => void (team.value = { ...team.value, operatives });
const change = (i: number, operative: Operative): void => setOperatives(team.value.operatives.with(i, operative));

function add(operative: Operative): void {
  const { operatives } = team.value;
  [dialog.value, editing.value] = [undefined, operatives.length];
  setOperatives([...operatives, { ...uncatalogued(operative), name: freeName(operative.name, operatives), count: 1 }]);
}

/** This roster's own come first, for a second one with another loadout. */
const recruits = computed((): Entry[] => [
  { label: 'A blank operative', detail: 'Type its stats yourself', choose: () => add(NEW_OPERATIVE) },
  ...[...new Set([team.value, ...rosters.all.filter((roster) => roster.game === 'kill-team')])].flatMap(
    ({ name, operatives }) =>
      operatives.map((operative) => ({
        label: operative.name,
        detail: `${name} · Save ${operative.save}+, ${operative.wounds} wounds`,
        choose: () => add(operative),
      })),
  ),
]);

async function remove(i: number): Promise<void> {
  if (!(await app.confirm(`Remove “${team.value.operatives[i].name}”?`, 'Remove'))) return;
  editing.value = undefined;
  setOperatives(team.value.operatives.toSpliced(i, 1));
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <button :disabled="!team.operatives.length" @click="dialog = 'build'">Build a roster from this…</button>
      <button @click="dialog = 'add'">Add an operative…</button>
      <span class="muted"><slot /></span>
    </div>
    <div class="row tight">
      <span class="small muted">Effects for the whole roster:</span
      ><EffectPills
        :model-value="team.effects"
        owner="the whole roster"
        role="shot"
        @update:model-value="team = { ...team, effects: $event }"
      />
    </div>
    <p v-if="!team.operatives.length" class="muted">
      This roster is empty. Add an operative from any team, or a blank one.
    </p>
    <div class="cards">
      <OperativeCard
        v-for="(operative, i) in team.operatives"
        :key="i"
        :class="{ found: isFound(team.name, operative, query) }"
        :model-value="operative"
        :equipment="equipment"
        :imported="imported"
        :team-effects="team.effects"
        @update:model-value="change(i, $event)"
        @edit="editing = i"
      />
      <section class="card" aria-label="Equipment">
        <h2>Equipment <span class="small muted">counts only once it is given to an operative</span></h2>
        <WeaponTable :model-value="equipment" @update:model-value="setEquipment" />
      </section>
    </div>
    <BuildDialog v-if="dialog === 'build'" :team="team" @build="emit('build', $event)" @close="dialog = undefined" />
    <ModalDialog v-if="dialog === 'add'" title="Add an operative" :width="560" @close="dialog = undefined">
      <SearchMenu label="Search operatives" always-open :search="(text) => matching(recruits, text)" />
    </ModalDialog>
    <EditDialog
      v-if="editing !== undefined && team.operatives[editing]"
      :model-value="team.operatives[editing]"
      :section="OPERATIVE_FORM"
      @update:model-value="change(editing, $event)"
      @remove="remove(editing)"
      @close="editing = undefined"
    />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(500px, 100%), 1fr));
  gap: 10px;
}
.found {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
h2 span {
  font-weight: 400;
}
</style>
