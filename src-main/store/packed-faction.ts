import { hash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { FactionSummary } from '@shared/analysis/rosters/library';
import type { Faction } from '@shared/games/warhammer-40k/library/datasheet';

/** A faction as it is stored and passed between threads. As objects, the whole library would stall main as it crossed. */
export interface PackedFaction extends FactionSummary {
  digest: string;
  /** Its JSON, gzipped. */
  body: Uint8Array;
}

export function pack(faction: Faction): PackedFaction {
  const { id, name, revision, datasheets, missing } = faction;
  const json = JSON.stringify(faction);
  const body = gzipSync(json, { level: 3 });
  return { id, name, revision, datasheets: datasheets.length, missing, digest: hash('sha256', json), body };
}

export const unpack = (body: Uint8Array): Faction => JSON.parse(gunzipSync(body).toString());
