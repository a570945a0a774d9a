/** Which faction a list is of, and which datasheet each of its names stands for. */
import { InputError } from '../../../base/errors';
import { groupBy, maxBy, sum, unique } from '../../../base/lists';
import { firstFew, listed } from '../../../base/words';
import type { Warn } from '../../../import/source';
import { withAllies, type Datasheet, type Enhancement, type Faction } from '../library/datasheet';
import { nameKey, wordsOf } from '../library/names';
import { nearest } from './near';
import type { ArmyList } from './parse';

export const HOW_TO_GET =
  'choose "Get all armies" or import BSData\'s 40k catalogues in the app, or give the command --data PATH';

/** "Necrons", of "Xenos - Necrons". */
export const shortName = (name: string): string => name.split(' - ').findLast((part) => part !== 'Library') ?? name;

/** Word order differs between languages. */
const factionKey = (name: string): string => wordsOf(name).sort().join(' ');

const byName = (factions: Faction[]): Map<string, Datasheet[]> =>
  groupBy(
    factions.flatMap(({ datasheets }) => datasheets.toSorted((a, b) => Number(!!a.legends) - Number(!!b.legends))),
    ({ name }) => nameKey(name),
  );

/** The faction that the list names. If it names none of them, that which has most of its units. */
export function factionOf({ header, entries }: ArmyList, all: Faction[], warn: Warn): Faction {
  const parts = header.flatMap((line) => line.split(/ - |[:()[\]]/)).map(factionKey);
  const mention = (name: string): number => parts.lastIndexOf(factionKey(shortName(name))) + 1;
  const keys = entries.map(({ name }) => nameKey(name));
  const held = new Map(all.map((each) => [each, new Set(each.datasheets.map(({ name }) => nameKey(name)))]));
  const found = (factions: Faction[]): number =>
    sum(keys.map((key) => Number(factions.some((each) => held.get(each)!.has(key)))));
  const armies = all.filter(({ library }) => !library).sort((a, b) => b.edition - a.edition);

  // A chapter is named after the Space Marines, and a title may name an enemy.
  const named = armies.filter(({ name }) => mention(name));
  const best = maxBy(named, (each) => found(withAllies(each, all)) * (parts.length + 1) + mention(each.name));
  if (best) return best;

  const missing = all.flatMap((each) => each.missing).find(mention);
  if (missing) throw new InputError(`its catalogue, ${missing}, is missing; ${HOW_TO_GET}`);
  const guess = maxBy(armies, (each) => found(withAllies(each, all)) * (keys.length + 1) + found([each]));
  if (!guess || found(withAllies(guess, all)) * 2 <= keys.length) {
    const lost = unique(entries.map(({ name }) => name));
    throw new InputError(
      `no catalogue has most of its units (${firstFew(lost, 3)}), so its faction's may be missing; ${HOW_TO_GET}`,
    );
  }
  warn(
    `it names no faction that has a catalogue here, so it is read as ${shortName(guess.name)}, which has most of its units`,
  );
  return guess;
}

/** What a faction's lists may name. */
export interface Shelf {
  enhancements: Enhancement[];
  /** Why a unit may not be there, if a catalogue is missing. */
  lack?: string;
  datasheet(name: string, warn: Warn): Datasheet | undefined;
  /** Names that `datasheet` finds. */
  near(name: string): string[];
}

export function shelfOf(faction: Faction, all: Faction[], header: string[]): Shelf {
  const allies = withAllies(faction, all);
  const own = byName(allies);
  const missing = unique(faction.missing);
  /** Some builders put the faction's name before a unit's. */
  const prefix = new RegExp(`^${nameKey(shortName(faction.name))}`);
  const others = all.filter((each) => each.edition === faction.edition && !allies.includes(each));
  const foreign = others.flatMap(({ name: owner, datasheets }) =>
    datasheets.map((datasheet) => ({
      datasheet,
      key: nameKey(datasheet.name),
      label: `${datasheet.name} (${shortName(owner)})`,
    })),
  );
  const namesakes = (name: string, key = nameKey(name)): typeof foreign => foreign.filter((each) => each.key === key);
  const isChosen = ({ detachment }: Enhancement): number =>
    Number(!!detachment && header.some((line) => nameKey(line).includes(nameKey(detachment))));
  return {
    enhancements: allies.flatMap(({ enhancements }) => enhancements).sort((a, b) => isChosen(b) - isChosen(a)),
    ...(missing.length && {
      lack: `${listed(missing)} ${missing.length > 1 ? 'are' : 'is'} missing from the catalogues`,
    }),
    datasheet(name, warn) {
      const key = nameKey(name);
      const found =
        (own.get(key) ?? own.get(key.replace(prefix, '')))?.[0] ??
        foreign.find(({ label }) => label === name)?.datasheet;
      if (found) return found;
      // Factions give one name to different stats, so a namesake will not do for a datasheet that may be missing.
      const elsewhere = namesakes(name);
      if (missing.length || unique(elsewhere.map(({ datasheet }) => datasheet.id)).length !== 1) return undefined;
      warn(`not a datasheet of ${shortName(faction.name)}; used ${elsewhere[0].label}`);
      return elsewhere[0].datasheet;
    },
    near: (name) => [
      ...namesakes(name).map(({ label }) => label),
      ...nearest(
        name,
        [...own.values()].map(([first]) => first.name),
      ),
    ],
  };
}
