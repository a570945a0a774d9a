// How a later import of a team meets an earlier one.
import { groupBy } from '../../../base/lists';
import { merge, type Change } from '../../../model/merge';
import { fingerprint } from '../teams/cards';
import { nameKey } from '../teams/match';
import { followEquipment } from './equipment';
import { CARD_LIMITS, type Card, type Team } from './team';

const isKtdash = ({ from }: Card | Team): boolean => from === 'ktdash';

/** A catalogue's team with the cards that only KTDash has, such as its ploys. Where both have one, the catalogue wins. */
export function withKtdash(team: Team, other: Team): Team {
  const own = (team.cards ?? []).filter((card) => !isKtdash(card));
  const names = new Set(own.map(({ name }) => nameKey(name)));
  const more = (other.cards ?? []).filter((card) => isKtdash(card) && !names.has(nameKey(card.name)));
  return more.length ? { ...team, cards: [...own, ...more].slice(0, CARD_LIMITS.cards) } : team;
}

/** What an import amounts to, given the one before it. */
export function nextEdition(earlier: Team, arrived: Team): Team {
  if (!isKtdash(arrived)) return withKtdash(arrived, earlier);
  return isKtdash(earlier) ? arrived : withKtdash(earlier, arrived);
}

/** Cards that were reworded, one by one, and a count of those that came. */
function cardChanges(before: Card[] = [], after: Card[] = []): Change[] {
  const wordings = groupBy(before, ({ name }) => nameKey(name));
  const reworded = after.filter(({ name, text }) =>
    wordings.get(nameKey(name))?.every((card) => fingerprint(card.text) !== fingerprint(text)),
  );
  const count = { names: ['Cards'], field: ['cards with text'], from: before.length, to: after.length };
  return [
    ...(before.length === after.length ? [] : [count]),
    ...reworded.map(({ name }) => ({ names: [name], field: ['wording'], from: 'earlier', to: 'changed' })),
  ];
}

/** The user's `edited` team with what changed from `original` to `update`. Cards cannot be edited, so they are the update's. */
export function mergeTeam(original: Team, edited: Team, update: Team): { merged: Team; changes: Change[] } {
  const stats = ({ cards: _, ...team }: Team): Team => team;
  const { merged, changes } = merge(stats(original), stats(edited), stats(update));
  // An earlier release did not read keywords, so gaining them is no news.
  const isNews = ({ field: [key], from }: Change): boolean =>
    key !== 'packId' && key !== 'from' && !(key === 'keywords' && from === undefined);
  return {
    merged: { ...followEquipment(edited, merged, update), ...(update.cards && { cards: update.cards }) },
    changes: [...changes.filter(isNews), ...cardChanges(original.cards, update.cards)],
  };
}

export function statsAndCards({ name, game, operatives, equipment, effects, cards = [] }: Team): {
  stats: Team;
  cards: Card[];
} {
  return { stats: { name, game, operatives, equipment, effects }, cards };
}

/** Its name gives its wounds, which bear on a Fight. */
const BEARER = { name: 'Equipment, on 10 wounds', count: 1, save: 4, wounds: 10 };

export const withEquipmentHeld = (team: Team): Team =>
  team.equipment?.length ? { ...team, operatives: [...team.operatives, { ...BEARER, weapons: team.equipment }] } : team;
