// A sentence is read from left to right, a phrase at a time. Every word must belong to one.
import type { Rules } from '../../../model/registry';
import type { Edit } from '../modifiers/schema';
import type { Context, Effect, Fact, Reach } from './context';

/** Any words within one clause. */
export const TEXT = '[^,;:]+';

export const granting = (rules: Rules): Edit[] => [{ kind: 'rules', rules }];

export interface State {
  context: Context;
  effects: Effect[];
  /** How many effects came before this sentence. */
  start: number;
  /** A clause waits for its effect. */
  isOpen?: boolean;
}

/** `read` gives nothing to decline, and then a longer match or the next phrase is tried. */
export interface Phrase {
  shape: RegExp;
  read: (parts: string[], state: State) => State | undefined;
}

export const phrase = (shape: string, read: Phrase['read']): Phrase => ({
  shape: new RegExp(`^(?:${shape})$`, 'i'),
  read,
});

/** A phrase that changes only what has been said. */
export const clause = (
  shape: string,
  read: (parts: string[], context: Context, isOpen?: boolean) => Partial<Context> | undefined,
): Phrase =>
  phrase(shape, (parts, state) => {
    const change = read(parts, state.context, state.isOpen);
    return change && { ...state, context: { ...state.context, ...change }, isOpen: true };
  });

/** Inside "each time ... makes an attack", a fact is about those attacks alone. */
export function withFacts({ attack, facts }: Context, added: Fact[]): Partial<Context> {
  return attack
    ? { attack: { ...attack, facts: [...(attack.facts ?? []), ...added] } }
    : { facts: [...facts, ...added] };
}

export function withEffect(state: State, reach: Reach | undefined, edits: Edit[] | undefined): State | undefined {
  const { facts, phase, lasts, isLimited, attack, enemy } = state.context;
  if (!reach || !edits || (attack && attack.side !== reach.side)) return undefined;
  // A limit with no duration is spent on one attack, and not on all of them.
  if (isLimited && !lasts && edits.some(({ kind }) => kind !== 'rerollOne' && kind !== 'mortalWounds'))
    return undefined;
  const within = attack === reach ? undefined : attack;
  const effect = {
    ...reach,
    weapons: { ...within?.weapons, ...reach.weapons },
    facts: [...facts, ...(within?.facts ?? []), ...(reach.facts ?? [])],
    phase,
    edits,
    isSetOff: lasts ?? enemy !== undefined,
  };
  return { ...state, effects: edits.length > 0 ? [...state.effects, effect] : state.effects, isOpen: false };
}

const JOINT = /^(?:[ ,;:]|(?:and|then|but|in addition(?=,))\b)+/i;
/** Where a phrase can end: at punctuation, or before a word that can start the next. */
const END = /[,;:]| (?=(?:and|but|if|instead|as well|while|when|until|you can|re-roll|subtract)\b)|$/gi;
const AFTERWORD = /^ (?:if|while|when|until) /i;
const MOST_STEPS = 2000;

export interface Grammar {
  phrases: Phrase[];
  afterwords: Phrase[];
}

/** The first reading that takes the whole sentence, with the shortest phrases that allow one. */
export function readSentence({ phrases, afterwords }: Grammar, sentence: string, first: State): State | undefined {
  let steps = 0;
  const from = (text: string, state: State): State | undefined => {
    const rest = text.replace(JOINT, '');
    // A condition left over could belong to the effect before it.
    if (!rest) return state.isOpen && state.effects.length > state.start ? undefined : state;
    const choices = AFTERWORD.test(text) && !state.isOpen ? afterwords : phrases;
    for (const { index } of rest.matchAll(END)) {
      if (++steps > MOST_STEPS) return undefined;
      // A phrase that must end its clause says so with a comma.
      const piece = rest.slice(0, index);
      const ends = rest[index] === ' ' ? [piece] : [piece, `${piece},`];
      for (const { shape, read } of choices) {
        const parts = shape.exec(ends[0]) ?? (ends[1] ? shape.exec(ends[1]) : null);
        const next = parts && read(parts.slice(1), state);
        const last = next && from(rest.slice(index), next);
        if (last) return last;
      }
    }
    return undefined;
  };
  return from(sentence, first);
}
