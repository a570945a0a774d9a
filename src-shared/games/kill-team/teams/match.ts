// Finds what a pack holds for one operative. Names are matched within a team, never across teams.
import { Cache, onceEach } from '../../../base/cache';
import { unique } from '../../../base/lists';
import { nameKey } from '../../../base/names';
import type { Operative, Team } from '../roster/team';
import type { Entry, Pack, TeamRule } from './schema';

export { nameKey };

const goesBy = ({ name, aliases = [] }: { name: string; aliases?: string[] }, key: string): boolean =>
  [name, ...aliases].some((each) => nameKey(each) === key);

const byName = new Cache<Pack, string, Pack['operatives']>(5000);

/** The pack's operatives that go by a name, numbered or not. Several may share an alias. */
export const operativesNamed = (pack: Pack, name: string): Pack['operatives'] =>
  byName.get(pack, name) ?? byName.set(pack, name, findOperatives(pack, name));

function findOperatives(pack: Pack, name: string): Pack['operatives'] {
  for (const key of [name, name.replace(/ (\(\d+\)|\d+)$/, '')].map(nameKey)) {
    const named = pack.operatives.filter((operative) => nameKey(operative.name) === key);
    const found = named.length ? named : pack.operatives.filter((operative) => goesBy(operative, key));
    if (found.length) return found;
  }
  return [];
}

/** The pack's operative that a roster's is, whatever it has been renamed to or numbered as. */
export function operativeIn(
  pack: Pack,
  { name, importedAs = name, datacard }: Operative,
): Pack['operatives'][number] | undefined {
  const named = (each: string): Pack['operatives'][number] | undefined => operativesNamed(pack, each)[0];
  return named(datacard ?? importedAs) ?? named(importedAs) ?? named(name);
}

/** Each entry under its name, its aliases and its group. */
const entriesByName = onceEach(({ entries }: Pack): Map<string, Entry[]> => {
  const named = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { name, aliases = [], group } = entry;
    for (const key of unique([name, ...aliases, ...(group ? [group] : [])].map(nameKey)))
      named.set(key, [...(named.get(key) ?? []), entry]);
  }
  return named;
});

/** The entries that a card of this name stands for: its own, or those of the group that it heads. */
export function entriesFor(pack: Pack, card: string, holder?: string): Entry[] {
  const named = entriesByName(pack).get(nameKey(card)) ?? [];
  const own = named.filter(({ of }) => !of || !holder || of.includes(holder));
  return own.length ? own : named;
}

/** The entries for an ability on a datacard. Those of the pack's operatives do not reach one that the pack does not know. */
export function entriesOfAbility(pack: Pack, operative: Operative, name: string): Entry[] {
  const holder = operativeIn(pack, operative)?.name;
  return entriesFor(pack, name, holder).filter(({ of }) => holder || !of);
}

/** An effect of the user's own takes the place of the entry that it is named for: "Hardy (mine)" that of Hardy. */
export function replacementsIn(holders: { effects?: { name: string }[] }[]): Map<string, string> {
  const names = holders.flatMap(({ effects = [] }) => effects.map(({ name }) => name));
  return new Map(names.flatMap((name) => [name, name.replace(/ \(.*\)$/, '')].map((each) => [nameKey(each), name])));
}

export const unknownReason = (pack: Pack | undefined): string =>
  pack ? "The team's pack does not know this rule." : 'The roster has no pack of team rules.';

function covers({ of, covers = of, except = [] }: Entry, keys: Set<string>): boolean {
  const has = (name: string): boolean => keys.has(nameKey(name));
  return (!covers || covers.some(has)) && !except.some(has);
}

function asTeamRule(pack: Pack, entry: Entry): TeamRule {
  const { aliases: _a, of: _o, covers: _c, except: _e, wording: _w, partOf: _p, ...rule } = entry;
  return {
    ...rule,
    ...(entry.group && { take: pack.groups![entry.group].take }),
    ...(entry.limit && entry.of && entry.covers && { shared: true }),
  };
}

const unknownAbility = (pack: Pack, name: string): TeamRule => ({
  id: `unknown${nameKey(name).slice(0, 30)}`,
  name,
  kind: 'ability',
  status: 'not-modelled',
  reason: unknownReason(pack),
});

interface Held {
  keywords?: string[];
  teamRules?: TeamRule[];
}

/** A team's operatives share one object for each rule, so that what is worked out from it serves them all. */
const heldIn = onceEach((team: Team): ((operative: Operative) => Held) => {
  const pack = team.pack!;
  const fielded = new Set(team.operatives.map((each) => operativeIn(pack, each)?.name));
  const usable = pack.entries
    .filter(({ status, rule, of }) => status !== 'no-dice' && !rule && (!of || of.some((name) => fielded.has(name))))
    .map((entry) => ({ entry, key: nameKey(entry.name), rule: asTeamRule(pack, entry) }));
  return onceEach((operative) => {
    const known = operativeIn(pack, operative);
    const keywords = unique([
      ...pack.keywords,
      ...(known ? [known.name, ...known.keywords] : (operative.keywords ?? [])),
    ]);
    const keys = new Set(keywords.map(nameKey));
    const replaced = replacementsIn([team, operative, ...operative.weapons]);
    const held = usable.filter(({ entry, key }) => !replaced.has(key) && covers(entry, keys));
    const unknown = (operative.abilities ?? []).filter(
      (name) => !entriesOfAbility(pack, operative, name).length && !replaced.has(nameKey(name)),
    );
    return {
      keywords,
      teamRules: [...held.map(({ rule }) => rule), ...unknown.map((name) => unknownAbility(pack, name))],
    };
  });
});

/** An operative's keywords, its name in the pack among them, and the team rules that can bear on its dice. */
export const teamRulesOf = (team: Team, operative: Operative): Held =>
  team.pack ? heldIn(team)(operative) : { keywords: operative.keywords };
