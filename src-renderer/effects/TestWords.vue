<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/base/lists';
import { FACTS, type Test } from '@shared/games/kill-team/effects/facts';
import { RULE_NAMES } from './edit-menus';
import WordMenu from './WordMenu.vue';

const test = defineModel<Test>({ required: true });
const fact = computed(() => FACTS[test.value.fact]);
const set = (change: Partial<Test>): void => void (test.value = { ...test.value, ...change });
const typed = (event: Event): string => (event.target as HTMLInputElement).value;
const bounds = (words: string): [number, string][] => range(0, 99).map((n) => [n, `${words} ${n}`]);

const setList = (event: Event): void =>
  set({
    is: typed(event)
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  });
const toggle = (option: string): void =>
  set({ is: Object.keys(fact.value.options!).filter((each) => test.value.is!.includes(each) !== (each === option)) });
</script>

<template>
  <WordMenu
    v-if="test.fact === 'rule'"
    :model-value="test.name"
    label="Rule held"
    :words="RULE_NAMES"
    @update:model-value="set({ name: $event })"
  />
  <input
    v-else-if="fact.takes.includes('name')"
    type="text"
    :aria-label="test.fact === 'switch' ? 'Switch name' : 'Name'"
    maxlength="40"
    title="Forms, sweeps and matchups ask for it by this name"
    :value="test.name"
    @input="set({ name: typed($event) })"
  />
  <template v-if="fact.options">
    <button
      v-for="(words, option) in fact.options"
      :key="option"
      class="pill"
      :aria-pressed="test.is!.includes(option)"
      @click="toggle(option)"
    >
      {{ words }}
    </button>
  </template>
  <input
    v-else-if="fact.takes.includes('is')"
    type="text"
    aria-label="Any of"
    title="Any one of these will do. Put commas between them"
    :value="test.is!.join(', ')"
    @change="setList"
  />
  <template v-if="fact.takes.includes('bounds')">
    <WordMenu
      :model-value="test.atLeast"
      label="At least"
      none="no least"
      :words="bounds('at least')"
      @update:model-value="set({ atLeast: $event })"
    />
    <WordMenu
      :model-value="test.atMost"
      label="At most"
      none="no most"
      :words="bounds('at most')"
      @update:model-value="set({ atMost: $event })"
    />
  </template>
</template>
