import { messageOf } from '@shared/errors';
import { blockNamed, namesUsed, type Note } from '@shared/notes/note';
import { renderBlock, type Rendered, type Renderings } from '@shared/notes/render';
import { escapeHtml } from '@shared/report/writers/html';
import { ask } from '../live';

/** By the block itself, which is replaced whenever it is edited, so that typing works nothing out again. */
let known = new WeakMap<object, Promise<Rendered | undefined>>();

/** The blocks that are still being worked out. */
const pending = new Map<object, AbortController>();

/** Stops work on every block that is not in use in `note`. */
export function stopRenderings(note?: Note): void {
  const wanted = new Set<object>(note && namesUsed(note.text).map((name) => note.blocks[name]));
  for (const [block, stopper] of pending) {
    if (wanted.has(block)) continue;
    stopper.abort();
    pending.delete(block);
    known.delete(block);
  }
}

/** Nothing if it was stopped. */
async function workOut(block: Note['blocks'][string]): Promise<Rendered | undefined> {
  const stopper = new AbortController();
  pending.set(block, stopper);
  try {
    return renderBlock(await ask('workOut', block.source, stopper.signal), block.look);
  } catch (error) {
    if (stopper.signal.aborted) return undefined;
    throw error;
  } finally {
    if (!stopper.signal.aborted) pending.delete(block);
  }
}

export function forgetRenderings(): void {
  stopRenderings();
  known = new WeakMap();
}

async function render(note: Note, name: string): Promise<Rendered | undefined> {
  try {
    const block = blockNamed(note, name);
    if (!known.has(block)) known.set(block, workOut(block));
    return await known.get(block)!;
  } catch (error) {
    return {
      html: `<span class="problem">${escapeHtml(`${name}: ${messageOf(error)}`)}</span>`,
      apart: false,
      figures: {},
    };
  }
}

/** Every block that a note refers to. One that fails shows why, in its place. Nothing if the work was stopped. */
export async function renderingsOf(note: Note): Promise<Renderings | undefined> {
  const names = namesUsed(note.text);
  const all = await Promise.all(names.map((name) => render(note, name)));
  return all.includes(undefined) ? undefined : new Map(names.map((name, i) => [name, all[i]!]));
}
