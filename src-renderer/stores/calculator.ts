import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { STARTERS } from '@shared/calculator/defaults';
import { DOCUMENTS, type Body } from '@shared/documents';
import { same } from '@shared/roster/merge';
import { kindOf, type Kind, type Scenario } from '@shared/scenario/scenario';
import { plain } from '../bridge';
import { keepByKind } from '../forms/kinds';
import { remembered } from '../remembered';
import { useApp } from './app';

export const TABS = ['Odds', 'What matters', 'A against B', 'Dice coach'] as const;

const MOST_REPLACED = 30;

export const useCalculator = defineStore('calculator', () => {
  const pair = remembered<Body<'scenario'>>('calculator', { a: STARTERS.shoot }, DOCUMENTS.scenario.parse);
  const kinds = keepByKind(
    'calculator',
    pair,
    ({ a }) => a,
    (a) => ({ a }),
  );
  /** What opening a cell, a link or a saved scenario has taken the place of. */
  const replaced = remembered<Body<'scenario'>[]>('calculator replaced', [], DOCUMENTS.scenario.array().parse);
  const lastReplaced = computed(() => replaced.value.findLastIndex(({ a }) => kindOf(a) === kindOf(pair.value.a)));
  const canGoBack = computed(() => lastReplaced.value >= 0);
  const editing = ref<'a' | 'b'>('a');
  const tab = ref<(typeof TABS)[number]>('Odds');

  /** The one being edited. A and B are always the same kind of attack. */
  const scenario = computed({
    get: (): Scenario => pair.value[editing.value] ?? pair.value.a,
    set: (next) => (pair.value = { ...pair.value, [editing.value]: next }),
  });

  function open(a: Scenario, b?: Scenario): void {
    const held = kinds.workOn(kindOf(a));
    if (held && !same(held, { a, b })) replaced.value = [...replaced.value, plain(held)].slice(-MOST_REPLACED);
    pair.value = plain({ a, b });
    [editing.value, tab.value, useApp().screen] = ['a', b ? 'A against B' : 'Odds', 'Calculator'];
  }

  function goBack(): void {
    [pair.value, editing.value] = [replaced.value.splice(lastReplaced.value, 1)[0], 'a'];
  }

  function choose(kind: Kind): void {
    kinds.choose(kind);
    editing.value = 'a';
  }

  function addB(b = pair.value.a): void {
    [pair.value, editing.value, tab.value] = [{ a: pair.value.a, b }, 'b', 'A against B'];
  }

  function removeB(): void {
    [pair.value, editing.value] = [{ a: pair.value.a }, 'a'];
  }

  return { pair, editing, tab, scenario, canGoBack, open, goBack, choose, addB, removeB };
});
