/**
 * Cuts a text list into its units. Every form gives a unit a line with its points in brackets, and says the rest under it.
 * Blank lines, bullets and indentation are only hints, since a chat program may take any of them away.
 */
import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { sum } from '../../../base/lists';
import { countedOf, labelledOf, linesOf, pointsIn, pricedOf, type Line, type Priced } from './lines';
import { WORDS } from './words';

export interface Entry extends Priced {
  /** Its models, wargear and enhancement. */
  lines: Line[];
  /** Units under one heading share this. */
  section: number;
  /** What the official app says it is attached as. */
  role?: string;
  /** The units that it is said to lead, or to be led by. */
  joined: string[];
}

export interface ArmyList {
  title?: string;
  /** The lines above the first unit, which name the faction and the detachment. */
  header: string[];
  /** The points that it says it has. */
  total?: number;
  entries: Entry[];
  /** Lines that belong to no unit. */
  strays: string[];
}

/** A priced line and all that follows it, up to the next. */
interface Block {
  line: Line;
  priced: Priced;
  under: Line[];
}

/** No form has longer ones, and patterns are slow on them. */
const LONGEST_LINE = 2000;
const SMALLEST_BATTLE = 500;

const isItem = ({ text, depth }: Line): boolean => depth !== undefined || countedOf(text).count !== undefined;
const isBare = ({ priced, under }: Block): boolean => !priced.rest && !under.some(isItem);
const isMarked = (text: string): boolean => /^[#+=&]/.test(text);

function isHeading(line: Line): boolean {
  const { text } = line;
  if (isItem(line)) return false;
  const priced = pricedOf(text);
  if (isMarked(text) || WORDS.heading.test(priced?.name ?? text)) return true;
  const isCapitals = /\p{Lu}/u.test(text) && !/[\p{Ll}:]/u.test(text) && !WORDS.warlord.test(text);
  return !priced && (isCapitals || text.endsWith(':'));
}

/** "Attached Unit 2", in whatever language. */
const isNumbered = (line: Line): boolean => !isItem(line) && /^(\p{L}+ )*\d{1,2}\.?( \p{L}+)*$/u.test(line.text);

function unitLineOf(line: Line): Priced | undefined {
  if (line.depth !== undefined || line.text.length > LONGEST_LINE || isHeading(line)) return undefined;
  return pricedOf(line.text);
}

export const isList = (text: string): boolean => linesOf(text.slice(0, LIMITS.listCharacters)).some(unitLineOf);

function blocksOf(lines: Line[]): { above: Line[]; blocks: Block[] } {
  const [above, blocks]: [Line[], Block[]] = [[], []];
  for (const [i, line] of lines.entries()) {
    // Only a title may hold a colon.
    const titled = i === 0 && !isMarked(line.text) && pricedOf(line.text.replaceAll(':', '\0'));
    const priced = unitLineOf(line) ?? (titled && { ...titled, name: titled.name.replaceAll('\0', ':') });
    if (priced) blocks.push({ line, priced, under: [] });
    else (blocks.at(-1)?.under ?? above).push(line);
  }
  return { above, blocks };
}

/** How many of the first priced lines are no units: the title, and the size of the battle. */
function headerSize([first, ...others]: Block[]): number {
  const isBattle = (block?: Block): boolean =>
    !!block && isBare(block) && block.priced.points > 0 && block.priced.points % SMALLEST_BATTLE === 0;
  if (!others.length || !isBare(first)) return 0;
  if (isBattle(others[0]) && others.length > 1) return 2;
  const [points, rest] = [first.priced.points, sum(others.map(({ priced }) => priced.points))];
  const isAlone = first.under.length === 0 || first.under[0].afterBlank;
  // A unit lists its wargear, unless none does. Then a title is known by its faction's line under it.
  const isOdd = others.every(isBare) ? first.under.length > 0 && points >= rest : isAlone || points >= rest;
  return Number(isBattle(first) || isOdd);
}

export function parseList(text: string): ArmyList {
  const lines = text.length > LIMITS.listCharacters ? undefined : linesOf(text);
  if (!lines || lines.some((line) => line.text.length > LONGEST_LINE))
    throw new InputError(
      `too long for a list; allowed: ${LIMITS.listCharacters} characters, and ${LONGEST_LINE} a line`,
    );
  const { above, blocks } = blocksOf(lines);
  const top = blocks.splice(0, blocks.length && headerSize(blocks));
  const headerLines = [...above, ...top.flatMap(({ line, under }) => [line, ...under])];
  const header = headerLines.map((line) => line.text.replace(/^[#+=& ]+/, ''));
  const strays: string[] = [];
  let [section, isAttached] = [0, headerLines.slice(-1).some(isNumbered)];

  const entries = blocks.map(({ priced, under }): Entry => {
    const entry: Entry = { ...priced, lines: [], section, joined: [] };
    for (const [i, line] of under.entries()) {
      const label = labelledOf(line.text);
      const joined = WORDS.joined.exec(line.text)?.[1];
      if (isHeading(line) || isNumbered(line)) [section, isAttached] = [section + 1, isNumbered(line)];
      else if (!isItem(line) && WORDS.footer.test(line.text)) section++;
      else if (section !== entry.section) strays.push(line.text);
      else if (joined) entry.joined.push(joined);
      else if (label && (WORDS.attachedAs.test(label.label) || (isAttached && i === 0))) entry.role = label.value;
      else entry.lines.push(line);
    }
    return entry;
  });

  const stated = header.find((line) => /^(total army points|army roster)/i.test(line));
  const named = header.map(labelledOf).find((each) => each && /^list name$/i.test(each.label))?.value;
  // Where the app's list has no title, its one priced line is the battle's size, and comes after the faction.
  const titled = top.length === 2 || above.length === 0 ? top[0]?.priced : undefined;
  const total = stated ? pointsIn(stated) : titled?.points;
  // Builders print reminders of army rules as if they were free units.
  const units = entries.filter(({ points, lines, rest }) => points > 0 || lines.length > 0 || rest);
  strays.push(...entries.filter((entry) => !units.includes(entry)).map(({ name }) => name));
  return { title: named ?? titled?.name, header, total, entries: units, strays };
}
