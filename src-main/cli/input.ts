import { within } from '@shared/base/errors';
import { decode } from '@shared/base/text';
import { readSource, readStream } from '../files/read';

/** The text of a file, or of stdin for `-`, and what to call it in a message. */
export async function readText(file: string): Promise<{ name: string; text: string }> {
  const name = file === '-' ? 'stdin' : file;
  const bytes = file === '-' ? await readStream(name, process.stdin) : (await readSource(file)).bytes;
  // Scripts in Windows PowerShell write UTF-16 with this mark, and the commands have accepted it since 1.0.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'UTF-16LE' : 'UTF-8';
  return { name, text: within(name, () => decode(bytes, 'save it as UTF-8', encoding)) };
}
