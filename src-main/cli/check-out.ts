import { InputError } from '@shared/base/errors';
import { wouldReplace, wouldReplaceDatabase } from '../files/overwrite';
import { locate } from '../files/read';

/** Refuses an `--out` that would replace the command's database, or a file that it reads. */
export async function checkOut(out: string, inputs: string[], db?: string): Promise<void> {
  if (db && wouldReplaceDatabase(out, db))
    throw new InputError(`--out ${out} would overwrite the database ${db}. Choose another name.`);
  for (const input of inputs) {
    // The command itself says what is wrong with an input that cannot be read.
    const files = input === '-' ? [{ path: '/dev/stdin' }] : await locate(input).catch(() => []);
    const lost = files.find(({ path }) => wouldReplace(out, path));
    if (lost) throw new InputError(`--out ${out} would overwrite the input ${lost.path}. Choose another name.`);
  }
}
