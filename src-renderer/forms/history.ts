import { computed, reactive, type Ref } from 'vue';
import { sum } from '@shared/base/lists';
import { same } from '@shared/model/merge';
import { kindOf, parseScenario, type Scenario } from '@shared/games/scenario';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import type { Kinds } from './kinds';

const MOST_KEPT = 30;

export interface History<T> {
  readonly canGoBack: boolean;
  readonly canGoForward: boolean;
  /** Puts other work in place of what is there, which Back then returns to. */
  replace(next: T): void;
  /** The same for an edit that takes away more than one value, such as a pick from a roster or a removed weapon. */
  edit(next: T): void;
  back(): void;
  forward(): void;
}

/** How many of the values in `before` are changed or gone. A list of plain values, such as an axis's, counts as one. */
function valuesLost(before: unknown, after: unknown): number {
  if (before === undefined || same(before, after)) return 0;
  if (typeof before !== 'object' || before === null) return 1;
  if (Array.isArray(before) && before.every((item) => typeof item !== 'object')) return 1;
  return sum(Object.entries(before).map(([key, value]) => valuesLost(value, Object(after)[key])));
}

/** Back and Forward through the work that a screen's inputs have held, for each kind of attack and over a restart. */
export function keepHistory<T>(
  owner: string,
  work: Ref<T>,
  scenarioIn: (work: T) => Scenario,
  kinds: Kinds<T>,
): History<T> {
  const list = (name: string): Ref<T[]> =>
    remembered<T[]>(`${owner} ${name}`, [], (stored) => stored.forEach((each) => parseScenario(scenarioIn(each))));
  const [behind, ahead] = [list('replaced'), list('ahead')];
  const lastIn = (items: Ref<T[]>): number =>
    items.value.findLastIndex((each) => kindOf(scenarioIn(each)) === kindOf(scenarioIn(work.value)));
  const keep = (items: Ref<T[]>, ...more: T[]): void =>
    void (items.value = [...items.value, ...plain(more)].slice(-MOST_KEPT));

  function step(from: Ref<T[]>, to: Ref<T[]>): void {
    const [next] = from.value.splice(lastIn(from), 1);
    keep(to, work.value);
    work.value = next;
  }

  function replace(next: T): void {
    const held = kinds.workOn(kindOf(scenarioIn(next)));
    // What was ahead may have been edited, so it is kept too.
    keep(behind, ...ahead.value.splice(0));
    if (held && !same(held, next)) keep(behind, held);
    work.value = plain(next);
  }

  return reactive({
    canGoBack: computed(() => lastIn(behind) >= 0),
    canGoForward: computed(() => lastIn(ahead) >= 0),
    replace,
    edit: (next: T) => (valuesLost(work.value, next) > 1 ? replace(next) : void (work.value = next)),
    back: () => step(behind, ahead),
    forward: () => step(ahead, behind),
  });
}
