// Finds what a pack holds for one operative. Names are matched within a team, never across teams.
import { Cache } from '../../../base/cache';
import type { Operative, Team } from '../roster/team';
import type { Entry, Pack, TeamRule } from './schema';

/** A matchup of the whole game asks for the same few thousand names millions of times. */
const nameKeys = new Cache<null, string, string>(20_000);

/** "Auspex Scan (1AP)", "*auspex scan" and "AUSPEX SCAN" are one name. */
export const nameKey = (name: string): string =>
  nameKeys.get(null, name) ??
  nameKeys.set(
    null,
    name,
    name
      .replace(/\(\s*\d\s*AP\s*\)|^\[\w+\]/gi, '')
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, ''),
  );

const goesBy = ({ name, aliases = [] }: { name: string; aliases?: string[] }, key: string): boolean =>
  [name, ...aliases].some((each) => nameKey(each) === key);

/** The pack's operative that a roster's is, whatever it has been renamed to or numbered as. */
export function operativeIn(
  pack: Pack,
  { name, importedAs = name }: Operative,
): Pack['operatives'][number] | undefined {
  const keys = [importedAs, importedAs.replace(/ \(\d+\)$/, '')].map(nameKey);
  return keys.map((key) => pack.operatives.find((operative) => goesBy(operative, key))).find(Boolean);
}

/** The entries that a card of this name stands for: its own, or those of the group that it heads. */
export function entriesFor(pack: Pack, card: string, holder?: string): Entry[] {
  const key = nameKey(card);
  const named = pack.entries.filter((entry) => goesBy(entry, key) || (entry.group && nameKey(entry.group) === key));
  const own = named.filter(({ of }) => !of || !holder || of.includes(holder));
  return own.length ? own : named;
}

function covers({ of, covers = of, except = [] }: Entry, keywords: string[]): boolean {
  const has = (name: string): boolean => keywords.some((keyword) => nameKey(keyword) === nameKey(name));
  return (!covers || covers.some(has)) && !except.some(has);
}

function asTeamRule(pack: Pack, entry: Entry): TeamRule {
  const { aliases: _a, of: _o, covers: _c, except: _e, wording: _w, ...rule } = entry;
  return entry.group ? { ...rule, take: pack.groups![entry.group].take } : rule;
}

const unknownAbility = (name: string): TeamRule => ({
  id: `unknown${nameKey(name).slice(0, 30)}`,
  name,
  kind: 'ability',
  status: 'not-modelled',
  reason: "The team's pack does not know this ability.",
});

/** An operative's keywords, its name in the pack among them, and the team rules that can bear on its dice. */
export function teamRulesOf(team: Team, operative: Operative): { keywords?: string[]; teamRules?: TeamRule[] } {
  const { pack } = team;
  if (!pack) return { keywords: operative.keywords };
  const known = operativeIn(pack, operative);
  const keywords = [
    ...new Set([...pack.keywords, ...(known ? [known.name, ...known.keywords] : (operative.keywords ?? []))]),
  ];
  const fielded = new Set(team.operatives.map((each) => operativeIn(pack, each)?.name));
  // An effect of the user's own takes the place of the entry that it is named for.
  const replaced = new Set(
    [team, operative, ...operative.weapons].flatMap(({ effects = [] }) => effects.map(({ name }) => nameKey(name))),
  );
  const entries = pack.entries.filter(
    (entry) =>
      entry.status !== 'no-dice' &&
      !entry.rule &&
      !replaced.has(nameKey(entry.name)) &&
      (!entry.of || entry.of.some((name) => fielded.has(name))) &&
      covers(entry, keywords),
  );
  const unknown = (operative.abilities ?? []).filter(
    (name) => !entriesFor(pack, name).length && !replaced.has(nameKey(name)),
  );
  return { keywords, teamRules: [...entries.map((entry) => asTeamRule(pack, entry)), ...unknown.map(unknownAbility)] };
}
