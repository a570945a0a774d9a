// What follows an effect: its condition, "instead", and clauses that change no dice.
import { warhammerRules } from '../../rules';
import type { Effect, Fact } from '../context';
import { readFact, readTarget } from '../facts';
import { changesNoDice } from '../no-dice';
import { phrase, TEXT, type State } from '../phrase';

const REROLL_RANKS: Record<string, number> = { ones: 1, best: 2 };

/** How good each rule or save of an effect is. A bonus has no rank, since it would add to another. */
function ranksOf({ edits }: Effect): [string, number][] {
  return edits.flatMap((edit): [string, number][] => {
    if (edit.kind !== 'rules')
      return [edit.kind === 'set' && edit.stat === 'invulnerable' ? [edit.stat, -edit.to] : ['', NaN]];
    return Object.entries(edit.rules).map(([key, value]) => [
      key,
      REROLL_RANKS[String(value)] ?? Number(value) * (warhammerRules.byKey.get(key)!.value.kind === 'roll' ? -1 : 1),
    ]);
  });
}

/** Puts a condition that follows an effect on it. If it could also be meant for the one before, that is too unsure. */
function withLastFacts(state: State, facts: Fact[] | undefined): State | undefined {
  const own = state.effects.slice(state.start);
  const last = own.pop();
  if (!facts || !last || state.isOpen || own.some(({ isClosed }) => !isClosed)) return undefined;
  return {
    ...state,
    effects: [...state.effects.slice(0, -1), { ...last, facts: [...last.facts, ...facts], isClosed: true }],
  };
}

/** The conditions and durations that follow an effect with no comma. */
export const AFTERWORDS = [
  phrase(`(?:when|while) targeting (${TEXT}),`, ([target], state) =>
    state.effects.at(-1)?.side === 'attack' ? withLastFacts(state, readTarget(target, state.context)) : undefined,
  ),
  phrase(`(?:if|while) (${TEXT}),`, ([text], state) => withLastFacts(state, readFact(text, state.context))),
  phrase("until the (?:start|end) of (?:the|your(?: opponent's)? next) (?:\\w+ )?(?:phase|turn)", (_, state) => {
    const { facts, that, phase } = state.context;
    return !phase && (facts.length > 0 || that?.facts.length) ? state : undefined;
  }),
];

const IDLE_TOPIC =
  /objective control|leadership|move(?:ment)? characteristic|(?:advance|charge) rolls?|regains|eligible to|battle-shock test|gain \dCP|scouts \d|deep strike|fights first|lone operative|infiltrators|(?:loses|has) the \w+ keyword|can move|can fly/i;
const CONDITIONAL =
  /\b(?:if|while|when|each time|until|unless|instead|select|once|provided|after|can use|visible|excluding)\b/i;

export const REMARKS = [
  phrase('as well', (_, state) => (state.effects.length > 1 ? state : undefined)),
  // The better of two like rules counts, so both can stand. A bonus would add up, and cannot.
  phrase('instead', (_, state) => {
    const first = state.start || -1;
    const [earlier, replacing] = [state.effects.slice(0, first), state.effects.slice(first)].map((some) =>
      some.flatMap(ranksOf),
    );
    const isBetter = replacing.every(([key, rank]) => earlier.some(([other, held]) => other === key && rank >= held));
    return replacing.length > 0 && isBetter ? state : undefined;
  }),
  // A clause beside the others that changes no dice, such as one on Objective Control.
  phrase(`(${TEXT})`, ([text], state) =>
    IDLE_TOPIC.test(text) && !CONDITIONAL.test(text) && changesNoDice(text) ? { ...state, isOpen: false } : undefined,
  ),
];
