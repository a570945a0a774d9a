import { gameOf } from './any-game';
import type { Scenario } from './scenario';

/** What came with the profile at `path` and is kept outside it. Nothing, in a game whose profiles hold all their rules. */
export const broughtAt = (scenario: Scenario, path: string): object | undefined =>
  gameOf(scenario).brought?.at(scenario, path);

export const withBrought = (scenario: Scenario, brought?: object): Scenario =>
  brought ? gameOf(scenario).brought!.into(scenario, brought) : scenario;
