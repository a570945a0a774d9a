import { unique } from '../../../base/lists';
import { tidy } from '../../../import/source';
import type { Datasheet, Row } from '../library/datasheet';

const LIST = /attached to the following(?: units?)?\s*:?(.*)/is;
const STAND_IN = /can\s+be\s+attached\s+to\s+(.+?),\s+it\s+can\s+(?:instead\s+)?be\s+attached\s+to\s+this\s+unit/gi;
/** What follows a list is a sentence, and no unit's name has one of these words. */
const PROSE = /\b(this|you|can|must|if)\b/i;

const plain = ({ stats }: Row): string => Object.values(stats).join('\n').replace(/[*^]/g, '');

/** Names may be set out in lines, with bullets or without, or run on with commas. */
function namesIn(list: string): string[] {
  const parts = list
    .replace(/\(excluding[^)]*\)/gi, '')
    .replace(/\(including([^)]*)\)/gi, (_, names: string) => `,${names.replace(/\sand\s/g, ',')}`)
    .split(/[\n■•▪,;.]|\s-\s/)
    .map((part) => tidy(part).replace(/^[-–] ?/, ''))
    .filter(Boolean);
  const end = parts.findIndex((part) => PROSE.test(part));
  return end < 0 ? parts : parts.slice(0, end);
}

/** Who joins whom, from the text of a datasheet's own abilities. */
export function attachmentsOf(rows: Row[]): Pick<Datasheet, 'leads' | 'supports' | 'ledAs'> {
  const found: Record<'leads' | 'supports' | 'ledAs', string[]> = { leads: [], supports: [], ledAs: [] };
  for (const row of rows) {
    const text = plain(row);
    found[/^support/i.test(row.name) ? 'supports' : 'leads'].push(...namesIn(LIST.exec(text)?.[1] ?? ''));
    for (const [, units] of text.matchAll(STAND_IN))
      found.ledAs.push(
        ...tidy(units)
          .split(' or ')
          .map((name) => name.replace(/^an? | unit$/gi, '')),
      );
  }
  return Object.fromEntries(
    Object.entries(found).flatMap(([key, names]) => (names.length > 0 ? [[key, unique(names)]] : [])),
  );
}
