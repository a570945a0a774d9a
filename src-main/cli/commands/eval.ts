import { InputError, within } from '@shared/base/errors';
import { parseJson } from '@shared/base/check';
import { evaluate } from '@shared/games';
import { readText } from '../input';
import { print } from '../print';

interface Entry {
  /** None for a scenario that is spread over several lines. */
  line?: number;
  text: string;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A scenario a line, unless the text is one scenario spread over several. */
function entriesOf(whole: string): Entry[] {
  const lines = whole
    .split('\n')
    .map((text, i) => ({ line: i + 1, text }))
    .filter(({ text }) => text.trim());
  if (lines.length < 2 || isJson(lines[0].text)) return lines;
  // Broken either way. If the second line is whole, this is JSON Lines with a bad first line.
  if (!isJson(whole) && isJson(lines[1].text)) return lines;
  return [{ text: whole }];
}

export default async function evaluateFile(file: string): Promise<void> {
  const { name, text: whole } = await readText(file);
  const entries = entriesOf(whole);
  if (!entries.length) throw new InputError(`${name} is empty; allowed: one JSON scenario, or one a line`);
  for (const { line, text } of entries) {
    const result = within(line ? `${name}, line ${line}` : name, () => evaluate(parseJson(text)));
    await print(`${JSON.stringify(result)}\n`);
  }
}
