import { groupBy, sum, unique } from '../../../base/lists';
import type { Datasheet } from './datasheet';
import { nearest } from '../lists/near';
import { nameKey, wordsOf } from './names';
import { isGroup, isModel, slotsOf, under, type Slot } from './options';

/** So many in all, not for each model. Without a count, each model that it is listed under has one. */
export interface ListedGear {
  name: string;
  count?: number;
}

export interface ListedModel {
  name: string;
  count: number;
  wargear?: ListedGear[];
}

/** What a list says of a unit's models and wargear. Where it names no wargear, the models have their default wargear. */
export interface Listed {
  /** A line that turns out to name wargear is taken as wargear, so a reader need not tell the two apart. */
  models?: ListedModel[];
  /** How many models, for a list that does not name them. */
  size?: number;
  /** What is not listed under a model. A line that turns out to name a model is taken as one. */
  wargear?: ListedGear[];
}

/** A name that the datasheet does not have, and those that it has, likeliest first. */
export interface NotFound {
  kind: 'model' | 'wargear';
  name: string;
  near: string[];
}

/** The options that give a named thing, and how many of it each one gives. */
export type Sources = Map<Slot, number>;

/** A count to meet: exactly or at least, even against the catalogue's limits; or, if `soft`, only within them. */
export interface Want {
  name: string;
  sources: Sources;
  count: number;
  kind: 'firm' | 'least' | 'soft';
}

