// The phrases that say when, and to whom, the effects after them apply.
import type { Context, Fact, Who } from '../context';
import { enemyKind, readFact, readTarget } from '../facts';
import { changesNoDice } from '../no-dice';
import { clause, TEXT, withFacts, type Phrase } from '../phrase';
import { ARMY, readFriendly, readWeaponKind, readWho, UNIT } from '../who';

const AN_ATTACK = 'an? ((?:melee |ranged |psychic )?attack)';
const OWNER = "(?:(?:your opponent's|your|the|either player's|each|any|a) )";
const COUNT = '(one|two|three|four|five|six|seven|eight|nine|ten|\\d+)';
const NUMBERS = COUNT.slice(1).split('|');
const numberOf = (word: string): number => Number(word) || NUMBERS.indexOf(word.toLowerCase()) + 1;

const said = ({ facts }: Context, words: string): Fact[] => [...facts, { words }];

function phaseOf(words: string): Context['phase'] {
  const [shoots, fights] = [/shoot|shot/i.test(words), /fight|fought/i.test(words)];
  return shoots === fights ? undefined : shoots ? 'ranged' : 'melee';
}

const LONE_OPERATIVES = / \(excluding (?:units with the )?lone operative (?:units|ability)([^()]*)\)?/i;

function enemyOf(description: string, how: string): Partial<Context> {
  const [lone = '', which] = LONE_OPERATIVES.exec(description) ?? [];
  const { facts, rest } = enemyKind(description.replace(lone, ''));
  if (lone) facts.push({ words: `is not a Lone Operative${which.replaceAll(' are ', ' is ')}`, ofEnemy: true });
  const where = rest.replace(/^(?:is|was) /, '').replace('one or more of those attacks', "this unit's attacks");
  const words = [how, where.replace(/^to be .*/, '')].filter(Boolean).join(how.endsWith('selected') ? ', ' : ' ');
  const enemy: Who = { ...ARMY, isEnemy: true, facts: [...facts, { words, ofEnemy: true }] };
  return { enemy, that: enemy, it: enemy };
}

function friendOf(who: Who | undefined, words: string): Partial<Context> | undefined {
  const that = who && { ...who, facts: [{ words }] };
  return that && { that, it: that };
}

const TIMES = [
  clause(
    `\\(?((?:up to )?(?:once|twice) per (?:battle round|battle|turn|phase))(?:,? (?:per (?:army|unit)|for each ${TEXT} has))*\\)?`,
    ([words], context) => ({ facts: said(context, `used ${words.toLowerCase()}`), isLimited: true }),
  ),
  clause(
    `(in|at the (?:start|end) of) (${OWNER}(?:\\w+ )?phase(?: (?:and|or) the fight phase)?|the battle|the first battle round)`,
    ([part, when]) => ({ phase: /end/i.test(part) ? undefined : phaseOf(when) }),
  ),
  clause(
    `until (?:the (?:start|end) of (${OWNER}(?:next )?(?:\\w+ )?(?:phase|turn|battle|battle round))|that (?:fight|attack) is resolved)`,
    ([end = 'the phase'], { attack, isLimited }) => ({
      ...((!attack || isLimited) && { lasts: true }),
      ...(end.toLowerCase() !== 'the phase' && { phase: undefined }),
    }),
  ),
  clause(
    `(?:each time|when|just after|after) (${TEXT}?) (is selected to (?:shoot|fight|shoot or fight)|has (?:shot|fought)|fights|shoots)(?: in your shooting phase)?,`,
    ([phrase, does], context) => {
      const it = readWho(phrase, context);
      return (
        it && {
          it,
          phase: phaseOf(does),
          isAfter: /^has/i.test(does),
          ...(it === UNIT && !context.that && { that: it }),
        }
      );
    },
  ),
];

const CHOICES = [
  clause(
    '(?:you can )?select one of the following(?: to take effect| ability to be active while resolving those attacks)?',
    () => ({ options: [] }),
  ),
  clause(
    `(you|it|th(?:is|at) (?:model|unit)|the bearer|one ${TEXT} with this ability) can (?:choose to )?use (?:this ability|it|this part of this ability|(?:its|one) [\\w -]+)`,
    ([user], context) => ({
      it: readWho(user, context) ?? context.it,
      ...(!context.isLimited && { facts: said(context, 'the ability is used') }),
    }),
  ),
  clause(
    `(?:you|it|this model|this unit|the bearer) can ((?:choose to |declare )?(?:spend|discard|summon|call upon|invoke|overcharge|deploy|fire|perform) ${TEXT}),`,
    ([words], context) => ({ facts: said(context, `you ${words}`) }),
  ),
  clause('(?:if|when) (?:it does|you do|used)(?: so)?', (_, { facts, that }) =>
    facts.length > 0 || that ? {} : undefined,
  ),
  clause(`(?:you can )?select one (visible )?((?:enemy )${TEXT}|unit ${TEXT})`, ([visible, description]) =>
    changesNoDice(description) && !/ and (?!visible|are not)| then |instead/i.test(description)
      ? enemyOf(description, visible ? 'is visible and was selected' : 'was selected')
      : undefined,
  ),
  clause(
    `(?:you can )?select one (${TEXT}? (?:unit|model)(?: \\(.*\\))?) (within \\d+"(?: of (?:and visible to )?(?:this model|the bearer|this unit|the bearer's unit))?)`,
    ([kind, where]) => friendOf(readFriendly(kind), `the unit was selected, ${where}`),
  ),
  clause(
    `(?:you (?:can|must) )?roll ${COUNT} ?D6(?: for (each model in this unit|that unit|each enemy unit (?:that is )?within ${TEXT})( that is within engagement range of that enemy unit)?)?`,
    ([count, each = '', engaged], context) => {
      const facts = engaged ? said(context, 'every model is within Engagement Range') : context.facts;
      const around = /^each enemy/i.test(each) && enemyOf(each.slice(5), 'is');
      return { ...around, facts, roll: { dice: numberOf(count), perModel: /^each model/i.test(each), facts } };
    },
  ),
  clause('on an? (\\d(?:\\+|-\\d)?),?', ([faces], { roll }) =>
    roll?.dice === 1 && !roll.perModel
      ? { facts: [...roll.facts, { words: `the D6 rolled ${faces}` }], attack: undefined }
      : undefined,
  ),
];

