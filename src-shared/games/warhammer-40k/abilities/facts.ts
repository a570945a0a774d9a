// Conditions. One that the dice can know becomes a condition of the modifier, and any other keeps its words for a switch.
import type { KeywordTest } from '../keywords';
import type { Condition, UnitStrength } from '../modifiers/schema';
import type { Context, Fact } from './context';
import { KEYWORD } from './tidy';

export const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');
export const keywordsOf = (list: string): string[] => list.toUpperCase().split('/');
export const KEYWORDS = `${KEYWORD}(?:/${KEYWORD})*`;

const STRENGTHS: Record<string, UnitStrength[]> = {
  'below starting': ['belowStarting', 'belowHalf'],
  'below half': ['belowHalf'],
  'not below half': ['full', 'belowStarting'],
  'at starting': ['full'],
};
const STRENGTH = '(not below|below|at) (?:its )?(starting|half) strength';
const strengthsOf = (how: string, mark: string): UnitStrength[] | undefined =>
  STRENGTHS[`${how} ${mark}`.toLowerCase()];

/** A switch holds for every die alike, so it cannot stand for something about one roll, weapon or attack. */
const OF_ONE_DIE =
  /critical|\broll|saving throw|characteristic|\battack\b|\bscores\b|\bweapon\b(?<!combat weapon|feet weapon)/i;
export const switchFor = (words: string, ofEnemy = false): Fact[] | undefined =>
  OF_ONE_DIE.test(words) ? undefined : [{ words, ...(ofEnemy && { ofEnemy }) }];

const ofEnemy = (words: string, attack: Condition, defence?: Condition): Fact => ({
  words,
  ofEnemy: true,
  attack,
  defence,
});
export const keywordFact = (target: KeywordTest, words = ''): Fact => ofEnemy(words, { target });

const EXCLUDING = new RegExp(
  ` ?\\(excluding (?:units that can |attacks that target )?(${KEYWORDS})(?: units| models)?\\)`,
  'i',
);
const KIND = new RegExp(
  `^(?:an? |one )?(?:enemy )?(?:(${KEYWORD}(?: ${KEYWORD})+)|(${KEYWORDS}))?(?: ?(?:unit|model|target)s?)?(?: |$)(?:that )?`,
  'i',
);
const HAS = whole(
  `(?:(can|has the)|cannot|is not an?|does not have (?:either )?the) (${KEYWORDS})(?: keywords?| unit)?`,
);

/** Takes the keywords out of "a Monster unit (excluding Titanic units) within 6"". */
export function enemyKind(text: string): { facts: Fact[]; rest: string } {
  const [excluded = '', none] = EXCLUDING.exec(text) ?? [];
  const plain = text.replace(excluded, '');
  const [head = '', all, any] = KIND.exec(plain) ?? [];
  const facts = [
    any && keywordFact({ any: keywordsOf(any) }, `is ${any}`),
    all && keywordFact({ all: all.toUpperCase().match(new RegExp(KEYWORD, 'gi'))! }, `is ${all}`),
    none && keywordFact({ none: keywordsOf(none) }, `is not ${none}`),
  ];
  return { facts: facts.filter((fact) => typeof fact === 'object'), rest: plain.slice(head.length) };
}

/** What is said of the enemy: "can Fly", "is below half strength". */
function enemyState(text: string): Fact[] | undefined {
  const [, has, list] = HAS.exec(text) ?? [];
  if (list) return [keywordFact({ [has ? 'any' : 'none']: keywordsOf(list) }, text)];
  const state = text.replace(/^is (?:also )?/i, '');
  const [, how, mark] = whole(STRENGTH).exec(state) ?? [];
  const held = how && strengthsOf(how, mark);
  if (held) return [ofEnemy(text, { targetStrength: held }, { attackerStrength: held })];
  if (/^within half range$/i.test(state)) return [ofEnemy(text, { halfRange: true })];
  if (/^containing /i.test(state)) return switchFor(state.replace(/ing/i, 's'), true);
  const hasVerb = /^(?:has|was|can|does|contains|made)\b/i.test(state);
  return switchFor(hasVerb ? state : `is ${state}`, true);
}