/** A list's lines in a datasheet's terms. */
export interface Wanted {
  size?: number;
  wants: Want[];
  /** The wargear that the list would have named if the unit had it. */
  unnamed: Slot[];
  notFound: NotFound[];
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];
const COUNTED = new RegExp(`^(\\d+|${NUMBERS.join('|')}) ?x? (.+)`, 'i');
/** "Gunner w/ rifle", "Banner (Aura)" and "➤ Rifle - aimed" are each also known by their first words. */
const stemOf = (name: string): string => name.replace(/^➤\s*/, '').replace(/\s(w\/|with\s|[-–—]\s|\().*/i, '');

/** The names that an option's own wargear goes by, and how many of each it is. "2 Rifles" is two of "Rifle". */
function gearNamesOf(slot: Slot): [name: string, count: number][] {
  const { name, kind, rows = [] } = slot.option;
  const isGear = kind === 'upgrade' && !isModel(slot) && !!slot.parent;
  const [, number = '1', plain = name] = (isGear && COUNTED.exec(name)) || [];
  const count = Number(number) || NUMBERS.indexOf(number.toLowerCase()) + 1;
  const own = rows.filter(({ type, stats }) => 'AP' in stats || (isGear && type !== 'Unit' && type !== 'Rule'));
  const names = own.flatMap((row) => [row.name.replace(/^➤\s*/, '').replace(/\s[-–—]\s.*|\s\(.*/, '')]);
  const counted = [...names, ...(isGear ? [plain] : [])].map((each): [string, number] => [each, count]);
  return isGear ? [...counted, [name, 1]] : counted;
}

/** By each name's key. Where an option and what it holds share a name, it is the one that is held. */
function gearOf(slots: Slot[]): Map<string, Want> {
  const gear = new Map<string, Want>();
  for (const slot of slots.toReversed()) {
    for (const [name, count] of gearNamesOf(slot)) {
      const want = gear.get(nameKey(name)) ?? { name, sources: new Map(), count: 0, kind: 'firm' };
      if (!under(slot).some((held) => want.sources.has(held))) want.sources.set(slot, count);
      gear.set(nameKey(name), want);
    }
  }
  return gear;
}

const hasWords = (name: string, part: string): boolean => wordsOf(part).every((word) => wordsOf(name).includes(word));

/** A list often has one name for models that the catalogue tells apart by their wargear. */
function modelsNamed(name: string, models: Slot[], loosely: boolean): Slot[] {
  const is = (other: string): boolean => nameKey(other) === nameKey(name);
  const tests: ((option: Slot['option']) => boolean)[] = [
    (option) => is(option.name) || is(stemOf(option.name)),
    (option) => !!option.rows?.some((row) => row.type === 'Unit' && is(row.name)),
    (option) => loosely && nameKey(stemOf(option.name)) === nameKey(stemOf(name)),
    (option) => loosely && (hasWords(stemOf(option.name), name) || hasWords(stemOf(name), stemOf(option.name))),
  ];
  return tests.map((test) => models.filter(({ option }) => test(option))).find(({ length }) => length > 0) ?? [];
}

/** Sorts a list's lines into models and wargear, by the names that the datasheet has. */
function sorted(
  { models = [], wargear = [] }: Listed,
  isBody: (name: string, loosely: boolean) => boolean,
  isGear: (name: string) => boolean,
): { bodies: ListedModel[]; loose: ListedGear[] } {
  const bodies: ListedModel[] = [];
  const loose: ListedGear[] = [];
  const holdsGear = models.some((line) => !line.wargear?.length && isGear(line.name));
  const holdsModels = models.some(({ name }) => isBody(name, false));
  for (const line of models) {
    const { name, wargear: held = [] } = line;
    // A name that is not known is of the same kind as those beside it.
    const isModelLine = isGear(name)
      ? isBody(name, false) && (held.length > 0 || !holdsGear)
      : held.length > 0 || isBody(name, !holdsGear) || (holdsModels && !holdsGear);
    if (isModelLine) bodies.push(line);
    else loose.push(line, ...held);
  }
  for (const line of wargear) {
    if (!isGear(line.name) && isBody(line.name, false)) bodies.push({ name: line.name, count: line.count ?? 1 });
    else loose.push(line);
  }
  return { bodies, loose };
}

export function wantedOf({ name: title, entry }: Datasheet, listed: Listed): Wanted {
  const slots = slotsOf(entry).filter((slot) => !isGroup(slot));
  const models = slots.some(isModel) ? slots.filter(isModel) : [slots[0]];
  const gear = gearOf(slots);
  const notFound: NotFound[] = [];
  const miss = (kind: NotFound['kind'], name: string, names: string[]): [] => {
    if (!notFound.some((each) => each.name === name))
      notFound.push({ kind, name, near: nearest(name, unique(names), 0) });
    return [];
  };
  const isTitle = (name: string): boolean => nameKey(name) === nameKey(title);
  const isGear = (name: string): boolean => gear.has(nameKey(name));
  const { bodies, loose } = sorted(
    listed,
    (name, loosely) => isTitle(name) || modelsNamed(name, models, loosely).length > 0,
    isGear,
  );

  /** "Axe and shield" may be one option's name, or two. */
  const known = (line: ListedGear): ListedGear[] => {
    if (isGear(line.name)) return [line];
    if (/^warlord$/i.test(line.name)) return [];
    const parts = line.name.split(/\s+(?:and|&)\s+|,\s*/);
    if (parts.length > 1 && parts.some(isGear)) return parts.flatMap((name) => known({ ...line, name }));
    return miss(
      'wargear',
      line.name,
      [...gear.values()].map(({ name }) => name),
    );
  };
  const wantsFor = (lines: ListedGear[], kind: Want['kind'], counts: (slot: Slot) => boolean): Want[] =>
    [...groupBy(lines, ({ name }) => nameKey(name))].map(([key, same]) => {
      const { name, sources } = gear.get(key)!;
      const count = sum(same.map((line) => line.count ?? 1));
      return { name, kind, count, sources: new Map([...sources].filter(([slot]) => counts(slot))) };
    });

  const lines = bodies.map(({ name, count, wargear = [] }) => {
    // A kind of model that has a line of its own is not among those of another line.
    const others = bodies.map((body) => nameKey(body.name)).filter((key) => key !== nameKey(name));
    const free = models.filter(({ option }) => !others.includes(nameKey(option.name)));
    const isAll = others.length === 0 && (isTitle(name) || models.length === 1);
    const kinds = isAll ? models : modelsNamed(name, free, true);
    if (kinds.length === 0 && !isTitle(name))
      miss(
        'model',
        name,
        models.map(({ option }) => option.name),
      );
    const held = wargear.flatMap(known).map((line) => ({ ...line, count: line.count ?? count }));
    return { name, count, held, kinds: kinds.length > 0 ? kinds : free };
  });
  const size = listed.size || sum(lines.map(({ count }) => count)) || undefined;
  const own = loose.flatMap(known);
  const held = lines.flatMap((line) => line.held);
  const kinds = [...groupBy(lines, (line) => line.kinds.map(({ option }) => option.id).join()).values()];
  // Models that are listed with no wargear, beside others that have some, keep their own.
  const spoken = new Set(lines.flatMap((line) => (line.held.length > 0 ? line.kinds.flatMap(under) : [])));
  const silent = held.length > 0 ? lines.flatMap((line) => line.kinds.flatMap(under)) : [];
  const named = new Set([...own, ...held].flatMap(({ name }) => [...gear.get(nameKey(name))!.sources.keys()]));
  const namedLoose = new Set(own.flatMap(({ name }) => [...gear.get(nameKey(name))!.sources.keys()]));
  const counts = (slot: Slot): boolean => spoken.has(slot) || namedLoose.has(slot) || !silent.includes(slot);
  // Wargear with no count and under no model is had by one model at least, and by all that can take it.
  const uncounted = new Set(
    own.flatMap(({ name, count }) => (count === undefined ? gear.get(nameKey(name))!.name : [])),
  );
  const totals = wantsFor([...own, ...held], 'firm', counts).flatMap((want): Want[] =>
    uncounted.has(want.name)
      ? [
          { ...want, kind: 'least' },
          { ...want, kind: 'soft', count: Math.max(want.count, size ?? 1) },
        ]
      : [want],
  );
  const each = kinds.flatMap((same): Want[] => {
    const [{ name, kinds: sources }] = same;
    const within = new Set(sources.flatMap(under));
    const count = sum(same.map((line) => line.count));
    return [
      { name, kind: 'soft', count, sources: new Map(sources.map((slot) => [slot, 1])) },
      ...wantsFor(
        same.flatMap((line) => line.held),
        'soft',
        (slot) => within.has(slot),
      ),
    ];
  });
  const unnamed = slots.filter(
    (slot) => slot.option.kind === 'upgrade' && !isModel(slot) && !named.has(slot) && counts(slot),
  );
  return { size, wants: [...totals, ...each], unnamed: named.size > 0 ? unnamed : [], notFound };
}
