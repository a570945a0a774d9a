import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { STARTERS } from '@shared/calculator/defaults';
import { DOCUMENTS, type Body } from '@shared/documents';
import { kindOf, type Scenario } from '@shared/scenario/scenario';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import { useApp } from './app';

export const TABS = ['Odds', 'What matters', 'A against B', 'Dice coach'] as const;

export const useCalculator = defineStore('calculator', () => {
  const pair = remembered<Body<'scenario'>>('calculator', { a: STARTERS.shoot }, DOCUMENTS.scenario.parse);
  const editing = ref<'a' | 'b'>('a');
  const tab = ref<(typeof TABS)[number]>('Odds');

  /** The one being edited. A and B are always the same kind of attack. */
  const scenario = computed({
    get: (): Scenario => pair.value[editing.value] ?? pair.value.a,
    set(next) {
      if (kindOf(next) === kindOf(pair.value.a)) pair.value = { ...pair.value, [editing.value]: next };
      else [pair.value, editing.value] = [{ a: next }, 'a'];
    },
  });

  function open(a: Scenario, b?: Scenario): void {
    pair.value = plain({ a, b });
    [editing.value, tab.value, useApp().screen] = ['a', b ? 'A against B' : 'Odds', 'Calculator'];
  }

  function addB(b = pair.value.a): void {
    [pair.value, editing.value, tab.value] = [{ a: pair.value.a, b }, 'b', 'A against B'];
  }

  function removeB(): void {
    [pair.value, editing.value] = [{ a: pair.value.a }, 'a'];
  }

  return { pair, editing, tab, scenario, open, addB, removeB };
});
