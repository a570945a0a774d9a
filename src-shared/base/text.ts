import { InputError } from './errors';

/** The one way from bytes to text. Strict, because a wrong guess at the encoding would quietly spoil names and rules. */
export function decode(bytes: Uint8Array, advice = 'save it as UTF-8', encoding = 'UTF-8'): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`not ${encoding} text; ${advice}`);
  }
}

/** Whether more text could still make this valid JSON. */
function startsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const { message } = error as Error;
    return message.startsWith('Unexpected end') || Number(/JSON at position (\d+)/.exec(message)?.[1]) >= text.length;
  }
}

/** The line, from 1, where JSON goes wrong. Found by halving, since many of the parser's messages give no position. */
export function jsonFaultLine(text: string): number {
  const lines = text.trimEnd().split('\n');
  let [first, last] = [1, lines.length];
  while (first < last) {
    const middle = Math.floor((first + last) / 2);
    if (startsJson(`${lines.slice(0, middle).join('\n')}\n`)) first = middle + 1;
    else last = middle;
  }
  return first;
}
