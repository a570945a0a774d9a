import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** The words to put before a command, or nothing where they do not work. */
const usable = (words: string[]) => (spawnSync(words[0], [...words.slice(1), 'true']).status === 0 ? words : undefined);

/** Makes a command obey file permissions. Root does so only once it has given up its right not to. */
export const OBEYING_PERMISSIONS = usable(
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : ['env'],
);

/** Makes a command's writes fail past this size of file, as they would on a full disk. */
export const withRoomFor = (bytes: number) => usable(['prlimit', `--fsize=${bytes}`]);

function patch(file: string, change: (bytes: Buffer) => unknown) {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
}

/** Ways to spoil a closed database, each with what Critmap must say. */
export const SPOILT = [
  // The header and the schema stay sound, so only a check of the pages finds this.
  ['damaged', (file: string) => patch(file, (bytes) => bytes.fill(0xff, bytes.length - 4096)), 'is damaged'],
  ['newer', (file: string) => patch(file, (bytes) => bytes.writeUInt32BE(999, 60)), 'newer Critmap'],
] as const;
