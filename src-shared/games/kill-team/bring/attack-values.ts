import { sum } from '../../../base/lists';
import { testsAbout } from '../effects/clauses';
import { OPPOSITE, ROLES, type Role } from '../effects/edits';
import type { Test } from '../effects/facts';
import { fightFigures, shoot } from '../engine';
import { canonicalOf, settledFor } from '../matchup/lineup';
import { armed, asTarget } from '../roster/combatant';
import type { Team } from '../roster/team';
import type { Combatant, FightScenario, ShootScenario } from '../schema';
import { effectsIn } from '../teams/as-played';

/** An operative in one role, cut down to what bears on the dice, so that those who play alike share their results. */
export interface Profile {
  who: Combatant;
  /** Only if one of its rules still asks. */
  distance?: number;
  results: Map<Profile, Exchange>;
}

/** The wounds that each side of one attack can expect to lose. */
export interface Exchange {
  dealt: number;
  taken: number;
}

/** Every way in which a team's operatives can attack or be attacked, with all their rules on. */
function everyCombatant(team: Team): Combatant[] {
  const weapons = team.operatives.flatMap((operative) =>
    [...operative.weapons, ...(team.equipment ?? [])].map((weapon) =>
      armed({ ...team, pack: undefined }, operative, weapon),
    ),
  );
  const targets = team.operatives.map((operative) => asTarget({ ...team, pack: undefined }, operative));
  return [...weapons, ...targets, { effects: team.pack?.entries.flatMap(effectsIn) }];
}

/** Makes the profiles of one side, keeping all that the other side could ask about them. */
export class Profiler {
  /** By role, what the enemies' rules ask of this side. */
  readonly asked: Record<string, Test[]>;
  private readonly known = new Map<string, Profile>();

  constructor(enemies: Team[]) {
    const all = enemies.flatMap(everyCombatant);
    this.asked = Object.fromEntries(ROLES.map((role) => [role, testsAbout([], all, role)]));
  }

  profileOf(given: Combatant, role: Role, distance: number): Profile {
    const settled = settledFor(given, role, distance);
    const tests = [...testsAbout([settled], [], role), ...this.asked[role]];
    const who = canonicalOf(settled, role, tests, true);
    const asksDistance = [...tests, ...testsAbout([], [settled], OPPOSITE[role])].some(
      ({ fact }) => fact === 'distance',
    );
    const key = JSON.stringify([role, who, asksDistance && distance]);
    if (!this.known.has(key)) this.known.set(key, { who, ...(asksDistance && { distance }), results: new Map() });
    return this.known.get(key)!;
  }
}

function solveShoot(attacker: Profile, defender: Profile): Exchange {
  const distance = attacker.distance ?? defender.distance;
  const scenario = { game: 'kill-team', action: 'shoot', attacker: attacker.who, defender: defender.who, distance };
  const { distribution, selfDamage } = shoot(scenario as ShootScenario);
  const left = defender.who.woundsLeft ?? defender.who.wounds!;
  return { dealt: sum(distribution.map((p, damage) => p * Math.min(damage, left))), taken: selfDamage };
}

function solveFight(attacker: Profile, defender: Profile): Exchange {
  const scenario = { game: 'kill-team', action: 'fight', attacker: attacker.who, defender: defender.who };
  const { dealt, taken } = fightFigures(scenario as FightScenario);
  return { dealt, taken };
}

/** One attack with best play by both. */
export function exchangeOf(action: 'shoot' | 'fight', attacker: Profile, defender: Profile): Exchange {
  let result = attacker.results.get(defender);
  if (!result)
    attacker.results.set(defender, (result = (action === 'shoot' ? solveShoot : solveFight)(attacker, defender)));
  return result;
}
