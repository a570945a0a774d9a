// An edit as a sentence of menus. The editor only draws them.
import { LIMITS } from '@shared/base/limits';
import { range } from '@shared/base/lists';
import {
  EDITABLE_STATS,
  MOVES,
  ROLLED_TRIGGERS,
  TRIGGERS,
  WEAPON_RULES,
  type DamageEdit,
  type DiceEdit,
  type Edit,
  type InflictEdit,
  type RerollEdit,
  type RuleEdit,
  type StatEdit,
} from '@shared/games/kill-team/effects/edits';
import { dieWords, WORDS } from '@shared/games/kill-team/effects/words';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { showValue, valuesOf } from '@shared/model/values';

type Choice = string | number | boolean | undefined;
type Options = (readonly [Choice, string])[];

export interface Menu {
  label: string;
  value: Choice;
  options: Options;
  /** What choosing an option changes in the edit. */
  change(value: never): object;
}
/** A menu, or the words between two. */
type Part = Menu | string | false;

export const EDIT_KINDS: Record<Edit['kind'], [name: string, first: Edit]> = {
  dice: ['A die', { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' }],
  reroll: ['Re-rolls', { kind: 'reroll', right: 'one' }],
  face: ['A face', { kind: 'face', face: 5, as: 'crit' }],
  'enemy-dice': ['Enemy dice', { kind: 'enemy-dice', op: 'discard' }],
  rule: ['A rule', { kind: 'rule', op: 'grant', rule: 'balanced', value: 1 }],
  stat: ['A stat', { kind: 'stat', stat: 'hit', by: 1 }],
  damage: ['Damage', { kind: 'damage', op: 'reduce', die: 'any', amount: 1 }],
  inflict: ['Direct damage', { kind: 'inflict', on: 'end', amount: 1 }],
  survive: ['Survival', { kind: 'survive' }],
  move: ['Fight moves', { kind: 'move', move: 'block-two' }],
};

export const RULE_NAMES = killTeamRules.list
  .filter(({ inert, key }) => !inert || key === 'poison')
  .map(({ key, name }) => [key, name] as const)
  .sort((a, b) => a[1].localeCompare(b[1]));

const numbers = (from: number, to: number, words: (n: number) => string): Options =>
  range(from, to).map((n) => [n, words(n)]);
const orNone = (none: string, options: Options): Options => [[undefined, none], ...options];
const either = (off: string, on: string): Options => orNone(off, [[true, on]]);
const phrases: (words: Record<string, string>) => Options = Object.entries;
const amounts = (from: number, words: (n: number) => string): Options => numbers(from, LIMITS.damage, words);
const ROLLS = orNone(
  'with no roll',
  numbers(2, 6, (n) => `on a ${n}+`),
);
const TRIES = orNone(
  'on one die',
  numbers(2, 3, (n) => `on any of ${n} dice`),
);
const RANDOM = orNone('with no die added', phrases({ D3: 'plus a D3', D6: 'plus a D6' }));

/** The menu of one field. `also` changes the fields that depend on it. */
function field<E extends Edit, K extends keyof E>(
  edit: E,
  key: K,
  label: string,
  options: Options,
  also?: (value: E[K]) => Partial<E>,
): Menu {
  const value = (edit[key] === false ? undefined : edit[key]) as Choice;
  return { label, value, options, change: (next: E[K]) => ({ [key]: next, ...also?.(next) }) };
}

const whose = (edit: Extract<Edit, { whose?: unknown }>, label: string, of = ''): Menu => ({
  ...field(edit, 'whose', label, phrases({ own: `your${of}`, enemy: `the enemy’s${of}` })),
  value: edit.whose ?? 'own',
});

function valuesFor(key: string): Options {
  const spec = killTeamRules.byKey.get(key)?.value;
  if (!spec || spec.kind === 'flag') return [];
  return valuesOf(spec)
    .filter(Boolean)
    .map((value) => [value as number, showValue(spec, value)]);
}

function ruleMenus(edit: RuleEdit): Part[] {
  const { op, rule } = edit;
  const adds = (op: string): boolean => op === 'grant' || op === 'have';
  // A roll starts at 5+, the commonest.
  const usual = (rule: string): Choice =>
    killTeamRules.byKey.get(rule)?.value.kind === 'roll' ? 5 : valuesFor(rule)[0]?.[0];
  const fitted = (op: string, rule: string): Partial<RuleEdit> => ({
    value: adds(op) ? usual(rule) : undefined,
    to: op === 'swap' ? (edit.to ?? 'ceaseless') : undefined,
    unlessCrit: undefined,
  });
  const values = valuesFor(rule);
  const verbs = {
    grant: 'add to',
    have: 'have, among',
    swap: 'swap, among',
    weaken: 'weaken by 1, among',
    ignore: 'ignore, among',
  };
  return [
    field(edit, 'op', 'What happens to the rule', phrases(verbs), (next) => fitted(next, rule)),
    whose(edit, 'Whose rule', ' rules'),
    field(edit, 'rule', 'Rule', [...RULE_NAMES, [WEAPON_RULES, 'every weapon rule']], (next) => fitted(op, next)),
    values.length > 0 &&
      (adds(op) || op === 'swap') &&
      field(edit, 'value', 'Rule value', adds(op) ? values : orNone('of any value', values)),
    op === 'swap' && 'for',
    op === 'swap' && field(edit, 'to', 'In its place', RULE_NAMES),
    op === 'have' &&
      field(
        edit,
        'to',
        'Upgrade',
        orNone(
          'with no upgrade',
          RULE_NAMES.map(([key, name]) => [key, `or ${name}, if it is there already`]),
        ),
      ),
    op === 'weaken' &&
      rule === 'piercing' &&
      field(edit, 'unlessCrit', 'Crits', either('whatever is retained', 'unless a crit is retained')),
  ];
}

function statMenus(edit: StatEdit): Part[] {
  const { stat, by, to, ignoreWorse } = edit;
  const values = (words: (value: string) => string): Options =>
    stat === 'hit' || stat === 'save' ? numbers(2, 6, (n) => words(`${n}+`)) : amounts(0, (n) => words(`${n}`));
  const cleared = {
    by: undefined,
    to: undefined,
    atMost: undefined,
    upTo: undefined,
    asInjury: undefined,
    ignoreWorse: undefined,
  };
  const size = Math.abs(by ?? 1);
  const starts = {
    improve: { by: size },
    worsen: { by: -size },
    set: { to: 3 },
    hold: { atMost: 3 },
    'ignore what worsens': { ignoreWorse: true },
  };
  const unchanged = ignoreWorse ? 'ignore what worsens' : to === undefined ? 'hold' : 'set';
  const verb = by ? (by > 0 ? 'improve' : 'worsen') : unchanged;
  const head: Part[] = [
    {
      label: 'Direction',
      value: verb,
      options: Object.keys(starts).map((verb) => [verb, verb]),
      change: (verb: keyof typeof starts) => ({ ...cleared, ...starts[verb] }),
    },
    whose(edit, 'Whose stat'),
    field(edit, 'stat', 'Stat', phrases(EDITABLE_STATS), () => ({ upTo: undefined, asInjury: undefined })),
  ];
  if (ignoreWorse) return head;
  if (!by) {
    const words = (value: string): string => (to === undefined ? `to ${value} at most` : `to ${value}`);
    return [...head, field(edit, to === undefined ? 'atMost' : 'to', 'Value', values(words))];
  }
  const stops = values((value) => `to ${value} at ${by > 0 ? 'best' : 'worst'}`);
  return [
    ...head,
    {
      label: 'By',
      value: size,
      options: numbers(1, 6, (n) => `by ${n}`),
      change: (n: number) => ({ by: n * Math.sign(by) }),
    },
    field(edit, 'upTo', 'Stops at', orNone('with no stop', stops)),
    stat === 'hit' && by < 0 && field(edit, 'asInjury', 'Injury', either('on top of injury', 'not on top of injury')),
  ];
}

function rerollMenus(edit: RerollEdit): Part[] {
  const needsFace = (right: string): boolean => right === 'face' || right === 'force';
  const faces = numbers(1, 6, (n) => `${edit.right === 'deny' ? 'of dice ' : ''}that show ${n}`);
  return [
    field(edit, 'right', 'Re-roll', phrases(WORDS.right), (right) => ({ face: needsFace(right) ? 6 : undefined })),
    needsFace(edit.right) && field(edit, 'face', 'Face', faces),
    edit.right === 'deny' && field(edit, 'face', 'Face', orNone('of any face', faces)),
  ];
}

function diceMenus(edit: DiceEdit): Part[] {
  return [
    field(edit, 'wording', 'Wording', phrases({ retain: 'retain', change: 'change' })),
    field(edit, 'from', 'Die', phrases(WORDS.from), (from): Partial<DiceEdit> => ({
      to: from === 'normal' || from === 'either' ? 'crit' : 'normal',
    })),
    edit.wording === 'retain' ? 'as' : 'to',
    edit.from === 'either' ? 'one step better' : field(edit, 'to', 'Result', phrases(WORDS.to)),
    field(edit, 'discard', 'Cost', orNone('at no cost', phrases(WORDS.discard))),
    field(edit, 'needs', 'Needs', orNone('whatever you hold', phrases(WORDS.needs))),
    {
      label: 'Faces',
      value: edit.ones ? 1 : edit.face,
      options: orNone(
        'any face',
        numbers(1, 5, (n) => `fails must show ${n}`),
      ),
      change: (face?: number) => ({ ones: face === 1 || undefined, face: face === 1 ? undefined : face }),
    },
  ];
}

const AMOUNTS: Partial<Record<DamageEdit['op'], Options>> = {
  add: amounts(0, (n) => `(+${n})`),
  'roll-off': amounts(0, (n) => `(rolling at +${n})`),
  reduce: amounts(1, (n) => `by ${n}`),
  cap: amounts(1, (n) => `at ${n}`),
};

function damageMenus(edit: DamageEdit): Part[] {
  const { op, roll } = edit;
  const bound = (key: 'minimum' | 'maximum' | 'from', label: string, none: string, words: string): Menu => {
    const options = amounts(1, (n) => words.replace('#', `${n}`));
    return { ...field(edit, key, label, orNone(none, options)), value: edit[key] || undefined };
  };
  const dice = (['any', 'normal', 'crit'] as const).map((die) => [die, dieWords(edit, die)] as const);
  return [
    field(edit, 'op', 'Damage edit', phrases(WORDS.damage), (next) => ({
      amount: AMOUNTS[next] && (next === 'cap' ? 3 : 1),
      dice: undefined,
      minimum: undefined,
      maximum: undefined,
    })),
    field(edit, 'die', 'Die', dice),
    op in AMOUNTS && { ...field(edit, 'amount', 'Amount', AMOUNTS[op]!), value: edit.amount ?? 0 },
    op === 'add' && field(edit, 'dice', 'Random damage', RANDOM),
    op === 'add' && bound('maximum', 'Most', 'with no maximum', 'to no more than #'),
    (op === 'reduce' || op === 'halve') && bound('minimum', 'Least', 'with no floor', 'to no less than #'),
    bound('from', 'Threshold', 'whatever it deals', 'if it deals # or more'),
    field(edit, 'roll', 'Roll', ROLLS, (next) => (next ? {} : { rolls: undefined, retry: undefined })),
    Boolean(roll) && field(edit, 'rolls', 'Dice rolled', TRIES),
    Boolean(roll) && field(edit, 'retry', 'Failed roll', either('used up if it fails', 'not used up if it fails')),
  ];
}

function inflictMenus(edit: InflictEdit): Part[] {
  const sizes = amounts(0, (n) => `deal ${n} damage`);
  const least = orNone(
    'whatever it comes to',
    amounts(2, (n) => `if it comes to ${n} or more`),
  );
  const unrolled = { dice: undefined, from: undefined, roll: undefined, rolls: undefined };
  const canRoll = ROLLED_TRIGGERS.includes(edit.on);
  return [
    field(edit, 'on', 'Moment', phrases(TRIGGERS), (on) => (ROLLED_TRIGGERS.includes(on) ? {} : unrolled)),
    { ...field(edit, 'amount', 'Amount', sizes), value: edit.amount ?? 0 },
    canRoll && field(edit, 'dice', 'Random damage', RANDOM, () => ({ from: undefined })),
    Boolean(edit.dice) && field(edit, 'from', 'Threshold', least),
    canRoll && field(edit, 'roll', 'Roll', ROLLS, () => ({ rolls: undefined })),
    Boolean(edit.roll) && field(edit, 'rolls', 'Dice rolled', TRIES),
  ];
}

function partsOf(edit: Edit): Part[] {
  switch (edit.kind) {
    case 'rule':
      return ruleMenus(edit);
    case 'stat':
      return statMenus(edit);
    case 'reroll':
      return rerollMenus(edit);
    case 'face': {
      const faces = numbers(1, 6, (n) => `${n}s`);
      const results = phrases(WORDS.as);
      return [
        'count',
        whose(edit, 'Whose dice'),
        field(edit, 'face', 'Face', faces),
        'as',
        field(edit, 'as', 'Result', results),
      ];
    }
    case 'dice':
      return diceMenus(edit);
    case 'enemy-dice':
      return [field(edit, 'op', 'Enemy dice', phrases(WORDS.enemyDice))];
    case 'damage':
      return damageMenus(edit);
    case 'inflict':
      return inflictMenus(edit);
    case 'survive':
      return [WORDS.survive];
    case 'move':
      return [field(edit, 'move', 'Move', phrases(MOVES))];
  }
}

export const menusOf = (edit: Edit): (Menu | string)[] => partsOf(edit).filter((part) => part !== false);

export const withChoice = (edit: Edit, menu: Menu, value: Choice): Edit => ({
  ...edit,
  ...menu.change(value as never),
});
