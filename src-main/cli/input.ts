import { readSource, readStream } from '../files/read';

/** The text of a file, or of stdin for `-`, and what to call it in a message. */
export async function readText(file: string): Promise<{ name: string; text: string }> {
  const name = file === '-' ? 'stdin' : file;
  const bytes = file === '-' ? await readStream(name, process.stdin) : (await readSource(file)).bytes;
  // Windows PowerShell writes UTF-16. TextDecoder drops either byte order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return { name, text: new TextDecoder(encoding).decode(bytes) };
}
