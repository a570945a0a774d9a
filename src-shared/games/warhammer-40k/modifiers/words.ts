// A modifier in plain words, so that a reader can check it against the text that it came from.
import { unique } from '../../../base/lists';
import { capital, either, listed } from '../../../base/words';
import type { Dice } from '../../../dice/expression';
import { printRule } from '../../../model/registry';
import type { Value } from '../../../model/values';
import type { KeywordTest } from '../keywords';
import { warhammerRules } from '../rules';
import type { Condition, Edit, Modifier, Stat, UnitStrength } from './schema';

type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

export const STAT_NAMES: Record<Stat, string> = {
  attacks: 'Attacks',
  skill: 'skill',
  strength: 'Strength',
  ap: 'AP',
  damage: 'Damage',
  toughness: 'Toughness',
  save: 'Save',
  invulnerable: 'invulnerable save',
};

export const COMPARISONS: Record<NonNullable<Condition['strength']>, string> = {
  above: 'above',
  atLeast: 'at least',
  atMost: 'at most',
  below: 'below',
};

/** A flag of the situation, when it must hold and when it must not. */
export const SITUATIONS = {
  halfRange: ['at half range', 'beyond half range'],
  charged: ['after a charge', 'with no charge'],
  stationary: ['when the attacker is stationary', 'when the attacker has moved'],
} as const;

/** Every set of strengths that says something, in the order of the schema. */
export const STRENGTH_SETS: [UnitStrength[], string][] = [
  [['full'], 'at starting strength'],
  [['belowStarting', 'belowHalf'], 'below starting strength'],
  [['belowHalf'], 'below half strength'],
  [['full', 'belowStarting'], 'not below half strength'],
  [['belowStarting'], 'below starting strength but not below half'],
  [['full', 'belowHalf'], 'at starting strength or below half'],
];

export const strengthWords = (held: UnitStrength[] = []): string | undefined =>
  STRENGTH_SETS.find(([set]) => set.length === unique(held).length && set.every((each) => held.includes(each)))?.[1];

const signed = (by: number): string => `${by < 0 ? '-' : '+'}${Math.abs(by)}`;
const words = (parts: unknown[], between = ' '): string => parts.filter(Boolean).join(between);

/** "MONSTER or VEHICLE units", "units that are not TITANIC". Nothing, when every unit passes. */
function unitWords({ any = [], all = [], none = [] }: KeywordTest = {}): string {
  const [some, every, lacked] = [any, all, none].map((keywords) => keywords.map((each) => each.toUpperCase()));
  if (!some.length && !every.length && !lacked.length) return '';
  const clauses = [some.length && every.length && `also ${listed(every)}`, lacked.length && `not ${either(lacked)}`];
  const rest = words(clauses, ' and ');
  return words([some.length ? either(some) : every.join(' '), 'units', rest && `that are ${rest}`]);
}

const REROLLED: Record<string, [roll: string, rolls: string]> = {
  attacksReroll: ['Attacks', 'Attacks'],
  hitReroll: ['hit', 'hits'],
  woundReroll: ['wound', 'wounds'],
  saveReroll: ['save', 'saves'],
  damageReroll: ['Damage', 'Damage'],
};

function ruleWords(key: string, value: Value): string {
  if (!REROLLED[key]) return printRule(warhammerRules.byKey.get(key)!, value);
  const [roll, rolls] = REROLLED[key];
  if (value === 'ones') return `re-roll ${roll} rolls of 1`;
  if (value === 'all') return `re-roll all ${rolls} but critical ones`;
  return `re-roll ${value === 'fails' ? 'failed ' : ''}${rolls}`;
}

function changeWords({ stat, by }: EditOf<'change'>): string {
  // "+1 AP" would leave open which way it goes.
  const isBetterLower = ['skill', 'ap', 'save', 'invulnerable'].includes(stat);
  return isBetterLower
    ? `${STAT_NAMES[stat]} ${Math.abs(by)} ${by < 0 ? 'worse' : 'better'}`
    : `${signed(by)} ${STAT_NAMES[stat]}`;
}

function setWords({ stat, to }: EditOf<'set'>): string {
  if (stat === 'invulnerable') return `${to}+ invulnerable save`;
  const value = stat === 'skill' || stat === 'save' ? `${to}+` : stat === 'ap' ? -to || 0 : to;
  return `${STAT_NAMES[stat]} becomes ${value}`;
}

