// Which attacks one operative can pay for in one activation.
import { LIMITS } from '../../../base/limits';
import { holds } from '../effects/conditions';
import { FACTS, hasInName, type Facts, type Subject } from '../effects/facts';
import { DEFAULT_APL, type Combatant } from '../schema';
import { startingState } from '../state';
import { asPlayed, rulesOn } from '../teams/as-played';
import type { ExtraAttack } from '../teams/schema';

export type Movement = NonNullable<Facts['facts']>['movement'];

/** What the limits on an activation read of a weapon in use. */
export interface Attack extends Pick<Facts, 'weapon' | 'rules'> {
  action: 'shoot' | 'fight';
}

/** One attack of an activation. It has a `movement` where the activation itself decides how the operative moves. */
export interface Step<A extends Attack> {
  attack: A;
  movement?: Movement;
  sameTarget?: boolean;
}

/** One or two actions of one kind, and the action points that they take. */
interface Actions<A extends Attack> {
  steps: Step<A>[];
  cost: number;
  /** The rule that allows the second is lost by moving later. */
  staysStill?: boolean;
}

export interface Situation {
  /** It needs no Charge to fight, and cannot shoot. */
  inControlRange?: boolean;
  distance?: number;
}

const UNKNOWN_ENEMY: Subject = { who: {}, state: { wounds: 0, tokens: {} } };
const HEAVY_ALLOWS: Record<string, Movement> = { dash: 'dashed', reposition: 'moved' };

const isListed = ({ weapon = '', rules }: Attack, names: string[] = []): boolean =>
  names.some((name) => (name === 'psychic' ? Boolean(rules?.psychic) : hasInName(weapon, name)));

/** The action points for a pair of attacks under one rule. Infinite, if its weapons are not allowed. */
function costOf(extra: ExtraAttack, first: Attack, second: Attack): number {
  const listed = (names?: string[]): number => [first, second].filter((attack) => isListed(attack, names)).length;
  const isAllowed =
    (!extra.both || listed(extra.both) === 2) &&
    (!extra.atLeastOne || listed(extra.atLeastOne) > 0) &&
    (!extra.exactlyOne || listed(extra.exactlyOne) === 1) &&
    listed(extra.notBoth) < 2 &&
    !(first.weapon === second.weapon && listed(extra.notTwice));
  const isDearer = listed(extra.dearerIfBoth) === 2 || listed(extra.dearerIfEither) > 0;
  return isAllowed ? (extra.free ? 1 : 2) + Number(isDearer) : Infinity;
}

/** The profiles of one weapon, named in brackets, share its uses. */
function exceedsLimited(first: Attack, second: Attack): boolean {
  const nameOf = ({ weapon = '' }: Attack): string => weapon.split('(')[0].trim();
  return nameOf(first) === nameOf(second) && [first, second].every(({ rules }) => Number(rules?.limited) === 1);
}

const movedAs = (who: Combatant, movement: Movement): Combatant => ({ ...who, facts: { ...who.facts, movement } });

/** Each attack alone, and each pair that a rule allows, for an operative that moves in this way. */
function actionsWith<A extends Attack>(
  attacks: A[],
  who: Combatant,
  movement: Movement,
  distance?: number,
): Actions<A>[] {
  const played = asPlayed(who);
  const isMet = ({ condition }: ExtraAttack, how: Movement): boolean =>
    holds(condition, { who: movedAs(played, how), state: startingState(played, 'attacker'), distance }, UNKNOWN_ENEMY);
  const pairs = rulesOn(who)
    .flatMap((rule) => rule.attacks ?? [])
    .filter((extra) => extra.action === attacks[0]?.action && isMet(extra, movement || 'stationary'))
    .flatMap((extra) => {
      const chosen: Movement = isMet(extra, movement) ? undefined : 'stationary';
      return attacks.flatMap((first) =>
        attacks
          .filter((second) => !exceedsLimited(first, second))
          .map((second) => ({
            steps: [
              { attack: first, movement: chosen },
              { attack: second, movement: chosen, sameTarget: extra.sameTarget },
            ],
            cost: costOf(extra, first, second),
            staysStill: !isMet(extra, 'charged'),
          })),
      );
    });
  return [...attacks.map((attack) => ({ steps: [{ attack }], cost: 1 })), ...pairs];
}

function isPartOf<A extends Attack>(part: Step<A>[], whole: Step<A>[]): boolean {
  let found = 0;
  for (const { attack, sameTarget } of whole)
    if (attack === part[found]?.attack && (!sameTarget || part[found].sameTarget)) found++;
  return found === part.length;
}

/** Steps can be skipped, so an activation that is part of another adds nothing. Of equals, the first stays. */
const withoutParts = <A extends Attack>(all: Step<A>[][]): Step<A>[][] =>
  all.filter(
    (steps, i) => !all.some((other, j) => j !== i && isPartOf(steps, other) && (j < i || !isPartOf(other, steps))),
  );

function movementOf(who: Combatant): Movement {
  const subject: Subject = { who, state: UNKNOWN_ENEMY.state };
  return FACTS.movement.holds({ fact: 'movement', is: ['stationary'] }, subject, false)
    ? 'stationary'
    : who.facts?.movement;
}

/**
 * An operative's alternatives: its Shoots, then a Charge and its Fights. Its movement, if given, is how it gets to its
 * shot. No Shoot follows a Fight, because an enemy that survives would still be within control range.
 */
export function activationsOf<A extends Attack>(who: Combatant, attacks: A[], situation: Situation = {}): Step<A>[][] {
  const { inControlRange, distance } = situation;
  const movement = movementOf(who);
  const moves = Number(Boolean(movement) && movement !== 'stationary');
  const apl = who.apl ?? DEFAULT_APL;
  const canShoot = ({ action, rules: { heavy, range } = {} }: Attack): boolean =>
    action === 'shoot' &&
    !(heavy && moves && HEAVY_ALLOWS[String(heavy)] !== movement) &&
    !(distance && range && Number(range) < distance);
  const melee = attacks.filter(({ action }) => action === 'fight');
  const affordable = (all: Actions<A>[], spent: number): Actions<A>[] => all.filter(({ cost }) => cost + spent <= apl);
  const stepsOf = ({ steps }: Actions<A>): Step<A>[] => steps;
  if (inControlRange) return withoutParts(affordable(actionsWith(melee, who, movement, 1), moves).map(stepsOf));

  const shots = affordable(actionsWith(attacks.filter(canShoot), who, movement, distance), moves);
  const charges = affordable(actionsWith(melee, who, 'charged', 1), 1).map(({ steps, cost }): Actions<A> => ({
    steps: steps.map((step) => ({ ...step, movement: 'charged' })),
    cost: cost + 1,
  }));
  // A Charge cannot share an activation with another move, or with a Heavy weapon's shot.
  const both = shots
    .filter(({ steps, staysStill }) => !moves && !staysStill && !steps.some(({ attack }) => attack.rules?.heavy))
    .flatMap(({ steps, cost }) => affordable(charges, cost).map((charge) => [...steps, ...charge.steps]))
    .filter(({ length }) => length <= LIMITS.planSteps);
  return withoutParts([...shots.map(stepsOf), ...both, ...charges.map(stepsOf)]);
}
