/** Reads the lines under a unit as its models, wargear and enhancement. The datasheet's names tell which is which. */
import { maxBy } from '../../../base/lists';
import type { Datasheet, Enhancement } from '../library/datasheet';
import type { ListedGear, ListedUnit } from '../library/listed';
import { nameKey } from '../library/names';
import { isGroup, slotsOf, under, type Slot } from '../library/options';
import { costless, countedOf, labelledOf, type Line } from './lines';
import { likeness } from './near';
import type { Entry } from './parse';
import { WORDS } from './words';

export interface Contents extends Required<Pick<ListedUnit, 'models' | 'wargear'>> {
  /** As the list names them. */
  enhancements: string[];
}

/** `mix` is a choice of models, such as "1 pike and 7 swords", whose models the list goes on to name. */
type Kind = 'model' | 'wargear' | 'mix' | 'enhancement';

/** How like a model's name an unknown one must be, to be taken for a model. */
const MODEL_LIKENESS = 0.6;

export const enhancementKey = (name: string): string => nameKey(name.replace(/ ?\(.*\)$/, ''));

function namesOf({ entry, name }: Datasheet, enhancements: Enhancement[]): [string, Kind][] {
  const isModel = ({ option }: Slot): boolean =>
    option.kind === 'model' || !!option.rows?.some(({ type }) => type === 'Unit');
  const slots = slotsOf(entry).filter((slot) => !isGroup(slot));
  const kindOf = (slot: Slot): Kind =>
    !slot.parent || isModel(slot) ? 'model' : under(slot).some(isModel) ? 'mix' : 'wargear';
  // Of two that share a name, the later stands.
  return [
    ...enhancements.map((each): [string, Kind] => [each.name, 'enhancement']),
    ...slots
      .filter(isModel)
      .map(({ option }): [string, Kind] => [option.name.replace(/ (w\/|with |\().*/, ''), 'model']),
    ...slots
      .flatMap(({ option }) => option.rows ?? [])
      .flatMap(({ name, type }): [string, Kind][] =>
        type === 'Unit' ? [[name, 'model']] : /Weapons$/.test(type) ? [[name, 'wargear']] : [],
      ),
    ...slots.map((slot): [string, Kind] => [slot.option.name, kindOf(slot)]),
    [name, 'model'],
  ];
}

/** The parts between commas and "and"s that are outside brackets, with each separator between its two. */
const partsOf = (text: string): string[] => text.split(/( ?, (?:and )?| and )(?![^(]*\))/);

/** `rename` gives the name that the user picked for one of the list's. */
export function contentsOf(
  entry: Entry,
  datasheet: Datasheet,
  enhancements: Enhancement[],
  rename: (name: string) => string,
): Contents {
  const names = namesOf(datasheet, enhancements);
  const kinds = new Map(names.map(([name, kind]) => [nameKey(name), kind]));
  const kindOf = (name: string): Kind | undefined => kinds.get(nameKey(rename(name)));
  const isKnown = (text: string): boolean => !!(kindOf(text) ?? kindOf(countedOf(text).name));
  const contents: Contents = { models: [], wargear: [], enhancements: [] };

  /** A name may hold a comma or an "and", so the longest run of parts that is a name is taken first. */
  function itemsOf(text: string): string[] {
    const parts = partsOf(text);
    const items: string[] = [];
    for (let from = 0, to; from < parts.length; from = to + 1) {
      to = parts.length;
      while (to > from + 1 && !isKnown(parts.slice(from, to).join(''))) to -= 2;
      // Nor is an unknown name cut at its "and".
      if (!isKnown(parts.slice(from, to).join(''))) while (parts[to] === ' and ' && !isKnown(parts[to + 1])) to += 2;
      items.push(parts.slice(from, to).join(''));
    }
    return items.filter(Boolean);
  }

  /** Adds wargear that each of `bearers` models has to the latest model, or else to the unit. */
  function addGear(text: string, bearers: number): void {
    for (const item of itemsOf(text)) {
      const { count = 1, name } = kindOf(item) ? { name: item, count: 1 } : countedOf(item);
      const [, outer, inner] = (!kindOf(name) && /^(.+?) \((.+)\)$/.exec(name)) || [];
      const held: ListedGear[] = contents.models.at(-1)?.wargear ?? contents.wargear;
      const twin = held.find((each) => each.name === rename(name));
      if (WORDS.warlord.test(name) || kindOf(name) === 'model' || kindOf(name) === 'mix') continue;
      if (kindOf(outer ?? name) === 'enhancement') contents.enhancements.push(name);
      else if (inner) addGear(kindOf(outer) ? `${outer}, ${inner}` : inner, bearers * count);
      else if (twin) twin.count! += bearers * count;
      else held.push({ name: rename(name), count: bearers * count });
    }
  }

  /** "5 with Pike, Pistol" is for each of five. Otherwise it is for each of `bearers`, unless every count is a total. */
  function addLoadouts(text: string, bearers: number): void {
    for (const loadout of text.split(/, (?=\d+ with )/)) {
      const [, count, gear] = /^(\d{1,3}) with (.+)$/i.exec(loadout) ?? [];
      const areTotals = itemsOf(loadout).every((item) => (countedOf(item).count ?? 1) % bearers === 0);
      addGear(gear ?? loadout, count ? Number(count) : areTotals ? 1 : bearers);
    }
  }

  function addModel(name: string, count = 1): void {
    contents.models.push({ name: rename(name), count, wargear: [] });
  }

  function seemsModel(name: string, { depth }: Line, next?: Line): boolean {
    if (kindOf(name) || itemsOf(name).some(isKnown)) return kindOf(name) === 'model';
    if (depth !== undefined && (next?.depth ?? -1) > depth) return true;
    const [like, kind] = maxBy(names, ([each]) => likeness(name, each))!;
    return /^\d+ with /.test(next?.text ?? '') || (kind === 'model' && likeness(name, like) >= MODEL_LIKENESS);
  }

  /** "2 Wardens with Pike and Pistol". The model's own name may hold a "with". */
  function cutAtWith(text: string): [string, string] | undefined {
    const cuts = [...text.matchAll(/ with /g)].map(({ index }): [string, string] => [
      text.slice(0, index),
      text.slice(index + 6),
    ]);
    return (
      cuts.findLast(([model, gear]) => kindOf(model) && itemsOf(gear).some(isKnown)) ??
      cuts.find(([, gear]) => itemsOf(gear).some(isKnown))
    );
  }

  function addLine(line: Line, next?: Line): void {
    const text = costless(line.text);
    const { count, name } = countedOf(text);
    const { label, value = '' } = labelledOf(name) ?? {};
    const cut = count && !kindOf(name) && cutAtWith(name);
    if ([text, name, value].some((each) => kindOf(each) === 'mix')) return;
    if (/^\d+ with /i.test(text)) addLoadouts(text, 1);
    else if (label && !kindOf(name)) {
      const isEnhancement = WORDS.enhancement.test(label) || kinds.get(enhancementKey(value)) === 'enhancement';
      if (!count && !kindOf(label) && isEnhancement) return void contents.enhancements.push(value);
      if (count || kindOf(label) === 'model') addModel(label, count);
      addLoadouts(value, count ?? 1);
    } else if (cut) {
      addModel(cut[0], count);
      addGear(cut[1], count);
    } else if (!WORDS.warlord.test(name) && seemsModel(name, line, next)) addModel(name, count);
    else if (text !== line.text && !itemsOf(text).some(isKnown)) contents.enhancements.push(text);
    else addGear(text, 1);
  }

  addLoadouts(costless(entry.rest), entry.count ?? 1);
  entry.lines.forEach((line, i) => addLine(line, entry.lines[i + 1]));
  return contents;
}
