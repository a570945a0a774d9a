import { ROLES_IN } from '../effects/edits';
import { NO_PLAY, resolveEffects, upFrontOf } from '../engine/resolve-effects';
import { woundsLeftOf, type KillTeamScenario, type Stance } from '../schema';
import type { ResolvedOperative } from '../engine/resolved-operative';

const SIDES = ['attacker', 'defender'] as const;
const AIMS: Record<Exclude<Stance, 'duel'>, string> = {
  aggressive: 'is aggressive, so its best line deals the most damage, even at the cost of its life',
  defensive: 'is defensive, so its best line takes the least damage, even if it could kill',
  strike: 'always strikes, so it is offered no blocks',
};

/** What was settled before the first die: the stances, and which optional effects best play takes to get `played`. */
export function groundRulesOf(scenario: KillTeamScenario, played: ResolvedOperative[]): string[] {
  const { attacker, defender, action, play = NO_PLAY } = scenario;
  const left = SIDES.map((who) => woundsLeftOf(scenario[who], who));
  const pairings = resolveEffects(
    attacker,
    defender,
    action === 'shoot' ? 'shooting' : 'fighting',
    play,
    left[0],
    left[1],
  );
  const at = pairings.flat().findIndex((sides) => sides.every((side, who) => side === played[who]));
  const taken = [Math.floor(at / pairings[0].length), at % pairings[0].length];
  return SIDES.flatMap((who, side) => {
    const stance = action === 'fight' ? (play[`${who}Stance`] ?? 'duel') : 'duel';
    return [
      ...(stance === 'duel' ? [] : [`The ${who} ${AIMS[stance]}. Its stance is under Play.`]),
      ...upFrontOf(scenario[who], ROLES_IN[action][side]).map(
        ({ name }, bit) => `Before any roll, the ${who} ${taken[side] & (1 << bit) ? 'uses' : 'declines'} ${name}.`,
      ),
    ];
  });
}
