// What two operatives' rules and effects come to, from their wording. To add a team rule, add a line to `TEAM`.

/** An operative as it comes to an action. */
export interface Standing {
  who;
  role: string;
  wounded: boolean;
  /** The optional rule and stat edits that it has declined. */
  declined: object[];
}

const ORDER = ['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore'];
const BETTER_LOW = ['lethal', 'hardy', 'feelNoPain'];
const ADD_UP = [
  ...['balanced', 'autoCrits', 'assists'],
  ...['normsToCrits', 'changeNormsToCrits', 'failsToNorms', 'retainFailsAsNorms'],
];
const RIGHTS = { any: 'relentless', ones: 'rerollOnes', 'one-result': 'ceaseless' };

const grant = (rule, value = true) => ({ edit: { kind: 'rule', op: 'grant', rule, value } });
const strip = (rule) => ({ edit: { kind: 'rule', op: 'ignore', whose: 'enemy', rule } });
const weaken = (rule) => ({ edit: { kind: 'rule', op: 'weaken', whose: 'enemy', rule } });
const improve = (stat, by) => ({ edit: { kind: 'stat', stat, by } });
const move = (name, uses?) => ({ edit: { kind: 'move', move: name }, uses });
const damage = (op, fields, rest = {}) => ({ edit: { kind: 'damage', op, die: 'any', ...fields }, ...rest });

/** Each gives the clauses in force for `me` against `you`. */
const TEAM = {
  saturate: () => [strip('cover'), strip('vantageCover')],
  detonate: () => [strip('cover'), strip('obscured')],
  explosive: () => [strip('cover'), strip('obscured')],
  skytorch: () => [strip('cover'), strip('obscured')],
  wreathed: () => [strip('cover'), strip('obscured')],
  stormShield2024: (me) => me.role === 'shot' && [weaken('piercing'), weaken('piercingCrits')],
  dueller2024: () => [move('normals-block-crits')],
  hypersense: () => [strip('obscured')],
  antiPsyker: (me, you) => you.who.switches?.psyker && [grant('lethal', 5), improve('damage', 1)],
  antiPsykerLethal: (me, you) => you.who.switches?.psyker && [grant('lethal', 5)],
  toxic: (me, you) => you.who.switches?.poisoned && [improve('damage', 1)],
  bipod: (me) => me.who.switches?.stationary && [grant('ceaseless')],
  magnify: (me) => me.who.switches?.magnified && [grant('ceaseless')],
  stalk: (me) => me.who.switches?.['near terrain'] && [grant('lethal', 5)],
  feast: (me, you) => you.wounded && [grant('lethal', 5), improve('attacks', 1)],
  viciousBlows: (me) => me.role === 'fighting' && [grant('ceaseless')],
  zealousRage: (me) => me.role === 'fighting' && [grant('ceaseless')],
  tactualHunter: (me, you) => me.role === 'fighting' && you.who.switches?.expended && [move('extra-strike', 1)],
  crush: (me, you) => [damage('roll-off', { amount: you.who.wounds <= 9 ? 1 : 0 })],
  shield: () => [move('block-two')],
  tangle: () => [move('block-two')],
  stormShield: () => [move('block-two')],
  repress: () => [move('block-two'), move('resolve-first')],
  resolvesFirst: () => [move('resolve-first')],
  riposte: () => [move('riposte')],
  brutal: () => [move('brutal')],
  shock: () => [move('shock', 1)],
  duelist: () => [move('early-block')],
  dueller: () => [move('crit-block-extra')],
  murderousEntrance: () => [move('extra-strike', 1)],
  hammerhand: () => [damage('add', { amount: 1 }, { uses: 1 })],
  firstStrikeHalved: () => [damage('halve', { minimum: 2 }, { uses: 1 })],
  disgustinglyResilient: () => [grant('feelNoPain', 4), grant('feelNoPainFrom', 3)],
  justAScratchNormals: () => [damage('ignore', { die: 'normal' }, { optional: true, uses: 1 })],
  justAScratch: () => [damage('ignore', {}, { optional: true, uses: 1 })],
};

function holds(condition, me: Standing, you: Standing): boolean {
  if (!condition) return true;
  if (condition.switch) return Boolean((condition.of === 'enemy' ? you : me).who.switches?.[condition.switch]);
  const { wounds } = you.who;
  const states = {
    wounded: me.wounded,
    'enemy-wounded': you.wounded,
    'enemy-small': wounds <= 9,
    // A shooter need not state its wounds, and then counts as large.
    'enemy-large': !(wounds <= 9),
  };
  return states[condition.state];
}

