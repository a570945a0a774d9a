// Reads an ability's sentences in turn, and decides how much of what one has said still holds in the next.
import type { Context, Effect } from './context';
import { changesNoDice } from './no-dice';
import { readSentence, type Grammar, type State } from './phrase';
import { CLAUSES } from './phrases/clauses';
import { DEFENCES } from './phrases/defences';
import { GRANTS } from './phrases/grants';
import { MORTAL_WOUNDS } from './phrases/mortal-wounds';
import { AFTERWORDS, REMARKS } from './phrases/remarks';
import { ROLLS } from './phrases/rolls';
import { CHARACTERISTICS } from './phrases/stats';
import { BULLET, sentencesOf } from './tidy';

const GRAMMAR: Grammar = {
  phrases: [...CLAUSES, ...ROLLS, ...CHARACTERISTICS, ...GRANTS, ...DEFENCES, ...MORTAL_WOUNDS, ...REMARKS],
  afterwords: AFTERWORDS,
};

/** It leans on the sentence before. */
const GOES_ON =
  /^(?:until|that|those|it|for each|on an?|roll|then|(?:if|when) (?:it does|you do|used|that|the test))\b|\b(?:instead|as well)\b/i;
const ADDS = /^in addition, (?!while|each time)/i;
const STARTS_ANEW = /^(?:in addition, )?\(?once per/i;
/** Who may take an enhancement. */
const TAKEN_BY = /^(?!.*\b(?:if|while|when|this)\b).+ only$/i;
const LABEL = /^([\p{L}' -]+): /u;

function contextFor(sentence: string, { context, isOpen }: State, list: Context): Context {
  const { that, enemy, attack, lasts, isLimited } = context;
  const isCase = /^if /i.test(sentence) && attack && !/each time/i.test(sentence);
  const goesOn = [isOpen, lasts, isLimited, isCase, GOES_ON.test(sentence), ADDS.test(sentence)].some(Boolean);
  if (STARTS_ANEW.test(sentence) || !goesOn) return { that, enemy, ...list };
  return isCase || isOpen || /\b(?:instead|as well)\b/i.test(sentence) ? context : { ...context, attack: undefined };
}

/** Nothing, unless every sentence is understood or changes no dice. */
export function readEffects(text: string): Effect[] | undefined {
  let state: State = { context: { facts: [] }, effects: [], start: 0 };
  /** What was said before the colon, which holds for each bullet. */
  let list = state.context;
  let options = 0;
  let wasSkipped = false;
  const sentences = sentencesOf(text);
  for (const [i, whole] of sentences.entries()) {
    if (i === 0 && TAKEN_BY.test(whole)) continue;
    const isBullet = whole.startsWith(BULLET);
    let sentence = isBullet ? whole.slice(1).trim() : whole;
    let context = isBullet ? list : contextFor(sentence, state, list);
    if (isBullet && list.options) {
      const [label = '', option = `option ${++options}`] = LABEL.exec(sentence) ?? [];
      sentence = sentence.slice(label.length);
      context = { ...list, facts: [...list.facts, { words: `${option} is the one chosen` }] };
    }
    const isIdle = changesNoDice(sentence);
    if (wasSkipped && !isIdle && (GOES_ON.test(sentence) || ADDS.test(sentence))) return undefined;
    const start = state.effects.length;
    const next = readSentence(GRAMMAR, sentence, { context, effects: state.effects, start, isOpen: true });
    wasSkipped = !next || (wasSkipped && isIdle && GOES_ON.test(sentence));
    if (next) {
      if (sentence.endsWith(':')) list = next.context;
      // "If ..., as well" is one case of the sentence before, and the next case does not depend on it.
      const isCase = /^if /i.test(sentence) && context.attack && next.effects.length > start;
      state = isCase ? { ...next, context } : next;
      continue;
    }
    const opensList = sentence.endsWith(':') && !sentences.slice(i).every(changesNoDice);
    const mayRestrict =
      /this ability|\bonly\b/i.test(sentence) && !state.context.that?.facts.length && !state.context.facts.length;
    if (!isIdle || opensList || mayRestrict) return undefined;
    state = { ...state, context: /\bselect /i.test(sentence) ? list : state.context, isOpen: false };
  }
  return state.effects;
}
