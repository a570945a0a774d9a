/** Reads the lines under a unit as its models, wargear and enhancement. The datasheet's names tell which is which. */
import { maxBy } from '../../../base/lists';
import type { Datasheet, Enhancement } from '../library/datasheet';
import type { ListedUnit } from '../library/listed';
import { nameKey } from '../library/names';
import { costless, countedOf, labelledOf, type Line } from './lines';
import { likeness } from './near';
import type { Entry } from './parse';
import { comesWith, stemOf, vocabularyOf, type Kind } from './vocabulary';
import { WORDS } from './words';

export interface Contents extends Required<Pick<ListedUnit, 'models' | 'wargear'>> {
  /** As the list names them. */
  enhancements: string[];
}

/** How like a model's name an unknown one must be, to be taken for a model. */
const MODEL_LIKENESS = 0.6;

export const enhancementKey = (name: string): string => nameKey(name.replace(/ ?\(.*\)$/, ''));

/** The parts between commas and "and"s that are outside brackets, with each separator between its two. */
const partsOf = (text: string): string[] => text.split(/( ?, (?:and )?| and )(?![^(]*\))/);

/** `rename` gives the name that the user picked for one of the list's. */
export function contentsOf(
  entry: Entry,
  datasheet: Datasheet,
  enhancements: Enhancement[],
  rename: (name: string) => string,
): Contents {
  const names = vocabularyOf(datasheet, enhancements);
  const kinds = new Map(names.map(([name, kind]) => [nameKey(name), kind]));
  const kindOf = (name: string): Kind | undefined => kinds.get(nameKey(rename(name)));
  const isKnown = (text: string): boolean => !!(kindOf(text) ?? kindOf(countedOf(text).name));
  const contents: Contents = { models: [], wargear: [], enhancements: [] };
  let modelDepth = Infinity;

  /** "Gun and claws (Gun, Claws)" is one item. */
  const isItem = (text: string): boolean => isKnown(text) || /^[^,(]+ \([^()]+\)$/.test(text);

  /** A name may hold a comma or an "and", so the longest run of parts that is a name is taken first. */
  function itemsOf(text: string): string[] {
    const parts = partsOf(text);
    const items: string[] = [];
    for (let from = 0, to; from < parts.length; from = to + 1) {
      to = parts.length;
      while (to > from + 1 && !isItem(parts.slice(from, to).join(''))) to -= 2;
      // Nor is an unknown name cut at its "and".
      if (!isKnown(parts.slice(from, to).join(''))) while (parts[to] === ' and ' && !isKnown(parts[to + 1])) to += 2;
      items.push(parts.slice(from, to).join(''));
    }
    return items.filter(Boolean);
  }

  /** Adds wargear that each of `bearers` models has to the latest model, or else to the unit. */
  function addGear(text: string, bearers: number): void {
    for (const item of itemsOf(text)) {
      const kind = kindOf(item);
      const { count, name } = countedOf(item);
      // "2 rifles (2x Rifle)" says one thing twice.
      const [, outer, inner] = (!isKnown(item) && /^(.+?) \((.+)\)$/.exec(item)) || [];
      if (WORDS.warlord.test(name) || kind === 'model' || kind === 'implied') continue;
      if (inner && itemsOf(inner).every(isKnown)) addGear(inner, bearers * Number(/^(\d+)x /.exec(outer)?.[1] ?? 1));
      else if (inner && isKnown(outer)) addGear(outer, bearers);
      else if (count !== undefined && !kind) addGear(name, bearers * count);
      else if (kind === 'enhancement') contents.enhancements.push(item);
      else (contents.models.at(-1) ?? contents).wargear!.push({ name: rename(item), count: bearers });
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

  function seemsModel(name: string, count: number, { depth }: Line, next?: Line): boolean {
    // Some catalogues name a model after its weapons, as they do its leader's choice of the same.
    const key = nameKey(name);
    const isEither = ['model', 'wargear'].every((kind) =>
      names.some((each) => each[1] === kind && nameKey(each[0]) === key),
    );
    if (isEither) return depth === undefined ? count > 1 : depth <= modelDepth && (next?.depth ?? -1) > depth;
    if (kindOf(name)) return kindOf(name) === 'model';
    const holdsNext = depth !== undefined && (next?.depth ?? -1) > depth;
    if (itemsOf(name).some(isKnown)) return holdsNext && count > 1 && depth <= modelDepth;
    if (holdsNext) return true;
    if ((depth ?? 0) > modelDepth) return false;
    const [like, kind] = maxBy(names, ([each]) => likeness(name, stemOf(each)))!;
    return /^\d+ with /.test(next?.text ?? '') || (kind === 'model' && likeness(name, stemOf(like)) >= MODEL_LIKENESS);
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
    if ([text, value].some((each) => kindOf(each) === 'implied')) return;
    if (/^\d+ with /i.test(text)) addLoadouts(text, 1);
    else if (label && !kindOf(name)) {
      const isEnhancement = WORDS.enhancement.test(label) || kinds.get(enhancementKey(value)) === 'enhancement';
      if (!count && !kindOf(label) && isEnhancement) return void contents.enhancements.push(value);
      if (count || kindOf(label) === 'model') addModel(label, count);
      addLoadouts(value, count ?? 1);
    } else if (cut) {
      addModel(cut[0], count);
      addGear(cut[1], count);
    } else if (!WORDS.warlord.test(name) && seemsModel(name, count ?? 1, line, next)) {
      addModel(name, count);
      modelDepth = line.depth ?? Infinity;
    } else if (text !== line.text && !itemsOf(text).some(isKnown)) contents.enhancements.push(text);
    else addGear(text, 1);
  }

  addLoadouts(costless(entry.rest), entry.count ?? 1);
  entry.lines.forEach((line, i) => addLine(line, entry.lines[i + 1]));
  // New Recruit prints a drone's gun twice, so its count is left to the drone.
  for (const holder of [contents, ...contents.models]) {
    const beside = holder.wargear!.map(({ name }) => name);
    holder.wargear = holder.wargear!.filter(({ name }) => !comesWith(datasheet, name, beside));
  }
  return contents;
}
