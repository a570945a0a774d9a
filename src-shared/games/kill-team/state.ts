import { tokensOf } from './effects/facts';
import { woundsLeftOf, type Combatant, type KillTeamScenario } from './schema';

/** What an operative carries from one attack to the next, besides its wounds. */
export interface Resources {
  /** How often each limited rule has been used, by its id. Its uses left are its limit less this. */
  readonly used: Readonly<Record<string, number>>;
  readonly tokens: Readonly<Record<string, number>>;
}

export interface OperativeState extends Resources {
  /** Those left. A Shoot takes them below zero, so that overkill can be counted. */
  readonly wounds: number;
}

/** All that one attack leaves for the next: the attacker's state, then the defender's. */
export type AttackState = readonly [OperativeState, OperativeState];

const NONE = {};

export const startingState = (who: Combatant, side: 'attacker' | 'defender'): OperativeState => ({
  wounds: woundsLeftOf(who, side),
  used: NONE,
  tokens: tokensOf(who) ?? NONE,
});

export const startOf = ({ attacker, defender }: KillTeamScenario): AttackState => [
  startingState(attacker, 'attacker'),
  startingState(defender, 'defender'),
];
