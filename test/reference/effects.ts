// What two operatives' rules and effects come to, from their wording. To add a team rule, add a line to `TEAM`.
import { holds, tokens, type Standing } from './conditions';
import { editedStat } from './stats';
import { counting, countsWhenUsed } from './team-rules';

const ORDER = ['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore'];
const BETTER_LOW = ['lethal', 'hardy', 'feelNoPain'];
const ADD_UP = [
  ...['balanced', 'autoCrits', 'assists'],
  ...['normsToCrits', 'changeNormsToCrits', 'failsToNorms', 'retainFailsAsNorms'],
];
const RIGHTS = { any: 'relentless', ones: 'rerollOnes', 'one-result': 'ceaseless' };
const NUMBERED = [
  ...BETTER_LOW,
  ...ADD_UP,
  ...['accurate', 'cover', 'piercing', 'piercingCrits', 'devastating', 'saintlyRelics', 'feelNoPainFrom'],
];
const WEAPON_RULES = `accurate balanced brutal ceaseless devastating hot lethal piercing piercingCrits punishing
  relentless rending saturate severe shock shield tangle repress soulstrike antiPsyker antiPsykerLethal bipod magnify
  toxic riposte stalk feast viciousBlows zealousRage hypersense detonate explosive skytorch wreathed crush
  tactualHunter`.split(/\s+/);
const PSYKER = { fact: 'keyword', is: ['PSYKER'] };
const is = (one: Standing, test) => holds(test, one, one);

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
  antiPsyker: (me, you) => is(you, PSYKER) && [grant('lethal', 5), improve('damage', 1)],
  antiPsykerLethal: (me, you) => is(you, PSYKER) && [grant('lethal', 5)],
  toxic: (me, you) => tokens(you.who, 'poison') > 0 && [improve('damage', 1)],
  bipod: (me) => is(me, { fact: 'movement', is: ['stationary'] }) && [grant('ceaseless')],
  magnify: (me) => me.who.switches?.magnified && [grant('ceaseless')],
  stalk: (me) => me.who.switches?.['near terrain'] && [grant('lethal', 5)],
  feast: (me, you) => is(you, { fact: 'wounded' }) && [grant('lethal', 5), improve('attacks', 1)],
  viciousBlows: (me) => me.role === 'fighting' && [grant('ceaseless')],
  zealousRage: (me) => me.role === 'fighting' && [grant('ceaseless')],
  tactualHunter: (me, you) =>
    me.role === 'fighting' && is(you, { fact: 'status', is: ['expended'] }) && [move('extra-strike', 1)],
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

