import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { clamp } from '../../../base/lists';
import { CRIT, FAIL, NORMAL, type Pool } from './dice-step/dice-step';
import type { NamedClause } from '../effects/clauses';
import { addsDamage, sideIn, type DamageEdit, type MoveName, type Role, type Stat } from '../effects/edits';
import { bitFor } from './spent';
import type { Retain } from './dice-step/retention';
import { DEFAULT_APL, DEFAULT_DICE, type Combatant, type Habit, type Play } from '../schema';

export interface DamageRule extends DamageEdit {
  name: string;
  optional: boolean;
  uses: number;
  /** Its bit among its owner's `limits`, or 0. */
  spends: number;
}

/** What an operative's successes do once the dice are settled. */
export interface Offence {
  normal: number;
  crit: number;
  devastating: number;
  piercing: number;
  piercingCrits: number;
  bonuses: DamageRule[];
  /** Uses of each Fight move. */
  moves: Partial<Record<MoveName, number>>;
}

/** What softens the damage an operative takes. */
export interface Mitigation {
  edits: DamageRule[];
  /** The chance that Feel No Pain works. */
  pain: number;
  /** Under the 2024 wording, the least damage of an attack die's own that it rolls against. 0 rolls against any packet. */
  painFrom: number;
}

/**
 * An operative with every rule and effect worked in: all that the solvers know of it. Its wounds stay outside, so
 * that many cells share one.
 */
export interface ResolvedOperative {
  pool: Pool;
  offence: Offence;
  mitigation: Mitigation;
  /** The damage expected from Hot. */
  hot: number;
  /** The ids of its limited rules, whose use carries over to the next attack. */
  limits: string[];
  /** Equal keys mean equal parts. */
  poolKey: string;
  offenceKey: string;
  /** The pool and the mitigation together. */
  targetKey: string;
  /** The offence and the mitigation together. */
  fightKey: string;
}

/** In a round where the first attacker retaliates, its habits go with it. */
export type RoundPlay = Play & { habitsOf?: 'retaliating' };

const UNLIMITED = 99;
const ORDER: DamageEdit['op'][] = ['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore'];
const FACES = [1, 2, 3, 4, 5, 6];

function diceCount(dice: number, limit: number, what: string): number {
  if (dice > limit) throw new InputError(`Effects bring the ${what} to ${dice}; allowed: at most ${limit}`);
  return Math.max(0, dice);
}

/** The attacker's habits bend its own retention rules; the defender always plays them best. */
function withHabit(retain: Retain, key: string | undefined, play: Play): Retain[] {
  if (key === 'mysticScry' && play.mysticScry === 'fail') return [{ ...retain, from: 'fail', to: 'normal' }];
  if (key === 'mysticScry' && play.mysticScry === 'normal') return [{ ...retain, from: 'normal' }];
  const habit: Habit | undefined = key === 'rending' || key === 'punishing' || key === 'severe' ? play[key] : undefined;
  return habit === 'never' ? [] : [habit === 'always' ? { ...retain, forced: true } : retain];
}

/** Nothing makes a crit against an obscured target, and nothing can rely on one. */
function underObscured(retain: Retain): Retain[] {
  if (retain.needs === 'crit') return [];
  if (retain.from === 'either') return [{ ...retain, from: 'fail', to: 'normal' }];
  return retain.to === 'crit' ? [] : [retain];
}

