import { watch, type Ref } from 'vue';
import { sectionsOf } from '@shared/games/fields';
import { STARTERS } from '@shared/games/kinds';
import { kindOf, parseScenario, type Kind, type Scenario } from '@shared/games/scenario';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import { asPreferred } from './preferences';

export interface Kinds<T> {
  /** The work on a kind of attack: in hand, or as it was left. */
  workOn(kind: Kind): T | undefined;
  choose(kind: Kind): void;
}

export const starterOf = (kind: Kind): Scenario => asPreferred(STARTERS[kind], sectionsOf(STARTERS[kind]));

/** Keeps a screen's work for each kind of attack, however the kind comes to change, and over a restart. */
export function keepByKind<T>(
  owner: string,
  work: Ref<T>,
  scenarioIn: (work: T) => Scenario,
  startFrom: (scenario: Scenario) => T,
): Kinds<T> {
  const kindIn = (each: T): Kind => kindOf(scenarioIn(each));
  const left = remembered<Partial<Record<Kind, T>>>(`${owner} by kind`, {}, (stored) =>
    Object.values(stored).forEach((each) => parseScenario(scenarioIn(each))),
  );
  watch(
    work,
    (next, last) => {
      if (kindIn(next) !== kindIn(last)) left.value = { ...left.value, [kindIn(last)]: plain(last) };
    },
    { flush: 'sync' },
  );
  const workOn = (kind: Kind): T | undefined => (kind === kindIn(work.value) ? work.value : left.value[kind]);
  return { workOn, choose: (kind) => void (work.value = workOn(kind) ?? startFrom(starterOf(kind))) };
}
