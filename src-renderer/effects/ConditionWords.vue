<script setup lang="ts">
import { computed } from 'vue';
import { testOf, type Condition } from '@shared/games/kill-team/effects/conditions';
import { FACTS, type FactName, type Test } from '@shared/games/kill-team/effects/facts';
import TestWords from './TestWords.vue';
import WordMenu from './WordMenu.vue';

/** `inner` is true for one part of another condition, which choosing no test removes. */
defineProps<{ inner?: boolean }>();
const condition = defineModel<Condition>();

const negated = computed(() => Boolean(condition.value && 'not' in condition.value));
const body = computed({
  get: () => (condition.value && 'not' in condition.value ? condition.value.not : condition.value),
  set: (next) => (condition.value = next && negated.value ? { not: next } : next),
});
const join = computed(() => (['all', 'any'] as const).find((key) => body.value && key in body.value));
const parts = computed(() => (join.value ? (body.value as Record<string, Condition[]>)[join.value] : []));
const test = computed(() =>
  body.value && !join.value && !('not' in body.value) ? testOf(body.value as Test) : undefined,
);

const KINDS: [string, string][] = [
  ...Object.entries(FACTS).map(([name, { label }]): [string, string] => [name, label]),
  ['all', 'All of these…'],
  ['any', 'Any of these…'],
];
const STARTS: Partial<Record<FactName, Partial<Test>>> = {
  switch: { name: 'within 6"' },
  keyword: { is: ['LEADER'] },
  weapon: { is: ['bolt'] },
  rule: { name: 'piercing' },
  distance: { atMost: 6 },
  movement: { is: ['stationary'] },
  status: { is: ['expended'] },
  order: { is: ['conceal'] },
  token: { name: 'poison' },
  wounds: { atMost: 9 },
  'wounds-left': { atMost: 3 },
  attacks: { atLeast: 5 },
  save: { atMost: 3 },
  apl: { atLeast: 3 },
  using: { name: 'commandReRoll' },
};
const firstTest = (fact: FactName): Test => ({ fact, ...STARTS[fact] });

function setKind(kind: string | undefined): void {
  if (kind !== 'all' && kind !== 'any') {
    body.value = kind === undefined ? undefined : firstTest(kind as FactName);
    return;
  }
  const list = join.value ? parts.value : [body.value ?? firstTest('cover'), firstTest('distance')];
  body.value = kind === 'all' ? { all: list } : { any: list };
}

function setPart(index: number, part: Condition | undefined): void {
  const list = parts.value.toSpliced(index, 1, ...(part ? [part] : []));
  body.value = list.length === 1 ? list[0] : join.value === 'all' ? { all: list } : { any: list };
}
</script>

<template>
  <div class="row words">
    <WordMenu
      v-if="body"
      :model-value="negated"
      label="Holds"
      :words="[
        [false, 'if'],
        [true, 'if not'],
      ]"
      @update:model-value="condition = $event ? { not: body! } : body"
    />
    <WordMenu
      v-if="test && test.fact !== 'distance'"
      :model-value="test.of ?? 'own'"
      label="About whom"
      :words="{ own: 'you:', enemy: 'the enemy:' }"
      @update:model-value="body = { ...test, of: $event }"
    />
    <WordMenu
      :model-value="join ?? test?.fact"
      label="Condition"
      :none="inner ? 'Remove this' : 'always'"
      :words="KINDS"
      @update:model-value="setKind"
    />
    <TestWords v-if="test" :model-value="test" @update:model-value="body = $event" />
    <button v-if="join" @click="setPart(parts.length, firstTest('cover'))">Add a test</button>
  </div>
  <div v-if="join" class="parts">
    <ConditionWords
      v-for="(part, i) in parts"
      :key="i"
      :model-value="part"
      inner
      @update:model-value="setPart(i, $event)"
    />
  </div>
</template>

<style scoped>
.words {
  gap: 5px;
  font-size: 14px;
}

.parts {
  display: grid;
  gap: 5px;
  padding-left: 24px;
}
</style>
