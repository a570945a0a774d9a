import { computed, reactive, type Ref } from 'vue';
import { same } from '@shared/roster/merge';
import { kindOf, parseScenario, type Scenario } from '@shared/scenario/scenario';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import type { Kinds } from './kinds';

const MOST_KEPT = 30;

export interface History<T> {
  readonly canGoBack: boolean;
  readonly canGoForward: boolean;
  /** Puts other work in place of what is there, which Back then returns to. */
  replace(next: T): void;
  back(): void;
  forward(): void;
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
    back: () => step(behind, ahead),
    forward: () => step(ahead, behind),
  });
}
