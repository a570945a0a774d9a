import type { Shooter, ShootScenario } from '../../games/kill-team/schema';
import { getAt, setAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import type { Value } from '../../model/values';
import type { Axis } from '../sweep/sweep';
import type { Study } from './study';

export const LETHAL: Axis = {
  path: 'attacker.rules.lethal',
  title: 'Lethal',
  values: [6, 5, 4, 3],
  labels: ['off', '5+', '4+', '3+'],
};
/** A crit must first be a hit, so Lethal 3+ adds little to a grid that also varies Hit. */
export const USUAL_LETHAL: Axis = { ...LETHAL, values: [6, 5, 4], labels: ['off', '5+', '4+'] };
export const HIT: Axis = { path: 'attacker.hit', values: [2, 3, 4, 5] };
export const SAVE: Axis = { path: 'defender.save', values: [3, 4, 5] };
export const CRITICAL_DAMAGE: Axis = { path: 'attacker.damage.1', values: [3, 4, 5, 6, 7] };

export const FOR_THE_SHOOTER: Pick<Study, 'player' | 'metrics'> = {
  player: 'attacker',
  metrics: ['expectedDamage', 'killChance'],
};

/** An ordinary weapon, but for what is given, into an ordinary target. */
export function shotWith(weapon: Partial<Shooter>, save = 3): ShootScenario {
  return {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], ...weapon },
    defender: { save, wounds: 12 },
  };
}

/** Turns the rule in question back on, as when a weapon without it is picked from a roster. */
export function keepsOn(path: string, value: Value = true): (base: Scenario) => Scenario {
  return (base) => setAt(base, path, getAt(base, path) || value);
}

/** The part of a study that sets always using one of the shooter's rules against never using it. */
export function useOrDecline(key: string, name: string): Omit<Study, 'question' | 'base' | 'grid'> {
  return {
    id: key,
    title: `When to decline ${name}`,
    options: {
      path: `play.${key}`,
      values: ['always', 'never', 'optimal'],
      labels: [`Always use ${name}`, `Never use ${name}`, 'Choose after the roll'],
    },
    gain: `Gained by always using ${name}`,
    ways: [`Always using ${name}`, `Never using ${name}`],
    verdicts: ['use it', 'decline'],
    prepare: keepsOn(`attacker.rules.${key}`),
    ...FOR_THE_SHOOTER,
  };
}
