import { computed, markRaw, reactive, type Ref } from 'vue';
import { unique } from '@shared/base/lists';
import { kindOf, parseScenario, type Kind, type Scenario } from '@shared/games/scenario';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import { isTyping } from '../typing';
import type { Kinds } from './kinds';

const MOST_KEPT = 30;

export interface History<T> {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Puts other work, of any kind of attack, in place of what is there. */
  replace(next: T): void;
  /** The same for an edit. A value that is typed is one step, however many keys it takes. */
  edit(next: T): void;
  undo(): void;
  redo(): void;
}

/** The paths of the values that differ. */
function changesIn(before: unknown, after: unknown, path = ''): string[] {
  if (before === after) return [];
  if ([before, after].some((value) => value !== undefined && typeof value !== 'object')) return [path];
  // An empty list is not a missing one: in a plan, they are no target and every target.
  if (Array.isArray(before) !== Array.isArray(after)) return [path];
  const [was, is] = [Object(before), Object(after)];
  return unique([...Object.keys(was), ...Object.keys(is)]).flatMap((key) =>
    changesIn(was[key], is[key], `${path}.${key}`),
  );
}

/** For work that is one of several kinds of attack, each with its own steps. */
interface ByKind<T> {
  kindIn(work: T): Kind | undefined;
  /** What other work would take the place of. */
  heldFor(next: T): T | undefined;
}

/** Undo and redo for a screen's inputs, over a restart. `accept` throws on a stored step that no longer fits. */
export function keepSteps<T extends object>(
  owner: string,
  work: Ref<T>,
  accept: (stored: T) => unknown,
  { kindIn, heldFor }: ByKind<T> = { kindIn: () => undefined, heldFor: () => work.value },
): History<T> {
  const list = (name: string): Ref<T[]> =>
    remembered<T[]>(`${owner} ${name}`, [], (stored) => stored.forEach((each) => accept(markRaw(each))));
  const [behind, ahead] = [list('replaced'), list('ahead')];
  const lastIn = (items: Ref<T[]>): number => items.value.findLastIndex((each) => kindIn(each) === kindIn(work.value));
  /** The value that the last step was typed into. */
  let typed: string | undefined;

  /** A step never changes, so nothing need watch inside it. Edits of one kind push out no other kind's steps. */
  function keep(items: Ref<T[]>, held: T): void {
    const oldest = items.value.filter((each) => kindIn(each) === kindIn(held)).at(-MOST_KEPT);
    items.value = [...items.value.filter((each) => each !== oldest), markRaw(plain(held))];
  }

  function step(from: Ref<T[]>, to: Ref<T[]>): void {
    if (lastIn(from) < 0) return;
    const [next] = from.value.splice(lastIn(from), 1);
    keep(to, work.value);
    [work.value, typed] = [plain(next), undefined];
  }

  function replace(next: T): void {
    const held = heldFor(next);
    if (held && changesIn(held, next).length) {
      keep(behind, held);
      ahead.value = ahead.value.filter((each) => kindIn(each) !== kindIn(next));
    }
    [work.value, typed] = [plain(next), undefined];
  }

  function edit(next: T): void {
    const changes = changesIn(work.value, next);
    if (!changes.length) return;
    const typing = isTyping() && changes.length === 1 ? `${kindIn(next)}${changes[0]}` : undefined;
    if (typing && typing === typed) work.value = next;
    else replace(next);
    typed = typing;
  }
  addEventListener('focusout', () => (typed = undefined));

  return reactive({
    canUndo: computed(() => lastIn(behind) >= 0),
    canRedo: computed(() => lastIn(ahead) >= 0),
    replace,
    edit,
    undo: () => step(behind, ahead),
    redo: () => step(ahead, behind),
  });
}

/** The same, for each kind of attack. */
export function keepHistory<T extends object>(
  owner: string,
  work: Ref<T>,
  scenarioIn: (work: T) => Scenario,
  kinds: Kinds<T>,
): History<T> {
  const kindIn = (each: T): Kind => kindOf(scenarioIn(each));
  return keepSteps(owner, work, (stored) => parseScenario(scenarioIn(stored)), {
    kindIn,
    heldFor: (next) => kinds.workOn(kindIn(next)),
  });
}
