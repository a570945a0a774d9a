import { evaluate } from '@shared/games';
import { ranksOf, slowFight } from '../../reference/fight';
import { expectFigures } from '../../reference/figures';
import { slowShoot } from '../../reference/shoot';

/** The figures that play is chosen by. Ties between choices can move the others. */
export function decisive({ action, play = {} }, odds): number[] {
  if (action === 'shoot') return [play.objective === 'kill' ? odds.killChance : odds.expectedDamage];
  const { attacker, defender } = odds;
  return ranksOf(
    play.attackerStance ?? 'duel',
    attacker.killChance,
    defender.killChance,
    attacker.expectedDamage,
    defender.expectedDamage,
  );
}

export const slowOdds = (scenario) => (scenario.action === 'shoot' ? slowShoot : slowFight)(scenario);

/** Checks the engine against the slow solver, and returns the figures compared. */
export function expectSlowMatch(scenario): number[] {
  const fast = decisive(scenario, evaluate(scenario));
  expectFigures(fast, decisive(scenario, slowOdds(scenario)));
  return fast;
}
