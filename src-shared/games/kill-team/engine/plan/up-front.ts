import type { KillTeamScenario } from '../../schema';
import type { AttackState } from '../../state';
import { fightersAtRoll } from '../fight/fight';
import { resolveEffects, type Pair, type Pairings } from '../resolve-effects';

const pairingsIn = (scenario: KillTeamScenario, state: AttackState): Pairings =>
  scenario.action === 'fight'
    ? fightersAtRoll(scenario, state, true)
    : resolveEffects(scenario, state, { tracking: true });

/** Whether an operative spends a limited rule under every up-front option, whatever is rolled. */
export const isAlwaysSpent = (pairings: Pairings, who: number, id: string): boolean =>
  pairings.flat().every((pair) => pair[who].limits.some((each, i) => each === id && pair[who].spendsAtOnce & (1 << i)));

/** The limited team rules that one operative would spend merely by having them in force. */
function inForce(scenario: KillTeamScenario, pairings: Pairings, who: number): { id: string; name: string }[] {
  const { teamRules = [] } = who ? scenario.defender : scenario.attacker;
  return teamRules.filter(({ id, limit }) => limit && isAlwaysSpent(pairings, who, id));
}

/**
 * The two sides of an attack for each of the attacker's up-front options, and then the defender's. Unlike a lone attack,
 * one in a plan may also keep a limited rule for later, though it is in force.
 */
export function sidesIn(scenario: KillTeamScenario, state: AttackState): Pairings {
  const usual = pairingsIn(scenario, state);
  const rules = [0, 1].map((who) => inForce(scenario, usual, who));
  if (!rules.flat().length) return usual;
  // Keeping comes first, so that a tie keeps.
  const [mine, theirs] = rules.map((own) =>
    own.reduce<string[][]>((sets, { id }) => [...sets.map((set) => [...set, id]), ...sets], [[]]),
  );
  const keeping = (kept: string[][]): Pairings => {
    const [a, b] = state.map((own, who) => ({
      ...own,
      used: { ...own.used, ...Object.fromEntries(kept[who].map((id) => [id, Infinity])) },
    }));
    const told = (pair: Pair): Pair =>
      pair.map((side, who) => ({
        ...side,
        upFront: [...side.upFront, ...rules[who].map(({ id, name }) => ({ name, taken: !kept[who].includes(id) }))],
      })) as Pair;
    return pairingsIn(scenario, [a, b]).map((answers) => answers.map(told));
  };
  return mine.flatMap((kept) => {
    const byAnswer = theirs.map((answer) => keeping([kept, answer]));
    // Damage before the roll can kill, and then leaves a single option.
    const options = Math.max(...byAnswer.map(({ length }) => length));
    return Array.from({ length: options }, (_, option) =>
      byAnswer.flatMap((pairings) => pairings[option] ?? pairings[0]),
    );
  });
}
