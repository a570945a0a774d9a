// Two imports, cut down to the rosters and cards that differ.
import { z } from 'zod';
import { nameSchema } from '../../base/check';
import { unique } from '../../base/lists';
import { BUILT_IN, forPlay, rosterSchema, type Roster } from '../../games/roster';
import { catalogueOf, isNamesake } from '../rosters/library';
import { statRows, statsAndCards } from './stats';
import { isReworded, cardChanges, cardChangeSchema } from './wording';

export const PARTS = ['stats', 'wording', 'figures'] as const;
export type Part = (typeof PARTS)[number];

const changedSchema = z.strictObject({
  name: nameSchema,
  /** As it was and as it is, if a stat changed. */
  rosters: z
    .tuple([rosterSchema, rosterSchema])
    .refine(([was, now]) => was.game === now.game, 'two rosters of one game')
    .optional(),
  cards: z.array(cardChangeSchema).optional(),
  /** One of the two imports holds no card's text, so their wording cannot be compared. */
  textless: z.boolean().optional(),
});
export type Changed = z.output<typeof changedSchema>;

export const changesSourceSchema = z.strictObject({
  kind: z.literal('changes'),
  of: z.enum(PARTS),
  /** What the two imports are called. */
  between: z.tuple([z.string().max(1000), z.string().max(1000)]),
  teams: z.array(changedSchema).max(500),
  /** The rosters that only one import has, by name. */
  added: z.array(nameSchema).optional(),
  removed: z.array(nameSchema).optional(),
  /** For figures: the targets and guns, one roster for each game. Left out, the standard ones. */
  against: z.array(rosterSchema).optional(),
  /** For figures: a row for every target and gun. */
  eachTarget: z.boolean().optional(),
});
export type ChangesSource = z.output<typeof changesSourceSchema>;
export type Changes = Omit<ChangesSource, 'kind' | 'of'>;

/** One roster in two imports. */
export interface Pair {
  name: string;
  before?: Roster;
  after?: Roster;
}

/** The standard targets, or in a game that has none, its first built-in roster. */
export function standardFor({ game }: Roster): Roster {
  const own = BUILT_IN.filter((roster) => roster.game === game);
  return own.find(({ name }) => name.startsWith('Standard targets')) ?? own[0];
}

function changedIn({ name, before, after }: Pair): Changed[] {
  if (!before || !after) return [];
  const [was, now] = [before, after].map((roster) => statsAndCards(roster).cards);
  const textless = !was.length !== !now.length;
  const cards = textless ? [] : cardChanges(was, now);
  const hasStats = statRows(before, after).length > 0;
  if (!hasStats && !cards.length && !textless) return [];
  const rosters: Changed['rosters'] = hasStats ? [forPlay(before), forPlay(after)] : undefined;
  return [{ name, rosters, ...(cards.length > 0 && { cards }), ...(textless && { textless }) }];
}

export function changesBetween(between: [string, string], pairs: Pair[]): Changes {
  const without = (side: 'before' | 'after'): string[] => pairs.filter((pair) => !pair[side]).map(({ name }) => name);
  return { between, teams: pairs.flatMap(changedIn), added: without('before'), removed: without('after') };
}

/** One part as a block holds it, with no more than that part reads. */
export function sourceOf({ teams, against, eachTarget, ...rest }: Changes, of: Part): ChangesSource {
  const source = { kind: 'changes', of, ...rest } as const;
  if (of === 'wording')
    return {
      ...source,
      teams: teams.filter((team) => team.cards ?? team.textless).map(({ rosters: _, ...team }) => team),
    };
  const restatted = teams.flatMap(({ name, rosters }) => (rosters ? [{ name, rosters }] : []));
  if (of === 'stats') {
    const bare = (roster: Roster): Roster => statsAndCards(roster).stats;
    return {
      ...source,
      teams: restatted.map(({ name, rosters: [was, now] }) => ({ name, rosters: [bare(was), bare(now)] })),
    };
  }
  return {
    ...source,
    // The names of reworded cards stay, so that the figures can say what they leave out.
    teams: teams
      .filter((team) => team.rosters ?? team.cards)
      .map(({ name, rosters, cards }) => ({
        name,
        rosters,
        cards: cards?.filter(isReworded).map((card) => ({ name: card.name })),
      })),
    against: against ?? unique(restatted.map(({ rosters }) => standardFor(rosters[1]))),
    eachTarget,
  };
}

/** Finds each roster again as an import would. Two lone rosters are a pair whatever their names, unless their catalogues differ. */
export function paired(earlier: Roster[], later: Roster[]): Pair[] {
  const isAlone = earlier.length === 1 && later.length === 1;
  function isSame(a: Roster, b: Roster): boolean {
    const [was, now] = [a, b].map(catalogueOf);
    return was && now ? was === now : isNamesake(a, b) || (isAlone && a.game === b.game);
  }
  const unclaimed = new Set(earlier);
  const pairs = later.map((after): Pair => {
    const before = [...unclaimed].find((each) => isSame(each, after));
    if (before) unclaimed.delete(before);
    return { name: after.name, before, after };
  });
  return [...pairs, ...[...unclaimed].map((before) => ({ name: before.name, before }))];
}
