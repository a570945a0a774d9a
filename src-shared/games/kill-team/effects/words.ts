import { capital, either } from '../../../base/words';
import { printRule } from '../../../model/registry';
import { killTeamRules } from '../rules';
import { testOf, type Condition } from './conditions';
import {
  addsDamage,
  EDITABLE_STATS,
  MOVES,
  NEEDS,
  TRIGGERS,
  type DamageEdit,
  type DiceEdit,
  type Edit,
  type Effect,
  type InflictEdit,
  type RuleEdit,
  type StatEdit,
} from './edits';
import { FACTS } from './facts';
import { freedomOf } from './problems';

/** The phrases of an effect's sentence. The editor's menus offer the same ones. */
export const WORDS = {
  right: {
    one: 're-roll one of your dice',
    any: 're-roll any of your dice',
    ones: 're-roll your 1s',
    'one-result': 're-roll any of your dice that show one result',
    face: 're-roll your dice',
    deny: 'deny the enemy its re-rolls',
    force: 'make the enemy re-roll its dice',
  },
  from: {
    fail: 'one fail',
    normal: 'one normal success',
    crit: 'one critical success',
    either: 'one fail or normal success',
  },
  to: { normal: 'a normal success', crit: 'a critical success' },
  needs: NEEDS,
  discard: {
    fail: 'by discarding a fail',
    normal: 'by discarding a normal success',
    crit: 'by discarding a critical success',
  },
  damage: {
    add: 'add damage to',
    'roll-off': 'add the margin of a roll-off to',
    reduce: 'reduce the damage of',
    halve: 'halve the damage of',
    cap: 'cap the damage of',
    ignore: 'ignore the damage of',
    'as-normal': 'take Normal Damage from',
  },
  as: { fail: 'fails', normal: 'normal successes', crit: 'critical successes' },
  enemyDice: {
    downgrade: "change one of the shooter's crits to a normal success",
    discard: 'make the shooter discard a success, a normal one first',
  },
  survive: 'survive a killing blow on 1 wound, which ends the action',
  die: { any: 'attack die', normal: 'normal success', crit: 'critical success' },
} as const;

export const dieWords = (edit: DamageEdit, die = edit.die): string =>
  `${addsDamage(edit) ? 'your' : 'an enemy'} ${WORDS.die[die]}`;
export const timesWords = (uses: number): string => `${['once', 'twice'][uses - 1] ?? `${uses} times`} an action`;

function diceWords({ wording, from, to, needs, discard, ones, face }: DiceEdit): unknown[] {
  return [
    wording,
    WORDS.from[from],
    wording === 'retain' ? 'as' : 'to',
    from === 'either' ? 'one step better' : WORDS.to[to],
    discard && WORDS.discard[discard],
    needs && WORDS.needs[needs],
    (ones || face) && `(fails must show ${face ?? 1})`,
  ];
}

const amountWords = ({ dice, amount }: Pick<DamageEdit, 'dice' | 'amount'>): string =>
  [dice, amount].filter(Boolean).join('+');

function damageWords(edit: DamageEdit): unknown[] {
  const { op, amount, maximum, minimum, from, roll, rolls = 1, retry } = edit;
  const size = {
    add: `(+${amountWords(edit)})`,
    'roll-off': amount && `(rolling at +${amount})`,
    reduce: `by ${amount}`,
    cap: `at ${amount}`,
  }[op as string];
  return [
    WORDS.damage[op],
    dieWords(edit),
    size,
    minimum && (op === 'reduce' || op === 'halve') && `to no less than ${minimum}`,
    from && `if it deals ${from} or more`,
    maximum && `to no more than ${maximum}`,
    roll && `on a ${roll}+`,
    rolls > 1 && `on any of ${rolls} dice`,
    retry && '(a failed roll uses nothing up)',
  ];
}

const inflictWords = ({ on, from, roll, rolls = 1, ...size }: InflictEdit): unknown[] => [
  `deal ${amountWords(size)} damage`,
  from && `(if it comes to ${from} or more)`,
  roll && `on a ${roll}+`,
  rolls > 1 && `on any of ${rolls} dice`,
  TRIGGERS[on],
];

const ruleName = (key: string): string => killTeamRules.byKey.get(key)?.name ?? 'weapon rules';

/** Rules whose names do not read as something that an operative has. */
const AS_VERB: Record<string, string> = {
  obscured: 'count as obscured',
  ignoreInjury: 'ignore injury',
  resolvesFirst: 'resolve first',
  critsOnlyOnSix: 'score crits only on a 6',
};

