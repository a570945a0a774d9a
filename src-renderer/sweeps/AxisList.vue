<script setup lang="ts">
import { computed, ref } from 'vue';
import { groupBy } from '@shared/base/lists';
import { firstFew } from '@shared/base/words';
import { fieldsOf, sectionsOf } from '@shared/games/fields';
import { profilesFor } from '@shared/games/roster';
import type { Scenario } from '@shared/games/scenario';
import { dimensionsOf } from '@shared/analysis/sweep/dimensions';
import { axisChoices, axisFor, axisOver, groupAxes } from '@shared/analysis/sweep/suggest';
import type { Axis } from '@shared/analysis/sweep/sweep';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useRosters } from '../rosters/store';
import AxisEditor from './AxisEditor.vue';

const props = defineProps<{ base: Scenario; most?: number; taken?: string }>();
const axes = defineModel<Axis[]>({ required: true });
const rosters = useRosters();
const problem = ref('');
const fields = computed(() => fieldsOf(props.base));
const axisFields = computed(() => axes.value.map((axis) => fields.value.find(({ path }) => path === axis.path)));
const dimensions = computed(() => dimensionsOf({ base: props.base, axes: axes.value }));

const isFree = (path: string): boolean => path !== props.taken && !axes.value.some((axis) => axis.path === path);

function choiceAxes(): Entry[] {
  return sectionsOf(props.base).flatMap((section) =>
    groupAxes(section, props.base)
      .filter(({ path }) => isFree(path) && isFree(section.holder!.path))
      .map((axis) => ({
        label: `${section.title}: each of ${axis.title}`,
        detail: axis.labels!.join(', '),
        choose: () => (axes.value = [...axes.value, axis]),
      })),
  );
}

/** An axis over all that a roster has for one side. Each value is a whole profile, and so brings its own rules. */
function rosterAxes(): Entry[] {
  const entries = sectionsOf(props.base).flatMap((section) =>
    rosters.all.flatMap((roster) => {
      const all = section.holder && isFree(section.holder.path) ? profilesFor([roster], section.holder) : [];
      return [...groupBy(all, ({ replaces }) => replaces?.path ?? section.holder!.path)].flatMap(([path, profiles]) => {
        const { title } = profiles[0].replaces ?? section;
        if (profiles.length < 2 || !isFree(path)) return [];
        return {
          label: `${title}: each of ${roster.name}`,
          detail: firstFew(
            profiles.map(({ label }) => label),
            3,
          ),
          choose: () => (axes.value = [...axes.value, axisOver(profiles, path, title, props.base)]),
        };
      });
    }),
  );
  // Each weapon offers the same whole units.
  return [...new Map(entries.map((entry) => [entry.label + entry.detail, entry])).values()];
}

function search(query: string): Entry[] {
  const free = fields.value.filter(({ path, rule }) => !rule?.inert && isFree(path));
  return matching(
    [
      ...free
        .sort((a, b) => Number(b.common ?? 0) - Number(a.common ?? 0))
        .map((field) => ({
          label: `${field.section}: ${field.label}`,
          detail: field.help,
          aliases: field.rule?.aliases,
          choose: () => (axes.value = [...axes.value, axisFor(field, props.base)]),
        })),
      ...choiceAxes(),
      ...rosterAxes(),
    ],
    query,
  );
}
</script>

<template>
  <AxisEditor
    v-for="(axis, i) in axes"
    :key="axis.path"
    :model-value="axis"
    :title="dimensions[i].title"
    :field="axisFields[i]"
    :choices="axisFields[i] ? axisChoices(axisFields[i], base) : []"
    @update:model-value="axes = axes.with(i, $event)"
    @remove="axes = axes.toSpliced(i, 1)"
    @problem="problem = $event"
  />
  <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  <SearchMenu
    v-if="axes.length < (most ?? Infinity)"
    label="Add an axis"
    placeholder="Add an axis: any stat, rule, policy or roster"
    :search="search"
  />
</template>