const PLACES = [
  clause(
    `(?:while|when|if) (?:this model|the bearer|this unit) is leading (?:a|an? (${TEXT})) unit(?: and (contains ${TEXT}))?,`,
    ([kind, contains], context) => {
      const facts: Fact[] = [{ words: 'it is leading a unit', led: true }];
      if (kind || contains) facts.push({ words: kind ? `it is leading a ${kind} unit` : `the unit ${contains}` });
      const that = { ...UNIT, facts };
      return { that, it: that, facts: [...context.facts, ...facts] };
    },
  ),
  clause(`while an (enemy ${TEXT}? is within ${TEXT}),`, ([description]) => enemyOf(description, 'is')),
  clause(`while (an? ${TEXT}?) is ((?:wholly )?within ${TEXT}|affected by this ability),`, ([kind, where]) =>
    friendOf(readFriendly(kind, false), `the unit is ${where}`),
  ),
  // A label, such as "suppressed", for the unit that was selected.
  clause('(?:that (?:enemy )?unit|it) is ([a-z-]+)', ([label], { that }) => (that?.isEnemy ? { label } : undefined)),
  clause('while (?:an?|that) (?:enemy )?unit is ([a-z-]+),', ([label], context) =>
    label === context.label ? {} : undefined,
  ),
  clause('while (?:this model |this unit |unit )is on the battlefield,?', (_, context) => ({
    facts: said(context, 'this unit is on the battlefield'),
  })),
];

const ATTACKS = [
  clause(
    `each time (${TEXT}?) makes ${AN_ATTACK}(?: with (${TEXT}?))?(?: (?:that targets|against) (${TEXT})| (\\(excluding ${TEXT}))?,?`,
    ([attacker, kind, using, target, excluded], context, isOpen) => {
      const [type, named] = [
        readWeaponKind(kind),
        using ? (/^that weapon$/i.test(using) ? context.weapons?.weapons : readWeaponKind(using)) : {},
      ];
      if (!type || !named || (isOpen && context.attack)) return undefined;
      const weapons = { ...type, ...named };
      if (/^an? (?:enemy )?model$/i.test(attacker)) {
        const who = target && readWho(target, context);
        return who ? { attack: { who, side: 'defence', weapons }, it: who } : undefined;
      }
      const who = /^a model affected by this ability$/i.test(attacker)
        ? { ...ARMY, facts: [{ words: 'the unit is affected by this ability' }] }
        : readWho(attacker, context);
      const aimed = target ?? (excluded && `a unit ${excluded}`);
      const facts = aimed ? readTarget(aimed, context) : [];
      if (!who || !facts || (who.isEnemy && aimed) || /\band (?:add|you|re-roll|that)\b/i.test(aimed ?? ''))
        return undefined;
      return {
        attack: { who, side: 'attack', weapons, facts, isAimed: Boolean(target) },
        it: who,
        weapons: using ? { who, side: 'attack', weapons } : undefined,
      };
    },
  ),
  clause(
    `each time ${AN_ATTACK} (?:made by (${TEXT}?) )?(?:targets|is made against|is allocated to) (${TEXT}),?`,
    ([kind, attacker, target], context, isOpen) => {
      if (isOpen && context.attack) return undefined;
      const weapons = readWeaponKind(kind);
      if (attacker) {
        const who = readWho(attacker, context) ?? readFriendly(attacker, false);
        const facts = readTarget(target.replace(/^a model in /i, ''), context);
        return who && !who.isEnemy && facts ? { attack: { who, side: 'attack', weapons, facts } } : undefined;
      }
      const who = /^a model$/i.test(target) ? ARMY : readWho(target, context);
      return who && { attack: { who, side: 'defence', weapons }, it: who, ...(who.covers === 'army' && { that: who }) };
    },
  ),
];

/** Any other condition or trigger. */
const CONDITIONS = [
  clause(`(if|while|provided|when|each time|after|just after|the first time) (${TEXT}),`, ([word, text], context) => {
    if (/^(?:it does|you do)|\b(?:add|subtract|improve|worsen|select|suffers)\b/i.test(text)) return undefined;
    const isTrigger = !/^(?:if|while|provided)$/i.test(word);
    const facts = readFact(text, context);
    const subject = readWho(
      /^(?:this model's unit|the bearer's unit|this model|this unit|the bearer|that unit)/i.exec(text)?.[0] ?? '',
      context,
    );
    const namesAnother = /^an? /i.test(text) && /\b(?:unit|model)\b/i.test(text);
    return (
      facts && {
        ...(isTrigger ? { facts: [...context.facts, ...facts], attack: undefined } : withFacts(context, facts)),
        it: subject ?? context.it,
        ...(namesAnother
          ? { that: undefined }
          : subject === UNIT && !context.that && !context.attack && { that: UNIT }),
      }
    );
  }),
];

export const CLAUSES: Phrase[] = [...TIMES, ...CHOICES, ...PLACES, ...ATTACKS, ...CONDITIONS];