function ruleWords({ op, rule: key, value, to, unlessCrit }: RuleEdit, whose: string): unknown[] {
  const rule = killTeamRules.byKey.get(key)!;
  const printed = (): string => printRule(rule, value ?? rule.bare ?? true);
  if ((op === 'grant' || op === 'have') && !to && key in AS_VERB)
    return [whose !== 'your' && 'make the enemy', AS_VERB[key]];
  if (op === 'grant') return [whose === 'your' ? 'gain' : 'give the enemy', printed()];
  if (op === 'have')
    return [
      whose === 'your' ? 'have' : 'make the enemy have',
      printed(),
      to && `(or ${ruleName(to)} in its place, if it is there already)`,
    ];
  if (op === 'swap') return ['swap', whose, value ? printed() : rule.name, 'for', ruleName(to!)];
  return [op, whose, ruleName(key), op === 'weaken' && 'by 1', unlessCrit && 'unless a crit is retained'];
}

function statWords({ stat, by, upTo, asInjury, to, atMost, ignoreWorse }: StatEdit, whose: string): unknown[] {
  const name = `${whose} ${EDITABLE_STATS[stat as keyof typeof EDITABLE_STATS].replace('both ', '')}`;
  const shown = (value: number): string => (stat === 'hit' || stat === 'save' ? `${value}+` : `${value}`);
  if (ignoreWorse) return ['ignore anything that worsens', name];
  if (by === undefined)
    return to === undefined ? ['hold', name, `to ${atMost} at most`] : ['set', name, 'to', shown(to)];
  return [
    by > 0 ? 'improve' : 'worsen',
    name,
    `by ${Math.abs(by)}`,
    upTo !== undefined && `(to ${shown(upTo)} at ${by > 0 ? 'best' : 'worst'})`,
    asInjury && '(not on top of injury)',
  ];
}

function editWords(edit: Edit): unknown[] {
  const whose = 'whose' in edit && edit.whose === 'enemy' ? "the enemy's" : 'your';
  switch (edit.kind) {
    case 'rule':
      return ruleWords(edit, whose);
    case 'stat':
      return statWords(edit, whose);
    case 'reroll':
      return [WORDS.right[edit.right], edit.face && `${edit.right === 'deny' ? 'of dice ' : ''}that show ${edit.face}`];
    case 'face':
      return ['count', whose, `${edit.face}s as`, WORDS.as[edit.as]];
    case 'dice':
      return diceWords(edit);
    case 'enemy-dice':
      return [WORDS.enemyDice[edit.op]];
    case 'damage':
      return damageWords(edit);
    case 'inflict':
      return inflictWords(edit);
    case 'survive':
      return [WORDS.survive];
    case 'move':
      return [MOVES[edit.move]];
  }
}

const NEGATIONS: [RegExp, string][] = [
  [/ can /, ' cannot '],
  [/ (is|are) /, ' $1 not '],
  [/ (has|have) (?=lost|stayed|only|moved|charged)/, ' $1 not '],
  [/ has /, ' does not have '],
  [/ have /, ' do not have '],
];

/** How a condition reads after "if". */
export function conditionWords(condition: Condition, inner = false): string {
  if ('all' in condition || 'any' in condition) {
    const [parts, word] = 'all' in condition ? [condition.all, ' and '] : [condition.any, ' or '];
    const text = parts.map((part) => conditionWords(part, true)).join(word);
    return inner && parts.length > 1 ? `(${text})` : text;
  }
  if ('not' in condition) {
    const { not } = condition;
    const text = conditionWords(not, true);
    if ('all' in not || 'any' in not || 'not' in not) return `it is not so that ${text}`;
    // The first verb is the test's own. A switch's name may hold another.
    const [verb, negated] = NEGATIONS.filter(([verb]) => verb.test(text)).sort(
      ([a], [b]) => text.search(a) - text.search(b),
    )[0];
    return text.replace(verb, negated);
  }
  const test = testOf(condition);
  return FACTS[test.fact].words(test.fact === 'rule' ? { ...test, name: ruleName(test.name!) } : test);
}

function usesWords({ uses, per }: Pick<Effect, 'uses' | 'per'>): string {
  if (!per) return uses ? `, ${timesWords(uses)}` : '';
  const tokens = `${capital(per.token)} token that ${per.of === 'enemy' ? 'the enemy has' : 'you have'}`;
  return `, once for each ${tokens}${per.sixes ? ' and each 6 that you roll' : ''}${uses ? `, up to ${timesWords(uses)}` : ''}`;
}

/** "When shot, you can retain one fail as a normal success, once an action." */
export function sentenceOf(effect: Omit<Effect, 'name'>): string {
  const { when, condition, edit } = effect;
  const can = freedomOf(effect).optional ?? effect.optional;
  const unlimited = edit.kind === 'enemy-dice' && edit.op === 'downgrade' && !effect.uses && !effect.per;
  const words = unlimited
    ? "change all the shooter's crits to normal successes"
    : editWords(edit).filter(Boolean).join(' ');
  return `When ${either(when)}${condition ? `, if ${conditionWords(condition)}` : ''}, you ${can ? 'can ' : ''}${words}${usesWords(effect)}.`;
}
