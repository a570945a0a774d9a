import { InputError } from '../../base/errors';
import { type Roster, GAME_ROSTERS } from '../../games/roster';
import { EXPORT_ADVICE, gameName, systemOf } from '../../import/game-system';
import { descend, profilesOf, topSelections, type Branch } from '../../import/selections';
import { ForeignFile, type Warn } from '../../import/source';

/** By game system id. */
const READERS = new Map(GAME_ROSTERS.flatMap(({ readers }) => Object.entries(readers.systems)));

/** A roster that was exported without its profiles. */
export class NoStats extends InputError {
  constructor(readonly roster: Branch) {
    super(`holds names but no stats; ${EXPORT_ADVICE}`);
  }
}

/** A roster from New Recruit or BattleScribe. */
export function readRosterTree(root: Branch, warn: Warn): Roster {
  const system = systemOf(root.get('gameSystemId'), root.get('gameSystemName'));
  const read = READERS.get(system);
  if (!read) {
    const game = gameName(system, root.get('gameSystemName') || undefined);
    const known = [...READERS.keys()].map((id) => gameName(id)).join(', ');
    throw new ForeignFile(`made for ${game}; Critmap reads the rosters of ${known}`);
  }
  const selections = topSelections(root);
  if (selections.length === 0) throw new InputError('the roster is empty; add to it and export it again');
  if (!descend(selections, 'selections').some((selection) => profilesOf(selection).length > 0)) throw new NoStats(root);
  return read(root.get('name').slice(0, 200) || 'Roster', selections, warn, descend(root.items('forces'), 'forces'));
}