function editedRules(held, edits) {
  const rules = { ...held };
  const each = (op) => edits.filter((edit) => edit.kind === 'rule' && edit.op === op);
  for (const { rule, value = true } of each('grant')) {
    if (!rules[rule] || typeof rules[rule] !== 'number') rules[rule] = value;
    else if (rule === 'accurate') rules.accurate = Math.max(2, rules.accurate, value);
    else if (ADD_UP.includes(rule)) rules[rule] += value;
    else rules[rule] = (BETTER_LOW.includes(rule) ? Math.min : Math.max)(rules[rule], value);
  }
  for (const { rule } of each('weaken').filter(({ rule }) => rules[rule])) {
    if (BETTER_LOW.includes(rule)) rules[rule] = rules[rule] === 6 ? 0 : rules[rule] + 1;
    else rules[rule]--;
  }
  for (const { rule } of each('ignore')) {
    delete rules[rule];
    if (rule === 'cover') delete rules.vantageCover;
  }
  return rules;
}

/** Every set of optional rule and stat edits that an operative can decline, declining all first. */
export function upFrontOptions(who, role: string): object[][] {
  return (who.effects ?? [])
    .filter(({ when, optional, edit }) => when.includes(role) && optional && ['rule', 'stat'].includes(edit.kind))
    .reduce((sets, effect) => [...sets.map((set) => [...set, effect]), ...sets], [[]]);
}

/** Both operatives' profiles, once each has edited itself and the other. */
export function profilesOf(pair: Standing[]) {
  const effects = pair.map((me, i) =>
    (me.who.effects ?? []).filter(
      (effect) =>
        effect.when.includes(me.role) && !me.declined.includes(effect) && holds(effect.condition, me, pair[1 - i]),
    ),
  );
  const outward = ({ edit }) => edit.whose === 'enemy' || edit.right === 'deny';
  const bearing = (clauses, i) => [...clauses[i].filter((c) => !outward(c)), ...clauses[1 - i].filter(outward)];
  const rulesUnder = (clauses, i) =>
    editedRules(
      pair[i].who.rules,
      bearing(clauses, i).map(({ edit }) => edit),
    );
  const clauses = pair.map((me, i) => {
    const rules = rulesUnder(effects, i);
    return [...Object.keys(TEAM).flatMap((key) => (rules[key] && TEAM[key](me, pair[1 - i])) || []), ...effects[i]];
  });
  return pair.map(({ who }, i) => profileOf(who, rulesUnder(clauses, i), bearing(clauses, i)));
}

function profileOf(who, rules, clauses) {
  const ofKind = (kind) =>
    clauses.filter(({ edit }) => edit.kind === kind).map(({ edit, optional, uses }) => ({ ...edit, optional, uses }));
  const by = (...stats) => ofKind('stat').reduce((total, edit) => total + (stats.includes(edit.stat) ? edit.by : 0), 0);

  for (const { right, uses = 1 } of ofKind('reroll')) {
    if (right === 'one') rules.balanced = Number(rules.balanced ?? 0) + uses;
    else if (right !== 'deny') rules[RIGHTS[right]] = true;
  }
  if (ofKind('reroll').some(({ right }) => right === 'deny'))
    for (const key of ['balanced', ...Object.values(RIGHTS)]) delete rules[key];

  const moves: Record<string, number> = {};
  for (const edit of ofKind('move')) moves[edit.move] = (moves[edit.move] ?? 0) + (edit.uses ?? Infinity);
  const result = (needed: number) => Math.min(6, Math.max(2, needed));
  return {
    rules,
    moves,
    attacks: Math.max(0, who.attacks + by('attacks')),
    hit: (injured: boolean) =>
      result(who.hit + Number(injured && !rules.ignoreInjury) - by('hit') - Number(rules.assists ?? 0)),
    damage: ['normalDamage', 'criticalDamage'].map((stat, i) => Math.max(0, who.damage?.[i] + by('damage', stat))),
    save: result(who.save - by('save')),
    dice: Math.max(0, (who.dice ?? 3) + by('dice')),
    diceEdits: ofKind('dice'),
    damageEdits: ORDER.flatMap((op) => ofKind('damage').filter((edit) => edit.op === op)),
  };
}

export type Profile = ReturnType<typeof profileOf>;
