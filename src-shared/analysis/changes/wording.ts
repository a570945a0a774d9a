import { z } from 'zod';
import { groupBy, unique } from '../../base/lists';
import type { RuleCard } from '../../model/game';

const text = z.string().max(10_000);

/** A card that was added has no `was`, and one that was removed has no `now`. */
export const cardChangeSchema = z.strictObject({
  name: z.string().max(200),
  of: z.array(z.string().max(200)).optional(),
  was: text.optional(),
  now: text.optional(),
});
export type CardChange = z.output<typeof cardChangeSchema>;

export const OUTCOMES = ['Reworded', 'Added', 'Removed'];
export const outcomeOf = ({ was, now }: CardChange): string =>
  was === undefined ? 'Added' : now === undefined ? 'Removed' : 'Reworded';

export const isReworded = (card: CardChange): boolean => outcomeOf(card) === 'Reworded';

/** Punctuation counts, since "+1" and "-1" differ in nothing else. */
const wordsOf = (card: RuleCard): string => card.text.trim().split(/\s+/).join(' ');
const sharesHolder = (a: RuleCard, b: RuleCard): boolean => Boolean(a.of?.some((holder) => b.of?.includes(holder)));

/** Two operatives may have different cards of one name, so a card is paired with its own operative's first. */
function amongNamesakes(before: RuleCard[], after: RuleCard[]): CardChange[] {
  const notIn = (cards: RuleCard[], others: RuleCard[]): RuleCard[] =>
    cards.filter((card) => !others.some((other) => wordsOf(other) === wordsOf(card)));
  const gone = new Set(notIn(before, after));
  const come = notIn(after, before);
  const changes = come.map((card): CardChange => {
    const earlier =
      before.find((each) => sharesHolder(each, card)) ??
      [...gone].find((each) => !after.some((other) => sharesHolder(each, other)));
    if (earlier) gone.delete(earlier);
    return { name: card.name, of: card.of, was: earlier?.text, now: card.text };
  });
  for (const card of gone)
    changes.push({
      name: card.name,
      of: card.of,
      was: card.text,
      now: after.find((each) => sharesHolder(each, card))?.text,
    });
  return changes;
}

/** Those that were reworded come first. */
export function cardChanges(before: RuleCard[], after: RuleCard[]): CardChange[] {
  const [earlier, later] = [before, after].map((cards) => groupBy(cards, ({ name }) => name.toLowerCase()));
  const changes = unique([...later.keys(), ...earlier.keys()]).flatMap((name) =>
    amongNamesakes(earlier.get(name) ?? [], later.get(name) ?? []),
  );
  return OUTCOMES.flatMap((outcome) => changes.filter((change) => outcomeOf(change) === outcome));
}

export interface Passage {
  text: string;
  /** The other wording lacks it. */
  changed: boolean;
}

/** Both wordings in full, cut where they part and meet again: at the longest run of words, in order, that they share. */
export function markedWords(was: string, now: string): [Passage[], Passage[]] {
  const [a, b] = [was, now].map((wording) => wording.match(/\S+\s*/g) ?? []);
  const [bareA, bareB] = [a, b].map((words) => words.map((word) => word.trim()));
  const shared = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      shared[i][j] = bareA[i] === bareB[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);

  const sides: [Passage[], Passage[]] = [[], []];
  function add(side: number, word: string, changed: boolean): void {
    const last = sides[side].at(-1);
    if (last?.changed === changed) last.text += word;
    else sides[side].push({ text: word, changed });
  }
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (bareA[i] === bareB[j]) {
      add(0, a[i++], false);
      add(1, b[j++], false);
    } else if (j === b.length || (i < a.length && shared[i + 1][j] >= shared[i][j + 1])) add(0, a[i++], true);
    else add(1, b[j++], true);
  }
  return sides;
}
