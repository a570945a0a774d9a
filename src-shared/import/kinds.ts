import { extensionOf } from './source';

const PLAIN = ['ros', 'json', 'cat', 'gst', 'csv', 'tsv', 'txt', 'xlsx'] as const;
const ARCHIVES = ['rosz', 'catz', 'gstz', 'zip'];

export type Kind = (typeof PLAIN)[number];

/** Without the dot, for file dialogs and for listing a folder. */
export const ROSTER_EXTENSIONS: readonly string[] = [...PLAIN, ...ARCHIVES];
export const KINDS = ROSTER_EXTENSIONS.map((extension) => `.${extension}`).join(', ');

/** Undefined for an archive. */
export function kindOf(name: string): Kind | undefined {
  return PLAIN.find((kind) => kind === extensionOf(name));
}

/** macOS puts a "._" file of metadata beside each real one, and Excel a "~$" file beside an open workbook. */
export function isReadable(name: string): boolean {
  return ROSTER_EXTENSIONS.includes(extensionOf(name)) && !/(^|[\\/])(\._|~\$)[^\\/]*$/.test(name);
}
