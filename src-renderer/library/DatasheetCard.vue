<script setup lang="ts">
import { computed } from 'vue';
import { nextUnit, type Chosen } from '@shared/analysis/rosters/chosen';
import type { OpenedDatasheet } from '@shared/analysis/rosters/datasheets';
import { messageOf } from '@shared/base/errors';
import { unique } from '@shared/base/lists';
import { capital, plural } from '@shared/base/words';
import { modelsOf, pointsOf, problemsOf, sizesOf, withSize } from '@shared/games/warhammer-40k/library/build';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import ChoiceBar from '../components/ChoiceBar.vue';
import SelectField from '../components/SelectField.vue';
import UnmodelledAbilities from '../modifiers/UnmodelledAbilities.vue';
import { groupColumns, UNIT_WEAPONS } from '../rosters/army-forms';
import ProfileTable from '../rosters/ProfileTable.vue';
import WargearForm from './WargearForm.vue';

/** `army` is the one that it would join, where a later copy may cost more. */
const props = defineProps<{ opened: OpenedDatasheet; army: Army }>();
const chosen = defineModel<Chosen>({ required: true });
const sheet = computed(() => chosen.value.datasheet);
const change = (part: Partial<Chosen>): void => void (chosen.value = { ...chosen.value, ...part });

const sizes = computed(() => sizesOf(sheet.value).map(({ models }) => models));
const sizeNames = computed(() => Object.fromEntries(sizes.value.map((models) => [models, plural(models, 'model')])));

const enhancements = computed((): [number, string][] => [
  [-1, 'No enhancement'],
  ...props.opened.enhancements.map(({ name, points, detachment }, i): [number, string] => [
    i,
    [detachment, `${name}, ${points} pts`].filter(Boolean).join(': '),
  ]),
]);

const built = computed(() => {
  const notes = problemsOf(sheet.value, chosen.value.choices);
  try {
    return { unit: nextUnit(props.army, chosen.value, (note) => void notes.push(note)), notes: unique(notes) };
  } catch (error) {
    return { error: messageOf(error), notes };
  }
});
const unit = computed(() => built.value.unit);
/** What it costs for being a later copy. */
const extra = computed(() => {
  const first = pointsOf(sheet.value, chosen.value.choices) + (chosen.value.enhancement?.points ?? 0);
  return (unit.value?.points ?? first) - first;
});
const weaponTables = computed(() =>
  UNIT_WEAPONS.tables
    .map((columns) => ({
      columns,
      rows: [...(unit.value?.weapons ?? []).entries()].filter(([, weapon]) => columns.lists(weapon)),
    }))
    .filter(({ rows }) => rows.length),
);
</script>

<template>
  <section class="card" :aria-label="sheet.name">
    <div class="row">
      <h3 class="lead grow">
        {{ sheet.name }}
        <span v-if="sheet.legends" class="small warm">Legends</span>
        <span class="small muted">{{ opened.faction }}</span>
      </h3>
      <ChoiceBar
        v-if="sizes.length > 1"
        :model-value="modelsOf(sheet, chosen.choices)"
        :label="`${sheet.name} size`"
        :options="sizes"
        :names="sizeNames"
        @update:model-value="change({ choices: withSize(sheet, chosen.choices, $event) })"
      />
      <span v-if="unit" class="points"
        ><strong>{{ unit.points }}</strong> <span class="small muted">points</span></span
      >
    </div>
    <div class="parts">
      <div class="stack">
        <slot />
        <SelectField
          v-if="opened.enhancements.length"
          :model-value="chosen.enhancement ? opened.enhancements.indexOf(chosen.enhancement) : -1"
          :label="`${sheet.name} enhancement`"
          :options="enhancements"
          bare
          @update:model-value="change({ enhancement: opened.enhancements[$event] })"
        />
        <WargearForm
          :datasheet="sheet"
          :model-value="chosen.choices"
          @update:model-value="change({ choices: $event })"
        />
      </div>
      <div class="stack stats">
        <p v-if="built.error" class="problem" role="alert">{{ capital(built.error) }}</p>
        <template v-if="unit">
          <ProfileTable :columns="groupColumns(unit.groups.length)" :rows="[...unit.groups.entries()]" />
          <ProfileTable
            v-for="{ columns, rows } in weaponTables"
            :key="columns.heading"
            :columns="columns"
            :rows="rows"
          >
            <template #after="{ profile }">
              <span v-if="profile.modeOf" class="small muted mode" :title="`Only one mode of ${profile.modeOf} attacks`"
                >mode</span
              >
            </template>
          </ProfileTable>
          <p class="small muted">{{ unit.keywords.join(', ') }}</p>
          <p v-if="unit.modifiers?.length" class="small cool">
            Modelled: {{ unique(unit.modifiers.map(({ name }) => name)).join('; ') }}
          </p>
          <UnmodelledAbilities :unit="unit" />
        </template>
        <p v-if="extra" class="small muted">
          It costs {{ extra }} points more here, because {{ army.name }} has it already.
        </p>
        <p v-if="chosen.edition === 10" class="small warm">
          These 10th edition stats are run under 11th edition rules.
        </p>
        <p v-for="note in built.notes" :key="note" class="small caution">{{ capital(note) }}</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.card {
  --name-width: 30%;
}
h3 span {
  margin-left: 6px;
  font-weight: 400;
}
.points {
  padding: 1px 8px;
  border-radius: 5px;
  background: var(--inset);
  font-size: 15px;
}
.mode {
  margin-left: 5px;
  font-weight: 400;
  white-space: nowrap;
}
.parts {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
  gap: 16px;
  align-items: start;
}
/* The stats stay in view beside a long list of wargear. */
.stats {
  position: sticky;
  top: 0;
  gap: 4px;
}
@media (max-width: 1250px) {
  .card {
    --name-width: 27%;
    --stat-scale: 0.84;
  }
  .parts {
    gap: 10px;
  }
}
</style>
