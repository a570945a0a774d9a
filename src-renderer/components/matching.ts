/** A detail such as "Kasrkin · 4 dice, 3+" starts with what the entry belongs to: its team, army or kind. */
export interface Searchable {
  label: string;
  detail?: string;
  /** Other names that find it, such as FNP. */
  aliases?: string[];
}

/** Without case, accents, apostrophes or the hyphen of "re-roll", which few people type. */
const plainText = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]|(?<=\p{L})-(?=\p{L})/gu, '');
const wordsIn = (text: string): string[] => text.split(/[\s:(),]+/).filter(Boolean);
const SHORTEST_START = 3;
/** So that "injured" finds "injury", and "re-rolls" finds "re-roll". */
const stemOf = (word: string): string => word.replace(/(?<=\p{L}{4})(ical|ing|ie[ds]|e[ds]|y)$|(?<=\p{L}{3})s$/u, '');

/** A test for texts that hold every word typed, whatever its ending. A hyphen may stand for a space. */
export function holdsWords(query: string): (text: string) => boolean {
  const wanted = wordsIn(query).map((word) =>
    [[word], word.split('-')].map((parts) => parts.map((part) => stemOf(plainText(part)))),
  );
  return (text) => {
    const plain = plainText(text);
    return wanted.every((ways) => ways.some((parts) => plain.includes(parts.join(' '))));
  };
}

/** The tests that an entry passes, as the bits of a number, the weightiest first. */
function rankOf({ label, detail = '', aliases = [] }: Searchable, typed: string[]): number {
  const own = wordsIn(plainText(label));
  const owner = detail.includes(' · ') ? wordsIn(plainText(detail.split(' · ')[0])) : [];
  const starts = (whole: string, word: string): boolean =>
    whole === word || (word.length >= SHORTEST_START && whole.startsWith(word));
  const namesOwner = owner.length > 0 && owner.every((whole) => typed.some((word) => starts(whole, word)));
  const holds = (words: string[]): boolean => typed.every((word) => words.some((whole) => whole.includes(word)));
  const names = [...own, ...owner];
  return [
    namesOwner && typed.length > owner.length && holds(names),
    [own, ...aliases.map((alias) => wordsIn(plainText(alias)))].some((name) => name.join('') === typed.join('')),
    namesOwner,
    typed.every((word) => own.includes(word)),
    typed.every((word) => names.includes(word)),
    holds(own),
    holds(names),
    typed.every((word) => own.some((whole) => whole.includes(stemOf(word)))),
  ].reduce((rank, passes) => rank * 2 + Number(passes), 0);
}

/**
 * The entries that hold every word typed, best first. A team that is named beats another's copy of its operative;
 * then a label beats a detail, and whole words beat parts. Equals keep their order.
 */
export function matching<T extends Searchable>(entries: T[], query: string): T[] {
  const typed = wordsIn(plainText(query));
  if (!typed.length) return [...entries];
  const isFound = holdsWords(query);
  return entries
    .filter(({ label, detail = '', aliases = [] }) => isFound([label, detail, ...aliases].join(' ')))
    .map((entry) => ({ entry, rank: rankOf(entry, typed) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ entry }) => entry);
}
