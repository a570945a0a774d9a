import { z } from 'zod';
import { InputError, within } from '../../base/errors';
import { blockSchema, type Block } from '../block';
import { check, parseJson } from '../../base/check';

const NAME = '[a-z][a-z0-9-]{0,39}';
export const REFERENCE = new RegExp(`\\{\\{ *(${NAME}) *\\}\\}`);
const blockName = z.string().regex(new RegExp(`^${NAME}$`), 'lower-case letters, digits and hyphens');

/** Each figure of each block as it was printed, by what it is a figure of. */
const printedSchema = z.record(blockName, z.record(z.string(), z.string()));
export type Printed = z.output<typeof printedSchema>;

export const noteSchema = z.strictObject({
  /** Markdown, in which `{{name}}` stands for a live block. */
  text: z.string().max(1_000_000),
  blocks: z.record(blockName, blockSchema),
  exported: z.strictObject({ at: z.iso.datetime(), figures: printedSchema }).optional(),
});

export type Note = z.output<typeof noteSchema>;

const CODE = /^(```+|~~~+)[^]*?^\1|(`+)[^`\n][^\n]*?\2/;
const CODE_OR_REFERENCE = new RegExp(`${CODE.source}|${REFERENCE.source}`, 'gm');

/** Replaces each reference, except in code, where it is only being quoted. */
export function fillIn(text: string, fill: (name: string) => string): string {
  return text.replace(CODE_OR_REFERENCE, (match, _fence, _ticks, name?: string) => (name ? fill(name) : match));
}

export function namesUsed(text: string): string[] {
  const names = new Set<string>();
  fillIn(text, (name) => (names.add(name), ''));
  return [...names];
}

export function blockNamed({ blocks }: Note, name: string): Block {
  if (!Object.hasOwn(blocks, name))
    throw new InputError(`no live block has that name; allowed: ${Object.keys(blocks).join(', ') || 'none yet'}`);
  return blocks[name];
}

/** Adds a block, and a reference to it at the end of the text. */
export function withBlock(note: Note, block: Block): Note {
  let number = 1;
  while (`${block.look.show}-${number}` in note.blocks) number++;
  const name = `${block.look.show}-${number}`;
  return { ...note, text: `${note.text.trimEnd()}\n\n{{${name}}}\n`, blocks: { ...note.blocks, [name]: block } };
}

/** The front matter that asks for the compact layout. It is part of the text, so it can be typed or taken out. */
export const COMPACT = '---\nlayout: compact\n---\n';
export const isCompact = (text: string): boolean => text.startsWith(COMPACT);
export const proseOf = (text: string): string => (isCompact(text) ? text.slice(COMPACT.length) : text);

const CODE_OR_HEADING = new RegExp(`${CODE.source}|^#+ +(\\S.*)`, 'gm');

/** The first heading, as it is typed. A comment in a code block is none. */
export function headingOf(text: string): string | undefined {
  for (const [, , , heading] of text.matchAll(CODE_OR_HEADING)) if (heading) return heading;
  return undefined;
}

/** A note as one Markdown file: its text, then a fenced definition of each block. */
export function writeSource({ text, blocks }: Note): string {
  return [
    text.trimEnd(),
    ...Object.entries(blocks).map(([name, block]) => `\`\`\`critmap ${name}\n${JSON.stringify(block)}\n\`\`\``),
  ]
    .join('\n\n')
    .concat('\n');
}

export function readSource(source: string): Note {
  const blocks: [string, Block][] = [];
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^```critmap\b *(.*)\n([^]*?)^``` *$/gm, (_, label: string, json: string) => {
      const name = label.trim();
      within(`block "${name}"`, () => {
        if (blocks.some(([other]) => other === name)) throw new InputError('it is defined twice');
        blocks.push([check(blockName, name, 'its name'), check(blockSchema, parseJson(json), 'the block')]);
      });
      return '';
    });
  return check(noteSchema, { text: `${text.trimEnd()}\n`, blocks: Object.fromEntries(blocks) }, 'the note');
}
