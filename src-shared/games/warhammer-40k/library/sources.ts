/** The options of a datasheet that the names in a list may stand for. */
import { countIn } from '../import/weapons';
import { nameKey, wordsOf } from './names';
import { isModel, under, type Slot } from './options';

/** A named thing: the options that give it, and how many of it each one gives. */
export interface Named {
  name: string;
  sources: Map<Slot, number>;
}

export const isGear = (slot: Slot): boolean => slot.option.kind === 'upgrade' && !isModel(slot) && !!slot.parent;

/** The names that an option's own wargear goes by. "2 Rifles" is one of itself, and two of "Rifle". */
function gearNamesOf(slot: Slot): [name: string, count: number][] {
  const { name, rows = [] } = slot.option;
  const own = rows.filter(({ type, stats }) => 'AP' in stats || (isGear(slot) && type !== 'Unit' && type !== 'Rule'));
  // Without the mode of "➤ Rifle - aimed", or the note of "Banner (Aura)".
  const names = own.map((row) => row.name.replace(/^➤\s*|\s[-–—]\s.*|\s\(.*/g, ''));
  const all = [
    ...names,
    ...own.map((row) => row.name).filter((each) => each.endsWith(')')),
    ...(isGear(slot) ? [name] : []),
  ];
  return all.map((each) => [each, countIn(name, each)]);
}

/** All the wargear, by each name's key. Where an option and what it holds share a name, it is the one that is held. */
export function gearOf(slots: Slot[]): Map<string, Named> {
  const gear = new Map<string, Named>();
  for (const slot of slots.toReversed()) {
    for (const [name, count] of gearNamesOf(slot)) {
      const named: Named = gear.get(nameKey(name)) ?? { name, sources: new Map() };
      if (!under(slot).some((held) => named.sources.has(held))) named.sources.set(slot, count);
      gear.set(nameKey(name), named);
    }
  }
  return gear;
}

const stemOf = (name: string): string => name.replace(/\s(w\/|with\s|[-–—]\s|\().*/i, '');
const hasWords = (name: string, part: string): boolean => wordsOf(part).every((word) => wordsOf(name).includes(word));

/** A list often has one name, "Gunner", for models that the catalogue tells apart by their wargear, "Gunner w/ rifle". */
export function modelsNamed(name: string, models: Slot[]): Slot[] {
  const is = (other: string): boolean => nameKey(other) === nameKey(name);
  const tests: ((option: Slot['option']) => boolean)[] = [
    (option) => is(option.name) || is(stemOf(option.name)),
    (option) => !!option.rows?.some((row) => row.type === 'Unit' && is(row.name)),
    (option) => nameKey(stemOf(option.name)) === nameKey(stemOf(name)),
    (option) => hasWords(stemOf(option.name), name) || hasWords(stemOf(name), stemOf(option.name)),
  ];
  return tests.map((test) => models.filter(({ option }) => test(option))).find(({ length }) => length > 0) ?? [];
}
