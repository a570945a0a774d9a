import { z } from 'zod';
import { InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { rulesSchema, unmodelledSchema, withRuleText } from '../../model/rules-schema';
import { choice, count, roll, schemaOf } from '../../model/values';
import { factsShape } from './effects/condition-schema';
import { effectsSchema } from './effects/schema';
import { killTeamRules } from './rules';
import { picksSchema, teamRuleSchema } from './teams/schema';

export type Habit = 'optimal' | 'always' | 'never';
export type RerollPolicy = 'optimal' | 'fails' | 'crit-fish';
export type Initiative = 'none' | 'attacker' | 'defender';
export type Stance = 'duel' | 'aggressive' | 'defensive' | 'strike';

export const STATS = {
  attacks: count(1, LIMITS.attackDice),
  hit: roll(),
  damage: count(0, LIMITS.damage),
  save: roll(),
  wounds: count(1, LIMITS.wounds),
  dice: count(0, LIMITS.defenceDice),
  apl: count(1, 5),
  rounds: count(1, LIMITS.rounds),
  distance: count(0, 99),
};

/** The first option of each is the default. */
export const POLICIES = {
  objective: choice({ damage: 'most damage', kill: 'best kill chance' }),
  habit: choice({ optimal: 'best play', always: 'always', never: 'never' }),
  rerolls: choice({ optimal: 'best play', fails: 'fails only', 'crit-fish': 'fish for crits' }),
  stance: choice({ duel: 'duel', aggressive: 'aggressive', defensive: 'defensive', strike: 'always strike' }),
  initiative: choice({
    none: 'none (roll in turn)',
    attacker: 'attacker (roll at once)',
    defender: 'defender (roll at once)',
  }),
  mysticScry: choice({ optimal: 'best play', fail: 'rescue a fail', normal: 'promote a normal' }),
};

export const DEFAULT_DICE = 3;
export const DEFAULT_APL = 2;

const damage = schemaOf(STATS.damage);
const wounds = schemaOf(STATS.wounds);
const habit = schemaOf<Habit>(POLICIES.habit).optional();
const rerolls = schemaOf<RerollPolicy>(POLICIES.rerolls).optional();
const stance = schemaOf<Stance>(POLICIES.stance).optional();

export const weaponShape = {
  attacks: schemaOf(STATS.attacks),
  hit: schemaOf(STATS.hit),
  damage: z.tuple([damage, damage], 'two numbers, [normal, critical]'),
};

export const rulesShape = {
  rules: rulesSchema(killTeamRules).optional(),
  effects: effectsSchema.optional(),
  ...factsShape,
  picks: picksSchema.optional(),
  unmodelled: unmodelledSchema.optional(),
};

export const keywordsSchema = z.array(z.string().min(1).max(200)).max(100);

/** What any operative may have besides its stats. */
export const operativeShape = {
  name: z.string().max(500).optional(),
  woundsLeft: wounds.optional(),
  apl: schemaOf(STATS.apl).optional(),
  ...rulesShape,
  /** The name of the weapon in use. */
  weapon: z.string().max(500).optional(),
  keywords: keywordsSchema.optional(),
  teamRules: z.array(teamRuleSchema).max(LIMITS.effects).optional(),
};
const shooter = z.strictObject({ ...weaponShape, wounds: wounds.optional(), ...operativeShape });
const fighter = z.strictObject({ ...weaponShape, wounds, ...operativeShape });
const target = z.strictObject({
  save: schemaOf(STATS.save),
  wounds,
  dice: schemaOf(STATS.dice).optional(),
  ...operativeShape,
});

export const playSchema = z.strictObject({
  objective: schemaOf<'damage' | 'kill'>(POLICIES.objective).optional(),
  cover: habit,
  rerolls,
  attackerRerolls: rerolls,
  defenderRerolls: rerolls,
  attackerStance: stance,
  defenderStance: stance,
  alternate: z.boolean().optional(),
  initiative: schemaOf<Initiative>(POLICIES.initiative).optional(),
  // The attacker's habits with its own rules.
  accurate: habit,
  rending: habit,
  punishing: habit,
  severe: habit,
  mysticScry: schemaOf<'optimal' | 'fail' | 'normal'>(POLICIES.mysticScry).optional(),
});

const frame = {
  game: z.literal('kill-team'),
  play: playSchema.optional(),
  rounds: schemaOf(STATS.rounds).optional(),
  /** In inches. 0 is not given, and fighters are always within 1. */
  distance: schemaOf(STATS.distance).optional(),
  /** Datacards only: both operatives play without their team rules. */
  bare: z.boolean().optional(),
};

export const shootSchema = z.strictObject({
  ...frame,
  action: z.literal('shoot'),
  attacker: withRuleText(killTeamRules, shooter),
  defender: withRuleText(killTeamRules, target),
});
export const fightSchema = z.strictObject({
  ...frame,
  action: z.literal('fight'),
  attacker: withRuleText(killTeamRules, fighter),
  defender: withRuleText(killTeamRules, fighter),
});

export type Shooter = z.output<typeof shooter>;
export type Target = z.output<typeof target>;
export type Fighter = z.output<typeof fighter>;
export type Combatant = Partial<Shooter & Target>;
export type Play = z.output<typeof playSchema>;
export type ShootScenario = z.output<typeof shootSchema>;
export type FightScenario = z.output<typeof fightSchema>;
export type KillTeamScenario = ShootScenario | FightScenario;

/** Checked apart from the schema, because a sweep's axes can bring the two fields into conflict. */
export function woundsLeftOf({ wounds, woundsLeft }: Combatant, who: 'attacker' | 'defender'): number {
  if (woundsLeft !== undefined && woundsLeft > (wounds ?? 0)) {
    const allowed = wounds ? `1 to its wounds, ${wounds}` : `a value only when ${who}.wounds is given`;
    throw new InputError(`${who}.woundsLeft is ${woundsLeft}; allowed: ${allowed}`);
  }
  return woundsLeft ?? wounds ?? 0;
}

/** Who re-rolls first in a Fight where both roll at once: 0 for the attacker and 1 for the defender. */
export const initiativeIn = ({ play }: FightScenario): number | undefined =>
  play?.initiative === 'attacker' ? 0 : play?.initiative === 'defender' ? 1 : undefined;

/** The most wounds an operative can have left and be injured. */
export const injuredAt = (wounds: number): number => Math.ceil(wounds / 2) - 1;
