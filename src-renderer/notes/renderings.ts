import { messageOf } from '@shared/errors';
import { blockNamed, namesUsed, type Note } from '@shared/notes/note';
import { renderBlock, type Rendered, type Renderings } from '@shared/notes/render';
import { escapeHtml } from '@shared/report/writers/html';
import { ask } from '../live';

/** By the block itself, which is replaced whenever it is edited, so that typing works nothing out again. */
let known = new WeakMap<object, Promise<Rendered>>();

export function forgetRenderings(): void {
  known = new WeakMap();
}

async function render(note: Note, name: string): Promise<Rendered> {
  try {
    const block = blockNamed(note, name);
    if (!known.has(block))
      known.set(
        block,
        ask('workOut', block.source).then((worked) => renderBlock(worked, block.look)),
      );
    return await known.get(block)!;
  } catch (error) {
    return {
      html: `<span class="problem">${escapeHtml(`${name}: ${messageOf(error)}`)}</span>`,
      apart: false,
      figures: {},
    };
  }
}

/** Every block that a note refers to. One that fails shows why, in its place. */
export async function renderingsOf(note: Note): Promise<Renderings> {
  return new Map(
    await Promise.all(namesUsed(note.text).map(async (name) => [name, await render(note, name)] as const)),
  );
}