/** What follows "targets". */
export function readTarget(text: string, { enemy }: Context): Fact[] | undefined {
  if (/^(?:that|such an?) (?:enemy )?(?:unit|model)$/i.test(text)) return enemy?.facts;
  if (/\b(?:other|such|or makes)\b/i.test(text)) return undefined;
  const closest = /^the closest (?:eligible )?/i.exec(text)?.[0] ?? '';
  const { facts, rest } = enemyKind(text.slice(closest.length));
  const state = rest ? enemyState(rest) : [];
  const words = `is ${closest}target${facts.length > 0 ? ' of its kind' : ''}`;
  return state && [...(closest ? [{ words, ofEnemy: true }] : []), ...facts, ...state];
}

const SELF = "(?:this model|this unit|this model's unit|the bearer|the bearer's unit|that unit|it)";
const COMPARED = whole(
  "the strength characteristic of that attack is (greater|less) than (or equal to )?(?:the toughness characteristic of (?:th(?:is|at) (?:unit|model)|the bearer(?:'s unit)?)|th(?:is|at) (?:unit|model)'s toughness characteristic)",
);
const OWN_STRENGTH = whole(`${SELF} is (?:also )?${STRENGTH}`);
const CHARGED = whole(`${SELF} (?:(?:makes|ends) a charge move|made a charge move this turn)`);
const STATIONARY = whole(`${SELF} remain(?:s|ed) stationary(?: this turn)?`);

/** What follows "if" or "while". */
export function readFact(text: string, context: Context): Fact[] | undefined {
  const { attack, that } = context;
  const isAttacking = attack?.side === 'attack' && !attack.who.isEnemy;
  const [, aimed] = /^(?:that|the|such an) attack targets (.+)/i.exec(text) ?? [];
  if (aimed) return isAttacking ? readTarget(aimed, context) : undefined;
  const [, subject, said] = /^(th(?:e|at) target(?: of that attack)?|that enemy unit|that unit) (.+)/i.exec(text) ?? [];
  const isVague = /^that unit$/i.test(subject);
  if (isVague && (that ? !that.isEnemy && attack?.isAimed : !attack?.isAimed)) return undefined;
  const isOfEnemy = isVague && that ? that.isEnemy : Boolean(subject);
  if (isOfEnemy) {
    if (/target/i.test(subject) && !isAttacking) return undefined;
    return /^is (?!not|also|below|at )/i.test(said) ? readTarget(said.slice(3), context) : enemyState(said);
  }
  const [, way, orEqual] = COMPARED.exec(text) ?? [];
  if (way) {
    const strength = /greater/i.test(way) ? (orEqual ? 'atLeast' : 'above') : orEqual ? 'atMost' : 'below';
    return attack?.side === 'defence' ? [{ words: text, attack: { strength }, defence: { strength } }] : undefined;
  }
  if (/^it /i.test(text) && context.it?.isEnemy) return switchFor(text);
  const [, how, mark] = OWN_STRENGTH.exec(text) ?? [];
  const held = how && strengthsOf(how, mark);
  if (held) return [{ words: text, attack: { attackerStrength: held }, defence: { targetStrength: held } }];
  // The situation is that of the unit whose dice change, which need not be the one named here.
  const isOwn = !/^th(?:is|e)/i.test(text) || that?.covers !== 'army';
  if (CHARGED.test(text) && isOwn) return [{ words: text, attack: { charged: true } }];
  if (STATIONARY.test(text) && isOwn) return [{ words: text, attack: { stationary: true } }];
  if (/^an? character(?: model)? is leading this unit$/i.test(text)) return [{ words: text, led: true }];
  if (/^an? [\w' -]+ is leading this unit$/i.test(text)) return [{ words: '', led: true }, { words: text }];
  return switchFor(text);
}
