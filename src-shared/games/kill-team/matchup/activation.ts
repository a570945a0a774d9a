// A matchup's cell for a whole activation: one attack, the same attack twice, or two Shoots in turn.
import { activationsOf } from '../plan/action-points';
import type { Combatant, KillTeamScenario } from '../schema';
import { rulesOn } from '../teams/as-played';
import type { KillTeamSwitches } from './switches';

/** The attacks of one cell. A defender, and an attacker in a matchup of single attacks, has only `who`. */
export interface Attacks {
  who: Combatant;
  /** It makes that attack twice. */
  twice?: boolean;
  /** It then makes this one. */
  second?: Combatant;
}

export interface Option extends Attacks {
  weapon: string | null;
}

/** No move is paid for unless one is given, so the operative stays still. */
const withMovement = (who: Combatant): Combatant =>
  who.facts?.movement ? who : { ...who, facts: { ...who.facts, movement: 'stationary' } };

/** Two scenarios do not share their uses, so a rule with just one is left to the first. */
export function withoutLastUses(who: Combatant): Combatant {
  const spent = rulesOn(who).filter(({ limit, clauses }) => limit?.uses === 1 && clauses);
  if (!spent.length) return who;
  return { ...who, picks: { ...who.picks, ...Object.fromEntries(spent.map(({ id }) => [id, false])) } };
}

/** An operative's activations, made of its single attacks. A fighter starts within control range unless it charged. */
export function activationOptions(singles: Option[], action: 'shoot' | 'fight', switches: KillTeamSwitches): Option[] {
  const attacks = singles.map(({ weapon, who }) => ({
    action,
    weapon: who.weapon,
    rules: who.rules,
    name: weapon,
    who: withMovement(who),
  }));
  if (!attacks.length) return [];
  const situation = { inControlRange: action === 'fight', distance: switches.distance };
  const all = activationsOf(attacks[0].who, attacks, situation).map((steps) => steps.map(({ attack }) => attack));
  const optionOf = ([first, second]: typeof attacks): Option => {
    const { name, who } = first;
    if (!second) return { weapon: name, who };
    const weapon = first === second ? `${name} twice` : `${name}, then ${second.name}`;
    // Playing to kill, the first Shoot is played for damage, which one scenario of two rounds cannot say.
    const isOneScenario = action === 'fight' || (first === second && switches.play?.objective !== 'kill');
    return isOneScenario ? { weapon, who, twice: true } : { weapon, who, second: withoutLastUses(second.who) };
  };
  if (action === 'shoot') return all.map(optionOf);
  // A second Fight can do more harm than good, so the first alone stays an option.
  const once = attacks.filter((attack) => all.some((steps) => steps.includes(attack))).map((attack) => [attack]);
  return [...once, ...all.filter(([first, second]) => first === second)].map(optionOf);
}

/** The scenarios whose attacks, made in turn, are a cell's. */
export function scenariosOf(
  { who, twice, second }: Attacks,
  scenarioWith: (attacker: Combatant) => KillTeamScenario,
): KillTeamScenario[] {
  const first = scenarioWith(who);
  if (!second) return [twice ? { ...first, rounds: 2 } : first];
  const forDamage: KillTeamScenario =
    first.play?.objective === 'kill' ? { ...first, play: { ...first.play, objective: 'damage' } } : first;
  return [forDamage, scenarioWith(second)];
}
