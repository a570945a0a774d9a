// Sets the cards that the user imported beside the entries of a pack.
import { unique } from '../../../base/lists';
import type { Card } from '../roster/team';
import { entriesFor, operativesNamed } from './match';
import type { Entry, Pack } from './schema';

/** A short hash (FNV-1a) of a card's letters and digits, so that markup, case and punctuation change nothing. */
export function fingerprint(text: string): string {
  const plain = text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  let hash = 0x811c9dc5;
  for (const letter of plain) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The entries that a card stands for. Two operatives of a team may have different cards of one name. */
export function entriesOfCard(pack: Pack, { name, of = [] }: Pick<Card, 'name' | 'of'>): Entry[] {
  const holders = of.flatMap((holder) => operativesNamed(pack, holder));
  if (!holders.length) return entriesFor(pack, name);
  return unique(holders.flatMap((holder) => entriesFor(pack, name, holder.name)));
}

/** The cards of each entry, by its id, and those that no entry answers to. */
export function sortCards(pack: Pack | undefined, cards: Card[] = []): { known: Map<string, Card[]>; unknown: Card[] } {
  const known = new Map<string, Card[]>();
  const unknown: Card[] = [];
  for (const card of cards) {
    const entries = pack ? entriesOfCard(pack, card) : [];
    if (!entries.length) unknown.push(card);
    for (const { id } of entries) known.set(id, [...(known.get(id) ?? []), card]);
  }
  return { known, unknown };
}

/** An entry that records no wording, such as one of the user's own, is never marked. */
export const hasChanged = ({ wording }: Entry, cards: Card[] = []): boolean =>
  wording !== undefined && cards.some(({ text }) => !wording.includes(fingerprint(text)));
