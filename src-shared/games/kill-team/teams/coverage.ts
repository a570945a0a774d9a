import { groupBy, unique } from '../../../base/lists';
import type { RuleCounts } from '../../../model/game';
import type { Card, Operative, Team } from '../roster/team';
import { entriesOfCard, hasChanged, sortCards } from './cards';
import { entriesFor, entriesOfAbility, nameKey, operativeIn, replacementsIn, unknownReason } from './match';
import { fullPackOf, UNIVERSAL_PACK } from './packs';
import type { Entry, Pack, TeamRule } from './schema';

/** An entry of a team's pack beside the cards that were imported for it. */
export interface ListedRule {
  /** A card that the pack does not know is given an entry that is not modelled. */
  entry: Entry;
  cards: Card[];
  wordingChanged: boolean;
  unknown?: boolean;
  /** Any team may take it. */
  universal?: boolean;
  /** The name of the user's effect that takes its place. */
  replacedBy?: string;
}

function unknownRule(pack: Pack | undefined, name: string, kind: Entry['kind'], cards: Card[]): ListedRule {
  const entry: Entry = {
    id: `unknown${nameKey(name)}`,
    name,
    kind,
    status: 'not-modelled',
    reason: unknownReason(pack),
  };
  return { entry, cards, wordingChanged: false, unknown: true };
}

const knownRule = (entry: Entry, cards: Card[] = []): ListedRule => ({
  entry,
  cards,
  wordingChanged: hasChanged(entry, cards),
});

function marked(rule: ListedRule, replacements: Map<string, string>): ListedRule {
  const replacedBy = replacements.get(nameKey(rule.entry.name));
  return replacedBy ? { ...rule, replacedBy } : rule;
}

/** Every rule of a roster: its pack's entries, then each card, ability and weapon rule that the pack does not know. */
export function rulesOfTeam(team: Team): ListedRule[] {
  const pack = fullPackOf(team);
  const { known, unknown } = sortCards(pack, team.cards);
  const fielded = new Set(team.operatives.map((each) => pack && operativeIn(pack, each)?.name));
  const entries = (pack?.entries ?? []).filter(({ of }) => !of || of.some((name) => fielded.has(name)));

  const weapons = [...team.operatives.flatMap((each) => each.weapons), ...(team.equipment ?? [])];
  const strangers: Pick<Card, 'name' | 'kind'>[] = [
    ...unknown,
    ...team.operatives
      .flatMap((each) => each.abilities?.filter((name) => !pack || !entriesOfAbility(pack, each, name).length) ?? [])
      .map((name) => ({ name, kind: 'ability' as const })),
    ...unique(weapons.flatMap(({ unmodelled }) => unmodelled))
      .filter((name) => !pack || !entriesFor(pack, name).length)
      .map((name) => ({ name, kind: 'weapon' as const })),
  ];
  const rules = [
    ...entries.map((entry) => ({
      ...knownRule(entry, known.get(entry.id)),
      ...(UNIVERSAL_PACK.entries.includes(entry) && { universal: true }),
    })),
    ...[...groupBy(strangers, ({ name }) => nameKey(name))].map(([key, [{ name, kind }]]) =>
      unknownRule(
        pack,
        name,
        kind,
        unknown.filter((card) => nameKey(card.name) === key),
      ),
    ),
  ];
  const replacements = replacementsIn([team]);
  return rules.map((rule) => marked(rule, replacements));
}

/** The rules behind each ability on an operative's datacard. A card with options has several. */
export function abilitiesOf(team: Team, operative: Operative): { name: string; rules: ListedRule[] }[] {
  const pack = fullPackOf(team);
  const replacements = replacementsIn([team, operative, ...operative.weapons]);
  const holder = nameKey(operative.datacard ?? operative.importedAs ?? operative.name);
  return (operative.abilities ?? []).map((name) => {
    const entries = pack ? entriesOfAbility(pack, operative, name) : [];
    const named = (team.cards ?? []).filter((card) => nameKey(card.name) === nameKey(name));
    const own = named.filter(({ of }) => of?.some((each) => nameKey(each) === holder));
    const cardsOf = (entry: Entry): Card[] =>
      own.length ? own : named.filter((card) => entriesOfCard(pack!, card).includes(entry));
    const rules = entries.length
      ? entries.map((entry) => knownRule(entry, cardsOf(entry)))
      : [unknownRule(pack, name, 'ability', own.length ? own : named)];
    return { name, rules: rules.map((rule) => marked(rule, replacements)) };
  });
}

/** The cards for a rule in a scenario. That holds no roster, so its team is the one with its keywords and this entry. */
export function cardsOfRule(teams: Team[], keywords: string[], { id, name }: TeamRule): Card[] {
  for (const team of teams.filter(({ cards }) => cards)) {
    const pack = fullPackOf(team);
    if (!pack?.keywords.every((keyword) => keywords.includes(keyword))) continue;
    if (!pack.operatives.some((operative) => keywords.includes(operative.name)) && !pack.keywords.length) continue;
    const { known, unknown } = sortCards(pack, team.cards);
    const isKnown = pack.entries.some((entry) => entry.id === id && entry.name === name);
    const cards = isKnown ? known.get(id) : unknown.filter((card) => card.name === name);
    if (cards?.length) return cards;
  }
  return [];
}

/** The universal entries are left out, since they are the same for every team. */
export function countRules(rules: ListedRule[]): RuleCounts {
  const own = rules.filter(({ universal }) => !universal);
  const namesOf = (holds: (rule: ListedRule) => boolean | undefined): string[] =>
    own.filter(holds).map(({ entry }) => entry.name);
  return {
    modelled: namesOf(({ entry }) => entry.status === 'modelled'),
    noDice: namesOf(({ entry }) => entry.status === 'no-dice'),
    notModelled: namesOf(({ entry, unknown }) => entry.status === 'not-modelled' && !unknown),
    unknown: namesOf(({ unknown }) => unknown),
    wordingChanged: namesOf(({ wordingChanged }) => wordingChanged),
  };
}
