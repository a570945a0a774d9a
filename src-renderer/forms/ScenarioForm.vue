<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Section } from '@shared/model/field';
import { sectionsOf } from '@shared/games/fields';
import { getAt, setAt } from '@shared/base/paths';
import type { Scenario } from '@shared/games/scenario';
import ProfilePicker from './ProfilePicker.vue';
import SectionForm from './SectionForm.vue';
import { componentsOf } from '../games';

const props = defineProps<{ hidden?: string[]; sweepable?: boolean }>();
const emit = defineEmits<{ sweep: [path: string] }>();
const scenario = defineModel<Scenario>({ required: true });
/** A profile that an axis replaces whole has nothing left to edit. */
const sections = computed(() =>
  sectionsOf(scenario.value).filter(
    ({ holder }) => !holder || !props.hidden?.some((path) => `${holder.path}.`.startsWith(`${path}.`)),
  ),
);
const tools = computed(() => componentsOf(scenario.value).sectionTools);
const picking = ref<Section>();
const nameIn = ({ holder }: Section): string | undefined =>
  holder && (getAt(scenario.value, `${holder.path}.name`) as string | undefined);

/** Wounds left that were too many for the Wounds typed so far, which may be only the 1 of 14. */
const displaced = new Map<string, unknown>();

/** Fewer wounds than are left would be refused, so the wounds left follow them down. */
function update(next: Scenario): void {
  for (const who of ['attacker', 'defender']) {
    const left = displaced.get(who) ?? getAt(next, `${who}.woundsLeft`);
    if (left === undefined) continue;
    const fits = Number(left) <= Number(getAt(next, `${who}.wounds`) ?? Infinity);
    next = setAt(next, `${who}.woundsLeft`, fits ? left : undefined);
    displaced.set(who, fits ? undefined : left);
  }
  scenario.value = next;
}
</script>

<template>
  <div class="stack form" @focusout="displaced.clear()">
    <SectionForm
      v-for="section in sections"
      :key="section.title"
      :model-value="scenario"
      :section="section"
      :hidden="hidden"
      :sweepable="sweepable"
      @sweep="emit('sweep', $event)"
      @update:model-value="update"
    >
      <template #head>
        <h2>{{ section.title }}</h2>
        <span class="grow clip small muted" :title="nameIn(section)">{{ nameIn(section) }}</span>
      </template>
      <template #tools>
        <button
          v-if="section.holder"
          class="quiet"
          :aria-label="`From roster: ${section.title.toLowerCase()}`"
          @click="picking = section"
        >
          From roster…
        </button>
      </template>
      <template #foot
        ><component
          :is="tools"
          v-if="section.holder && tools"
          v-model="scenario"
          :path="section.holder.path"
          :title="section.title" /></template
    ></SectionForm>
    <ProfilePicker v-if="picking" v-model="scenario" :holder="picking.holder!" @close="picking = undefined" />
  </div>
</template>

<style scoped>
.form {
  gap: 12px;
}
.form > fieldset {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
