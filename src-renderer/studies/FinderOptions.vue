<script setup lang="ts">
import { computed } from 'vue';
import { metricIn, playerIn, weaponPath, type Finder } from '@shared/analysis/compare/finder';
import { choicesOf } from '@shared/model/field';
import { fieldsOf } from '@shared/games/fields';
import { METRICS } from '@shared/games/kinds';
import { getAt } from '@shared/base/paths';
import { kindOf } from '@shared/games/scenario';
import { showValue } from '@shared/model/values';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import SelectField from '../components/SelectField.vue';
import BetterFor from '../publish/BetterFor.vue';
import AxisList from '../sweeps/AxisList.vue';
import { comparing, formScenario } from './finder-view';

/** Of two weapons, the one that the form shows. */
const props = defineProps<{ editing: 0 | 1 }>();
const finder = defineModel<Finder>({ required: true });
const base = computed(() => formScenario(finder.value, props.editing));
const fields = computed(() => fieldsOf(base.value));
const field = computed(() => fields.value.find(({ path }) => path === finder.value.option.path));
const set = (change: Partial<Finder>): void => void (finder.value = { ...finder.value, ...change });

function compare(path: string, values: [unknown, unknown]): void {
  finder.value = comparing(finder.value, props.editing, path, values);
}

function search(query: string): Entry[] {
  const path = weaponPath(base.value);
  const weapon = getAt(base.value, path);
  const settings = fields.value
    .filter((each) => choicesOf(each).length > 1 && !each.rule?.inert)
    .map((each) => {
      const own = getAt(base.value, each.path) ?? each.fallback;
      const choices = choicesOf(each);
      const next = choices[choices.findIndex((choice) => choice === own) + 1] ?? choices.at(-2);
      return {
        label: `${each.section}: ${each.label}`,
        detail: each.help,
        aliases: each.rule?.aliases,
        choose: () => compare(each.path, [next, own]),
      };
    });
  return matching(
    [
      {
        label: 'Two weapons',
        detail: 'Edit each of them at the left, or pick it from a roster.',
        choose: () => compare(path, [weapon, weapon]),
      },
      ...settings,
    ],
    query,
  );
}
</script>

<template>
  <section class="card" aria-label="Question">
    <div class="row fields">
      <strong class="name">{{ field?.title ?? 'Two weapons' }}</strong>
      <template v-if="field">
        <SelectField
          v-for="(label, i) in ['First option', 'Second option']"
          :key="label"
          :model-value="finder.option.values[i]"
          :label="label"
          :options="choicesOf(field).map((value) => [value, showValue(field!.spec, value)] as const)"
          @update:model-value="
            set({ option: { ...finder.option, values: finder.option.values.with(i, $event) as [unknown, unknown] } })
          "
        />
      </template>
      <SelectField
        :model-value="finder.metric"
        label="Judged by"
        :options="METRICS[kindOf(finder.base)].map(({ key, label }) => [key, label] as const)"
        @update:model-value="set({ metric: $event, player: playerIn(finder) })"
      />
      <BetterFor
        :model-value="playerIn(finder)"
        :metric="metricIn(finder)"
        @update:model-value="set({ player: $event })"
      />
    </div>
    <SearchMenu
      label="Compare something else"
      placeholder="Compare something else: two weapons, two policies, or a rule on and off"
      :search="search"
    />
    <h2>Vary one or two inputs</h2>
    <AxisList
      :model-value="finder.axes"
      :base="finder.base"
      :most="2"
      :taken="finder.option.path"
      @update:model-value="set({ axes: $event })"
    />
  </section>
</template>

<style scoped>
.name {
  width: 150px;
  padding-bottom: 4px;
}
</style>
