import { check, parseJson } from '../../../base/check';
import { InputError } from '../../../base/errors';
import { getAt } from '../../../base/paths';
import { PACK_FORMAT, PACK_VERSION, packSchema, type Pack } from './schema';

export const writePack = (pack: Pack): string => `${JSON.stringify(pack, null, 2)}\n`;

/** Throws an InputError that gives the cause. */
export function readPack(text: string): Pack {
  const file = parseJson(text);
  if (getAt(file, 'format') !== PACK_FORMAT)
    throw new InputError('not a pack of team rules; make one with "Export pack" on the Rosters screen');
  const version = Number(getAt(file, 'version'));
  if (version > PACK_VERSION)
    throw new InputError(
      `a version ${version} pack, from a newer Critmap; this one reads version ${PACK_VERSION}, so update it`,
    );
  const pack = check(packSchema, file, 'the pack');
  // A misspelt name would silently turn the rule off.
  for (const { name, of = [] } of pack.entries) {
    const stranger = of.find((holder) => !pack.operatives.some((operative) => operative.name === holder));
    if (stranger) throw new InputError(`"${name}" is of "${stranger}", who is not among the pack's operatives`);
  }
  return pack;
}