/** Works in the clauses that bear on an operative, its own and its enemy's. */
export function resolveOperative(
  who: Combatant,
  role: Role,
  play: RoundPlay,
  injured: boolean,
  clauses: NamedClause[],
): ResolvedOperative {
  const attacking = sideIn(role) === 'attacker';
  const habits: Play = (play.habitsOf ? role === play.habitsOf : attacking) ? play : {};
  const stats = new Map<Stat, number>();
  const stat = (name: Stat): number => stats.get(name) ?? 0;
  const rights = { one: 0, any: 0, ones: 0, 'one-result': 0, deny: 0 };
  const moves: Offence['moves'] = {};
  const damage: DamageRule[] = [];
  const limits: string[] = [];
  let retains: Retain[] = [];

  for (const { edit, name, key, optional = false, uses, limit } of clauses) {
    if (edit.kind === 'stat') stats.set(edit.stat, stat(edit.stat) + edit.by);
    else if (edit.kind === 'reroll') rights[edit.right] += uses ?? 1;
    else if (edit.kind === 'move')
      moves[edit.move] = Math.min(UNLIMITED, (moves[edit.move] ?? 0) + (uses ?? UNLIMITED));
    else if (edit.kind === 'damage')
      damage.push({ ...edit, name, optional, uses: uses ?? UNLIMITED, spends: limit ? bitFor(limits, limit.id) : 0 });
    else if (edit.kind === 'dice') {
      retains.push(...withHabit({ ...edit, name, forced: !optional, uses: uses ?? LIMITS.attackDice }, key, habits));
    }
  }
  if (stat('obscured')) retains = retains.flatMap(underObscured);
  damage.sort((a, b) => ORDER.indexOf(a.op) - ORDER.indexOf(b.op) || Number(!!a.retry) - Number(!!b.retry));

  const saving = role === 'shot';
  const injury = injured && !stat('ignoresInjury') ? 1 : 0;
  const target = clamp(saving ? who.save! - stat('save') : who.hit! + injury - stat('hit'), 2, 6);
  const critOn = stat('critOn') || 6;
  const faces = FACES.map((face) => {
    if (stat('savesOnApl')) return face === 1 ? CRIT : face <= (who.apl ?? DEFAULT_APL) ? NORMAL : FAIL;
    return face < target ? FAIL : face >= critOn ? CRIT : NORMAL;
  });
  const allowed = !rights.deny;
  const pool: Pool = {
    dice: saving
      ? diceCount((who.dice ?? DEFAULT_DICE) + stat('dice'), LIMITS.defenceDice, 'defence dice')
      : diceCount(who.attacks! + stat('attacks'), LIMITS.attackDice, 'attack dice'),
    faces,
    autoCrits: stat('autoCrits'),
    unrolled: stat('unrolled'),
    vantage: stat('vantage') > 0,
    habit: (saving ? play.cover : habits.accurate) ?? 'optimal',
    cursed: stat('cursed') > 0,
    obscured: stat('obscured') > 0,
    balanced: allowed ? rights.one : 0,
    relentless: allowed && rights.any > 0,
    rerollOnes: allowed && rights.ones > 0,
    ceaseless: allowed && rights['one-result'] > 0,
    policy: (attacking ? play.attackerRerolls : play.defenderRerolls) ?? play.rerolls ?? 'optimal',
    retains,
  };
  const offence: Offence = {
    normal: Math.max(0, (who.damage?.[0] ?? 0) + stat('damage') + stat('normalDamage')),
    crit: Math.max(0, (who.damage?.[1] ?? 0) + stat('damage') + stat('criticalDamage')),
    devastating: stat('devastating'),
    piercing: stat('piercing'),
    piercingCrits: stat('piercingCrits'),
    bonuses: damage.filter(addsDamage),
    moves,
  };
  const mitigation: Mitigation = {
    edits: damage.filter((edit) => !addsDamage(edit)),
    pain: stat('painOn') ? (7 - stat('painOn')) / 6 : 0,
    painFrom: stat('painFrom'),
  };
  // Each result below Hit deals twice itself: 2 (1 + ... + (Hit - 1)) / 6.
  const hot = stat('hot') ? (target * (target - 1)) / 6 : 0;
  const [poolKey, offenceKey, mitigationKey] = [keyOf(pool), keyOf(offence), keyOf(mitigation)];
  return {
    pool,
    offence,
    mitigation,
    hot,
    limits,
    poolKey,
    offenceKey,
    targetKey: poolKey + mitigationKey,
    fightKey: offenceKey + mitigationKey,
  };
}

const keyOf = (part: object): string => JSON.stringify(Object.values(part));
