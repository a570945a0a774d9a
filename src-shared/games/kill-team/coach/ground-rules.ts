import type { UpFrontChoice } from '../engine';
import type { KillTeamScenario, Stance } from '../schema';

const SIDES = ['attacker', 'defender'] as const;
const AIMS: Record<Exclude<Stance, 'duel'>, string> = {
  aggressive: 'is aggressive, so its best line deals the most damage, even at the cost of its life',
  defensive: 'is defensive, so its best line takes the least damage, even if it could kill',
  strike: 'always strikes, so it is offered no blocks',
};

/** What was settled before the first die: who re-rolls first, the stances, and which optional effects best play takes. */
export function groundRulesOf({ action, play }: KillTeamScenario, choices: UpFrontChoice[][]): string[] {
  const first = action === 'fight' && SIDES.find((who) => who === play?.initiative);
  const order = first ? [`Both roll at once, then take turns to re-roll one die or pass, the ${first} first.`] : [];
  const sides = SIDES.flatMap((who, side) => {
    const stance = action === 'fight' ? (play?.[`${who}Stance`] ?? 'duel') : 'duel';
    return [
      ...(stance === 'duel' ? [] : [`The ${who} ${AIMS[stance]}. Its stance is under Play.`]),
      ...choices[side].map(({ name, taken }) => `Before any roll, the ${who} ${taken ? 'uses' : 'declines'} ${name}.`),
    ];
  });
  return [...order, ...sides];
}
