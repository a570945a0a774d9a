// What the 40k commands share.
import { InputError } from '@shared/base/errors';
import type { Faction } from '@shared/games/warhammer-40k/library/datasheet';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import { readWithFactions } from './data';
import type { DataOptions, OutputOptions } from './options';
import { warn } from './print';

export interface AttackOptions extends OutputOptions, DataOptions {
  action: string;
  cover?: boolean;
  halfRange?: boolean;
  charged?: boolean;
  stationary?: boolean;
  reading?: string;
  limited: boolean;
  bare?: boolean;
}

export interface Armies {
  armies: Army[];
  factions: Faction[];
}

export async function armiesIn(paths: string[], library: Faction[]): Promise<Armies> {
  const { rosters, factions = [], warnings, failed = 0 } = await readWithFactions(paths, library);
  // A datasheet that gives no unit is named in the ranking.
  warn(rosters.length ? warnings : warnings.slice(0, failed));
  const armies = rosters.filter((roster) => roster.game === 'warhammer-40k');
  if (!armies.length && !factions.length) throw new InputError(`${paths.join(', ')} holds no Warhammer 40,000 army`);
  return { armies, factions };
}

/** The `action` and `switches` of a question, still to be checked. */
export function attackFrom(options: AttackOptions): object {
  const { action, cover, halfRange, charged, stationary, reading, limited, bare } = options;
  const warhammer = { situation: { cover, halfRange, charged, stationary }, play: { reading }, bare };
  return { action, switches: { warhammer, noLimited: !limited } };
}
