import { InputError } from '@shared/base/errors';
import { readText } from './input';

export interface Entry {
  /** The file and the line, for a message. */
  place: string;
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

/** A value a line, unless the text is one value spread over several. */
function split(whole: string): { line?: number; text: string }[] {
  const lines = whole
    .split('\n')
    .map((text, i) => ({ line: i + 1, text }))
    .filter(({ text }) => text.trim());
  if (lines.length < 2 || isJson(lines[0].text)) return lines;
  // Broken either way. If the second line is whole, this is JSON Lines with a bad first line.
  if (!isJson(whole) && isJson(lines[1].text)) return lines;
  return [{ text: whole }];
}

/** The text of each value in a file of JSON or JSON Lines. `what` names one, such as "scenario". */
export async function readEntries(file: string, what: string): Promise<Entry[]> {
  const { name, text: whole } = await readText(file);
  const entries = split(whole);
  if (!entries.length) throw new InputError(`${name} is empty; allowed: one JSON ${what}, or one a line`);
  return entries.map(({ line, text }) => ({ place: line ? `${name}, line ${line}` : name, text }));
}
