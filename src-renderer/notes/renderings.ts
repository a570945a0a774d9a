import { messageOf } from '@shared/base/errors';
import { blockNamed, namesUsed, type Note } from '@shared/publish/notes/note';
import { renderBlock, type Rendered, type Renderings } from '@shared/publish/notes/render';
import { holdsPositions, pinned, type Block } from '@shared/publish/block';
import { escapeHtml } from '@shared/tables/writers/html';
import { ask } from '../live';

/** By the block itself, which is replaced whenever it is edited, so that typing works nothing out again. */
let known = new WeakMap<object, Promise<Rendered | undefined>>();

/** The blocks that are still being worked out. */
const pending = new Map<object, AbortController>();

/** The same blocks with values and names, for those that hold positions and have been worked out. */
const upgrades = new WeakMap<Block, Block>();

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
    const worked = await ask('workOut', block.source, stopper.signal);
    const rendered = renderBlock(worked, block.look);
    if (holdsPositions(block)) {
      const upgrade = pinned(block, worked);
      upgrades.set(block, upgrade);
      known.set(upgrade, Promise.resolve(rendered));
    }
    return rendered;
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

/** Quick blocks arrive together, so that the page does not flicker. */
const PATIENCE_MS = 250;
const WAITING: Rendered = { html: '<span role="status">Working out…</span>', apart: false, figures: {} };

/**
 * Every block that a note refers to. One that fails shows why, in its place. Nothing if the work was stopped.
 * While that is slow, `onProgress` gets those that are ready, so that no earlier figure stands in for the rest.
 */
export async function renderingsOf(
  note: Note,
  onProgress?: (soFar: Renderings) => void,
): Promise<Renderings | undefined> {
  const names = namesUsed(note.text);
  const soFar: Renderings = new Map(names.map((name) => [name, WAITING]));
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    onProgress?.(new Map(soFar));
  }, PATIENCE_MS);
  const all = await Promise.all(
    names.map(async (name) => {
      const rendered = await render(note, name);
      if (rendered) soFar.set(name, rendered);
      if (isSlow) onProgress?.(new Map(soFar));
      return rendered;
    }),
  );
  clearTimeout(timer);
  return all.includes(undefined) ? undefined : soFar;
}

/** The note with every block that has been worked out pinned, or the very same note if there is none to pin. */
export function upgraded(note: Note): Note {
  const blocks = Object.entries(note.blocks);
  if (!blocks.some(([, block]) => upgrades.has(block))) return note;
  return { ...note, blocks: Object.fromEntries(blocks.map(([name, block]) => [name, upgrades.get(block) ?? block])) };
}

/** Works out those of the named blocks that hold positions, so that `upgraded` can pin them. */
export async function prepareUpgrades(note: Note, names: string[]): Promise<void> {
  await Promise.all(names.filter((name) => holdsPositions(note.blocks[name])).map((name) => render(note, name)));
}
