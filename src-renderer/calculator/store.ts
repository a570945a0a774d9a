import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { carryPair } from '@shared/analysis/calculator/sides';
import { listed } from '@shared/base/words';
import { KIND_NAMES, STARTERS } from '@shared/games/kinds';
import { DOCUMENTS, type Body } from '@shared/documents';
import type { Kind, Scenario } from '@shared/games/scenario';
import { same } from '@shared/model/merge';
import { keepHistory } from '../forms/history';
import { keepByKind } from '../forms/kinds';
import { forgetPicks, sidesIn } from '../forms/picked';
import { remembered, rememberedChoice } from '../remembered';
import { useApp } from '../shared-stores/app';

export const TABS = ['Odds', 'What matters', 'A against B', 'Dice coach'] as const;

export const useCalculator = defineStore('calculator', () => {
  const pair = remembered<Body<'scenario'>>('calculator', { a: STARTERS.shoot }, DOCUMENTS.scenario.parse);
  const kinds = keepByKind(
    'calculator',
    pair,
    ({ a }) => a,
    (a) => ({ a }),
  );
  const history = keepHistory('calculator', pair, ({ a }) => a, kinds);
  const editing = ref<'a' | 'b'>('a');
  watch(
    () => pair.value.b,
    (b) => b || (editing.value = 'a'),
    { flush: 'sync' },
  );
  const tab = rememberedChoice('calculator tab', TABS);

  /** The one being edited. A and B are always the same kind of attack. */
  const scenario = computed({
    get: (): Scenario => pair.value[editing.value] ?? pair.value.a,
    set: (next) => history.edit({ ...pair.value, [editing.value]: next }),
  });

  function open(a: Scenario, b?: Scenario): void {
    if (!same(a, scenario.value)) forgetPicks();
    history.replace({ a, b });
    [editing.value, tab.value, useApp().screen] = ['a', b ? 'A against B' : 'Odds', 'Calculator'];
  }

  /** The operatives come along. Typed stats stay with the kind of attack that they were typed for. */
  function choose(kind: Kind): void {
    const from = pair.value;
    kinds.choose(kind);
    const to = pair.value;
    const { scenario: a, unarmed } = carryPair(from.a, to.a, sidesIn);
    history.replace({ a, b: from.b && to.b ? carryPair(from.b, to.b, sidesIn).scenario : to.b });
    if (unarmed.length) useApp().tell(`No weapon to ${KIND_NAMES[kind]} with: ${listed(unarmed)}.`);
    editing.value = 'a';
  }

  function addB(b = pair.value.a): void {
    history.replace({ a: pair.value.a, b });
    [editing.value, tab.value] = ['b', 'A against B'];
  }

  function removeB(): void {
    history.replace({ a: pair.value.a });
  }

  return { pair, editing, tab, scenario, history, open, choose, addB, removeB };
});
