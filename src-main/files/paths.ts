import { join } from 'node:path';

/** The package's folder. This module is two levels below it, both as source and once built. */
export const ROOT = join(import.meta.dirname, '..', '..');

export const built = (path: string): string => join(ROOT, 'out', path);

export const ICON = built('renderer/icon.png');
