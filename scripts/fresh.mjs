// Whether out/ is up to date. A build dates its marks with the time at which it began.
import fs from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const FOLDERS = ['src-shared', 'src-main', 'src-renderer', 'scripts'];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'electron.vite.config.ts'];

export const APP_MARKS = ['main/cli.js', 'renderer/index.html'];
export const TYPES_MARK = 'types/index.d.ts';

/** @type {(path: string) => number} */
const changed = (path) => fs.statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(marks: string[]) => boolean} */
export function isFresh(marks) {
  const sources = FOLDERS.flatMap((folder) =>
    fs.readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const [built, ...others] = marks.map((mark) => changed(join('out', mark)));
  // They differ after `npm run dev`, which writes a main of its own.
  return (
    others.every((time) => time === built) && [...FOLDERS, ...FILES, ...sources].every((path) => changed(path) <= built)
  );
}
