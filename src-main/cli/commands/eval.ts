import { within } from '@shared/base/errors';
import { parseJson } from '@shared/base/check';
import { evaluate } from '@shared/games';
import { readEntries } from '../json-lines';
import { print } from '../print';

export default async function evaluateFile(file: string): Promise<void> {
  for (const { place, text } of await readEntries(file, 'scenario')) {
    const result = within(place, () => evaluate(parseJson(text)));
    await print(`${JSON.stringify(result)}\n`);
  }
}