function editedRules(held, edits, critRetained = false) {
  const rules = { ...held };
  const each = (op) => edits.filter((edit) => edit.kind === 'rule' && edit.op === op);
  const gain = (rule, value, addsUp = false) => {
    if (!rules[rule] || typeof rules[rule] !== 'number') rules[rule] = value;
    else if (rule === 'accurate') rules.accurate = Math.max(2, rules.accurate, value);
    else if (addsUp) rules[rule] += value;
    else rules[rule] = (BETTER_LOW.includes(rule) ? Math.min : Math.max)(rules[rule], value);
  };
  const replace = (rule, to) => {
    gain(to, NUMBERED.includes(to) ? rules[rule] : true);
    delete rules[rule];
  };
  const valueOf = ({ rule, value }) => value ?? (NUMBERED.includes(rule) ? 1 : true);
  for (const edit of each('grant')) gain(edit.rule, valueOf(edit), ADD_UP.includes(edit.rule));
  for (const edit of each('have').filter(({ to }) => !to)) gain(edit.rule, valueOf(edit));
  for (const edit of each('have').filter(({ to }) => to)) {
    if (rules[edit.rule]) replace(edit.rule, edit.to);
    else gain(edit.rule, valueOf(edit));
  }
  for (const { rule, to, value } of each('swap'))
    if (rules[rule] && rules[rule] === (value ?? rules[rule])) replace(rule, to);
  for (const { rule, unlessCrit } of each('weaken')) {
    if (!rules[rule] || (unlessCrit && critRetained)) continue;
    if (BETTER_LOW.includes(rule)) rules[rule] = rules[rule] === 6 ? 0 : rules[rule] + 1;
    else rules[rule]--;
  }
  for (const { rule } of each('ignore')) {
    for (const key of rule === 'weapon-rules' ? WEAPON_RULES : [rule]) delete rules[key];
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
  const { rules } = profilesGiven(pair.map((me) => ({ ...me, declined: upFrontOptions(me.who, me.role)[0] })))[1];
  return profilesGiven(pair, pair[1].role === 'shot' && Boolean(rules.cover || rules.vantageCover));
}

/** Until it is known whether there is a cover save, that fact is not given. */
function profilesGiven(pair: Standing[], coverSave?: boolean) {
  const effects = pair.map((me, i) =>
    (me.who.effects ?? [])
      .filter((effect) => effect.when.includes(me.role) && !me.declined.includes(effect))
      .filter(({ condition }) => holds(condition, me, pair[1 - i], coverSave))
      .map((effect) => paidFor(effect, me, pair[1 - i]))
      .filter(({ uses, per }) => uses !== 0 || per.sixes),
  );
  const outward = ({ edit }) => edit.whose === 'enemy' || ['deny', 'force'].includes(edit.right);
  const bearing = (clauses, i) => [...clauses[i].filter((c) => !outward(c)), ...clauses[1 - i].filter(outward)];
  const rulesUnder = (clauses, i, critRetained = false) =>
    editedRules(
      pair[i].who.rules,
      bearing(clauses, i).map(({ edit }) => edit),
      critRetained,
    );
  const clauses = pair.map((me, i) => {
    const rules = rulesUnder(effects, i);
    return [...Object.keys(TEAM).flatMap((key) => (rules[key] && TEAM[key](me, pair[1 - i])) || []), ...effects[i]];
  });
  return pair.map(({ who }, i) => ({
    ...profileOf(who, rulesUnder(clauses, i), bearing(clauses, i)),
    rulesWithCrit: rulesUnder(clauses, i, true),
    /** The limited entries that count in this round whatever the dice do. */
    spent: counting([], ...effects[i].filter((effect) => !countsWhenUsed(effect)).map(({ limit }) => limit)),
  }));
}

/** An effect with the uses that its tokens give. Where 6s give more, `most` is where they stop. */
function paidFor(effect, me: Standing, you: Standing) {
  if (!effect.per) return effect;
  const { token, of, sixes } = effect.per;
  const most = effect.uses ?? Infinity;
  return { ...effect, uses: Math.min(most, tokens((of === 'enemy' ? you : me).who, token)), most: sixes && most };
}

/** Those with no limit over rounds come first, so that they are used first. */
const freeFirst = (edits) => [...edits.filter(({ limit }) => !limit), ...edits.filter(({ limit }) => limit)];

/** An operative's re-rolls, for each set of limited rights over several dice that it can take. None comes first. */
function rerollsOf(rules, edits) {
  const named = Object.entries(RIGHTS).flatMap(([right, key]) => (rules[key] ? { right } : []));
  const isTaken = ({ right, limit }) => limit && !['one', 'deny', 'force'].includes(right);
  const sets = counting([], ...edits.filter(isTaken).map(({ limit }) => limit)).reduce(
    (found, id) => [...found, ...found.map((set) => [...set, id])],
    [[]],
  );
  return sets.map((taken) => {
    const held = edits.filter((edit) => !isTaken(edit) || taken.includes(edit.limit));
    const all = freeFirst([{ right: 'one', uses: Number(rules.balanced ?? 0) }, ...named, ...held]);
    const having = (right) => all.filter((edit) => edit.right === right);
    return {
      taken,
      /** One for each die that may be re-rolled. */
      singles: having('one').flatMap((edit) => Array(edit.uses ?? 1).fill(edit)),
      any: having('any').length > 0,
      oneResult: having('one-result').length > 0,
      faces: [...having('ones').map(() => 1), ...having('face').map(({ face }) => face)],
      denied: (face: number) => having('deny').some((edit) => (edit.face ?? face) === face),
      forced: (face: number) => having('force').some((edit) => edit.face === face),
    };
  });
}

/** Several sources of one move or downgrade as one. */
function together(edits) {
  const ample = edits.find(({ uses, limit }) => !uses && !limit);
  const sources = ample ? [ample] : edits;
  return {
    uses: sources.reduce((total, { uses = Infinity }) => total + uses, 0),
    limits: counting([], ...sources.map(({ limit }) => limit)),
    shares: sources.length === 1 && sources[0].uses && sources[0].shares,
  };
}

/** Each move, with the name under which its uses are counted. */
function movesOf(edits): Record<string, { uses: number; limits: string[]; counter: string }> {
  const names = [...new Set<string>(edits.map(({ move }) => move))];
  const moves = names.map((name) => ({ name, ...together(edits.filter(({ move }) => move === name)) }));
  return Object.fromEntries(
    moves.map(({ name, uses, limits, shares }) => {
      const sharing = moves.filter((other) => shares && other.shares === shares).map((other) => other.uses);
      return [name, { uses: Math.min(uses, ...sharing), limits, counter: shares || name }];
    }),
  );
}

function profileOf(who, rules, clauses) {
  const ofKind = (kind) =>
    clauses
      .filter(({ edit }) => edit.kind === kind)
      .map(({ edit, optional, uses, most, limit, shares }) => ({ ...edit, optional, uses, most, limit, shares }));
  const on = (...stats) => ofKind('stat').filter(({ stat }) => stats.includes(stat));
  const damageOf = (op, retry) => ofKind('damage').filter((edit) => edit.op === op && Boolean(edit.retry) === retry);

  return {
    rules,
    moves: movesOf(ofKind('move')),
    attacks: editedStat(who.attacks, on('attacks')),
    hit: (injured: boolean) =>
      editedStat(who.hit, on('hit'), {
        betterLow: true,
        plain: Number(rules.assists ?? 0),
        injury: Number(injured && !rules.ignoreInjury),
      }),
    damage: ['normalDamage', 'criticalDamage'].map((stat, i) => editedStat(who.damage?.[i], on('damage', stat))),
    save: editedStat(who.save, on('save'), { betterLow: true }),
    dice: editedStat(who.dice ?? 3, on('dice')),
    extraUnrolled: editedStat(0, on('extraUnrolled')),
    rerolls: rerollsOf(rules, ofKind('reroll')),
    faces: ofKind('face'),
    diceEdits: ofKind('dice'),
    discardsEnemyDie: ofKind('enemy-dice').some(({ op }) => op === 'discard'),
    downgrade: together(ofKind('enemy-dice').filter(({ op }) => op === 'downgrade')),
    damageEdits: ORDER.flatMap((op) => [...damageOf(op, false), ...damageOf(op, true)]),
    inflicts: ofKind('inflict'),
    survive: freeFirst(ofKind('survive'))[0],
  };
}

export type Rerolls = ReturnType<typeof rerollsOf>;
export type Profile = ReturnType<typeof profilesOf>[number];
