import { InputError } from '../../base/errors';
import type { Roster } from '../../games/roster';
import { readArmyRoster } from '../../games/warhammer-40k/import/roster';
import { EXPORT_ADVICE, gameName, KILL_TEAM, WARHAMMER_10, WARHAMMER_11 } from '../../import/game-system';
import { readKillTeamRoster } from '../../games/kill-team/import/roster';
import { descend, profilesOf, topSelections, type Branch } from '../../import/selections';
import { ForeignFile, type Warn } from '../../import/source';

type GameReader = (name: string, selections: Branch[], warn: Warn) => Roster;

/** By game system id. */
const GAMES = new Map<string, GameReader>([
  [KILL_TEAM, readKillTeamRoster],
  [WARHAMMER_10, (...file) => readArmyRoster(10, ...file)],
  [WARHAMMER_11, (...file) => readArmyRoster(11, ...file)],
]);

/** A roster from New Recruit or BattleScribe. */
export function readRosterTree(root: Branch, warn: Warn): Roster {
  const system = root.get('gameSystemId');
  const read = GAMES.get(system);
  if (!read) {
    const game = gameName(system, root.get('gameSystemName') || undefined);
    const known = [...GAMES.keys()].map((id) => gameName(id)).join(', ');
    throw new ForeignFile(`made for ${game}; Critmap reads the rosters of ${known}`);
  }
  const selections = topSelections(root);
  if (selections.length === 0) throw new InputError('the roster is empty; add to it and export it again');
  if (!descend(selections, 'selections').some((selection) => profilesOf(selection).length > 0))
    throw new InputError(`holds names but no stats; ${EXPORT_ADVICE}`);
  return read(root.get('name').slice(0, 200) || 'Roster', selections, warn);
}