function mortalWords({ faces, dice = 1, perModel, most, after, psychic }: EditOf<'mortalWounds'>): string {
  const runs: { amount: Dice; from: number; to: number }[] = [];
  faces.forEach((amount, i) => {
    if (runs.at(-1)?.amount === amount) runs.at(-1)!.to++;
    else runs.push({ amount, from: i + 1, to: i + 1 });
  });
  const dealt = runs.filter(({ amount }) => amount);
  const noun = (amount: Dice): string => `${psychic ? 'psychic ' : ''}mortal wound${amount === 1 ? '' : 's'}`;
  const on = ({ from, to }: (typeof runs)[number]): string =>
    from === to ? `${from}` : to === 6 ? `${from}+` : `${from}-${to}`;
  const outcomes = dealt.map((run, i) => words([run.amount, !i && noun(run.amount), 'on a', on(run)]));
  const each = perModel ? ' for each model' : '';
  const main =
    runs.length === 1
      ? `${dice > 1 ? `${dice} × ` : ''}${faces[0]} ${noun(faces[0])}${each}`
      : `roll ${dice > 1 ? dice : 'a '}D6${each}, ${dice > 1 || perModel ? 'each ' : ''}for ${either(outcomes)}`;
  const remarks = words([most && `at most ${most}`, after && 'after the weapons'], ', ');
  return remarks ? `${main} (${remarks})` : main;
}

export function editWords(edit: Edit): string {
  switch (edit.kind) {
    case 'rules':
      return words(
        Object.entries(edit.rules).map(([key, value]) => value && ruleWords(key, value)),
        ', ',
      );
    case 'change':
      return changeWords(edit);
    case 'set':
      return setWords(edit);
    case 'roll':
      return `${signed(edit.by)} to ${edit.roll}`;
    case 'rerollOne':
      return `re-roll one ${either(edit.rolls.map((roll) => REROLLED[`${roll}Reroll`][0]))} roll`;
    case 'mortalWounds':
      return mortalWords(edit);
  }
}

/** Whose attacks they are, or on the defence side whom they are against. */
function holderWords({ side, covers, units, bearer }: Modifier): string {
  const which = unitWords(units);
  if (bearer) return bearer;
  if (covers === 'bearer') return which ? `the bearer (in ${which})` : 'the bearer';
  if (covers === 'army') return `the army's ${which || 'units'}`;
  return which || (side === 'defence' ? 'this unit' : '');
}

function subjectWords(modifier: Modifier): string {
  const { side, weapons = {}, when = {} } = modifier;
  const rule = weapons.rule && `${warhammerRules.byKey.get(weapons.rule)!.name} weapons`;
  const named = weapons.named && either(weapons.named);
  const using = rule && named ? `${rule} named ${named}` : rule || named;
  const [holder, target] = [holderWords(modifier), unitWords(when.target)];
  const against = side === 'attack' ? target : words([holder, target && `(${target} only)`]);
  return words([
    weapons.type,
    'attacks',
    side === 'attack' && holder && `by ${holder}`,
    using && `with ${using}`,
    against && `against ${against}`,
  ]);
}

function conditionWords({ covers, when = {}, switch: needs }: Modifier): unknown[] {
  const strength = (who: string, held?: UnitStrength[]): unknown =>
    strengthWords(held) && `if the ${who} is ${strengthWords(held)}`;
  return [
    covers === 'led' && 'while the unit has a leader',
    ...(Object.keys(SITUATIONS) as (keyof typeof SITUATIONS)[]).map(
      (key) => when[key] !== undefined && SITUATIONS[key][when[key] ? 0 : 1],
    ),
    strength('attacker', when.attackerStrength),
    strength('target', when.targetStrength),
    when.strength && `if Strength is ${COMPARISONS[when.strength]} Toughness`,
    needs && `when switched on (${needs})`,
  ];
}

/** "Melee attacks against MONSTER or VEHICLE units: re-roll hits, +1 Damage." */
export function sentenceOf(modifier: Modifier): string {
  const lead = words([subjectWords(modifier), ...conditionWords(modifier)], ', ');
  return `${capital(lead)}: ${words(modifier.edits.map(editWords), ', ') || 'no change'}.`;
}
