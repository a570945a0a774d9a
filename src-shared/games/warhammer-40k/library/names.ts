/** What is the same in a name whatever its case, accents, punctuation, plurals and "[Legends]" mark. */
export const nameKey = (name: string): string => wordsOf(name).join('');

export function wordsOf(name: string): string[] {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\[legends\]|\p{M}|['’‘`]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word) =>
      word
        .replace(/ies?$/, 'y')
        .replace(/(?<=..)(ves?|fe?s?)$/, 'f')
        .replace(/men$/, 'man')
        .replace(/(?<=..)[esz]{1,5}$/, ''),
    );
}

/** "Plasma gun - supercharge" is the mode "supercharge" of "Plasma gun". The last dash parts them. */
export function splitMode(name: string): { weapon: string; mode: string } {
  const [, weapon = name, mode = ''] = /^(.+) [-–—] (.+)$/.exec(name) ?? [];
  return { weapon, mode };
}
