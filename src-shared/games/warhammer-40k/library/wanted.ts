import { groupBy, sum } from '../../../base/lists';
import { nearest } from '../lists/near';
import type { Datasheet } from './datasheet';
import { nameKey } from './names';
import { isGroup, isModel, slotsOf, under, type Slot } from './options';
import { gearOf, isGear, modelsNamed, type Named } from './sources';

/** So many in all, not for each model. Without a count, there is one, or one for each model that it is listed under. */
export interface ListedGear {
  name: string;
  count?: number;
}

/** What a list says of a unit's models and wargear. Where it names no wargear, the models have their default wargear. */
export interface Listed {
  models?: { name: string; count: number; wargear?: ListedGear[] }[];
  /** How many models, for a list that does not name them. */
  size?: number;
  /** What is not listed under a model. */
  wargear?: ListedGear[];
}

/** A name that the datasheet does not have, and those that it has, likeliest first. */
export interface NotFound {
  kind: 'model' | 'wargear';
  name: string;
  near: string[];
}

/** A count that the list gives. A `firm` one is met even against the catalogue's limits. */
export interface Want extends Named {
  count: number;
  firm: boolean;
}

/** A list's lines in a datasheet's terms. */
export interface Wanted {
  size?: number;
  wants: Want[];
  /** The wargear that the list would have named if the unit had it. */
  unnamed: Slot[];
  notFound: NotFound[];
}

/** The unit's total of each piece of wargear is firm. Which kind of model has it only guides the choice. */
export function wantedOf({ name: title, entry }: Datasheet, { models = [], size, wargear = [] }: Listed): Wanted {
  const slots = slotsOf(entry).filter((slot) => !isGroup(slot));
  const bodies = slots.some(isModel) ? slots.filter(isModel) : [slots[0]];
  const gear = gearOf(slots);
  const names = { model: bodies.map(({ option }) => option.name), wargear: [...gear.values()].map(({ name }) => name) };
  const notFound = new Map<string, NotFound>();
  const miss = (kind: NotFound['kind'], name: string): [] => {
    notFound.set(name, { kind, name, near: nearest(name, names[kind], 0) });
    return [];
  };
  const known = (lines: ListedGear[], bearers: number): (Named & { count: number })[] =>
    lines.flatMap(({ name, count = bearers }) => {
      const named = gear.get(nameKey(name));
      return named ? { ...named, count } : miss('wargear', name);
    });
  const wantsFor = (lines: ReturnType<typeof known>, firm: boolean, counts: (slot: Slot) => boolean): Want[] =>
    [...groupBy(lines, ({ name }) => name)].map(([name, same]) => {
      const sources = new Map([...same[0].sources].filter(([slot]) => counts(slot)));
      return { name, firm, sources, count: sum(same.map(({ count }) => count)) };
    });

  const lines = models.map(({ name, count, wargear: held = [] }) => {
    // A kind of model that has a line of its own is not among those of another line.
    const others = models.map((line) => nameKey(line.name)).filter((key) => key !== nameKey(name));
    const free = bodies.filter(({ option }) => !others.includes(nameKey(option.name)));
    const isTitle = nameKey(name) === nameKey(title);
    const kinds = isTitle && others.length === 0 ? bodies : modelsNamed(name, free);
    if (kinds.length === 0 && !isTitle) miss('model', name);
    return { name, count, held: known(held, count), kinds: kinds.length > 0 ? kinds : free };
  });
  const loose = known(wargear, 1);
  const held = lines.flatMap((line) => line.held);
  const sourcesOf = (all: Named[]): Slot[] => all.flatMap(({ sources }) => [...sources.keys()]);

  // Models that are listed with no wargear, beside others that have some, keep their own.
  const silent = new Set(held.length > 0 ? lines.flatMap(({ kinds }) => kinds.flatMap(under)) : []);
  const spoken = lines.flatMap((line) => (line.held.length > 0 ? line.kinds.flatMap(under) : []));
  for (const slot of [...spoken, ...sourcesOf(loose)]) silent.delete(slot);
  const byKind = [...groupBy(lines, ({ kinds }) => kinds.map(({ option }) => option.id).join()).values()];
  const guides = byKind.flatMap((same): Want[] => {
    const [{ name, kinds }] = same;
    const within = new Set(kinds.flatMap(under));
    const carried = same.flatMap((line) => line.held);
    const count = sum(same.map((line) => line.count));
    const sources = new Map(kinds.map((slot) => [slot, 1]));
    return [{ name, firm: false, count, sources }, ...wantsFor(carried, false, (slot) => within.has(slot))];
  });
  const named = new Set(sourcesOf([...loose, ...held]));
  return {
    size: size || sum(lines.map(({ count }) => count)) || undefined,
    wants: [...wantsFor([...loose, ...held], true, (slot) => !silent.has(slot)), ...guides],
    unnamed: named.size > 0 ? slots.filter((slot) => isGear(slot) && !named.has(slot) && !silent.has(slot)) : [],
    notFound: [...notFound.values()],
  };
}
