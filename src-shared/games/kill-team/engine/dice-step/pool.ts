import { InputError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import { unique } from '../../../../base/lists';
import type { NamedClause } from '../../effects/clauses';
import { sideIn, type RerollEdit, type Role } from '../../effects/edits';
import { DEFAULT_APL, DEFAULT_DICE, type Combatant, type Habit, type Play, type RerollPolicy } from '../../schema';
import type { Stats } from '../stats';
import type { Retain } from './retention';

/** How a die counts. MARKED is a fail of the face that a rule asks for, and SIX a crit that a rule counts. */
export const [MARKED, FAIL, NORMAL, CRIT, SIX] = [0, 1, 2, 3, 4];

export interface Rights {
  /** How many single dice can be re-rolled. */
  balanced: number;
  relentless: boolean;
  ceaseless: boolean;
  /** The faces that can be re-rolled at will. */
  freeFaces: number[];
}

/** One player's dice and every right over them: attack dice, defence dice or a fighter's. */
export interface Pool extends Rights {
  dice: number;
  /** FAIL, NORMAL or CRIT, for the faces 1 to 6. */
  faces: number[];
  autoCrits: number;
  /** Accurate or cover saves. */
  unrolled: number;
  vantage: boolean;
  /** Unrolled normals that are neither. */
  extraUnrolled: number;
  habit: Habit;
  cursed: boolean;
  obscured: boolean;
  /** Successes lost at the end, normals first. */
  discards: number;
  /** The faces that cannot be re-rolled, and those that must be. */
  barredFaces: number[];
  forcedFaces: number[];
  /** Single re-rolls that spend something, used after the free ones: what is spent after each (spent.ts). */
  priced: number[];
  /** Other rights that spend something. Each is taken or left once the first roll is seen. */
  pricedRights: (RerollEdit & { spends: number })[];
  policy: RerollPolicy;
  retains: Retain[];
}

/** All that is read of an operative itself, once its conditions are settled. */
export type Datacard = Pick<Combatant, 'attacks' | 'hit' | 'damage' | 'save' | 'dice' | 'apl' | 'rules'>;

/** A clause, with the bit that using it spends, or 0. */
export type PricedClause = NamedClause & { spends: number };

/** In a round where the first attacker retaliates, its habits go with it. */
export type RoundPlay = Play & { habitsOf?: 'retaliating' };

const FACES = [1, 2, 3, 4, 5, 6];
const COUNTS_AS = { fail: FAIL, normal: NORMAL, crit: CRIT };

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

function makingNoCrit(retain: Retain): Retain[] {
  if (retain.from === 'either') return [{ ...retain, from: 'fail', to: 'normal' }];
  return retain.to === 'crit' ? [] : [retain];
}

export const NO_RIGHTS: Rights = { balanced: 0, relentless: false, ceaseless: false, freeFaces: [] };

export function withRight<R extends Rights>(rights: R, { right, face }: RerollEdit, uses = 1): R {
  if (right === 'one') return { ...rights, balanced: rights.balanced + uses };
  if (right === 'any') return { ...rights, relentless: true };
  if (right === 'one-result') return { ...rights, ceaseless: true };
  return { ...rights, freeFaces: unique([...rights.freeFaces, face ?? 1]).sort() };
}

function rerollsOf(
  clauses: PricedClause[],
): Rights & Pick<Pool, 'barredFaces' | 'forcedFaces' | 'priced' | 'pricedRights'> {
  const all = clauses.flatMap(({ edit, uses = 1, spends }) => (edit.kind === 'reroll' ? { edit, uses, spends } : []));
  const facesOf = (right: string): number[] =>
    FACES.filter((face) => all.some(({ edit }) => edit.right === right && (edit.face ?? face) === face));
  const barredFaces = facesOf('deny');
  const own = all.filter(({ edit }) => edit.right !== 'deny' && edit.right !== 'force' && barredFaces.length < 6);
  let spent = 0;
  return {
    ...own.filter(({ spends }) => !spends).reduce((rights, { edit, uses }) => withRight(rights, edit, uses), NO_RIGHTS),
    barredFaces,
    forcedFaces: facesOf('force'),
    priced: own.flatMap(({ edit, uses, spends }) =>
      spends && edit.right === 'one' ? Array<number>(uses).fill((spent |= spends)) : [],
    ),
    pricedRights: own.flatMap(({ edit, spends }) => (spends && edit.right !== 'one' ? { ...edit, spends } : [])),
  };
}

function retainsOf(clauses: PricedClause[], habits: Play, obscured: boolean, onlySixes: boolean): Retain[] {
  const retains = clauses.flatMap(({ edit, name, key, optional, uses = LIMITS.attackDice, spends, shares, banked }) =>
    edit.kind === 'dice'
      ? withHabit(
          { ...edit, name, forced: !optional, uses, spends, shares, banked, face: edit.ones ? 1 : edit.face },
          key,
          habits,
        )
      : [],
  );
  const faces = unique(retains.flatMap(({ face }) => face ?? []));
  if (faces.length > 1)
    throw new InputError(`Rules ask for fails that show ${faces.join(' and ')}; allowed: one face for an operative`);
  // Nothing makes a crit against an obscured target, and nothing can rely on one.
  if (obscured) return retains.filter(({ needs }) => needs !== 'crit').flatMap(makingNoCrit);
  return onlySixes ? retains.flatMap(makingNoCrit) : retains;
}

/** `needed` is the Hit or Save after every change. */
export function poolOf(
  who: Datacard,
  role: Role,
  play: RoundPlay,
  needed: number,
  stats: Stats,
  clauses: PricedClause[],
): Pool {
  const attacking = sideIn(role) === 'attacker';
  const saving = role === 'shot';
  const habits: Play = (play.habitsOf ? role === play.habitsOf : attacking) ? play : {};
  const critOn = stats.total('critOn') || 6;
  const onApl = stats.total('savesOnApl');
  const faces = FACES.map((face) => {
    // Of several edits to one face, the worst for the roller stands.
    const set = clauses.flatMap(({ edit }) => (edit.kind === 'face' && edit.face === face ? COUNTS_AS[edit.as] : []));
    if (set.length) return Math.min(...set);
    if (onApl) return face === 1 ? CRIT : face <= (who.apl ?? DEFAULT_APL) ? NORMAL : FAIL;
    return face < needed ? FAIL : face >= critOn ? CRIT : NORMAL;
  });
  const onlySixes = stats.total('onlySixes') > 0;
  const obscured = stats.total('obscured') > 0;
  return {
    dice: saving
      ? diceCount(stats.value(who.dice ?? DEFAULT_DICE, ['dice']), LIMITS.defenceDice, 'defence dice')
      : diceCount(stats.value(who.attacks!, ['attacks']), LIMITS.attackDice, 'attack dice'),
    faces: onlySixes ? faces.map((result, i) => (FACES[i] < 6 ? Math.min(result, NORMAL) : result)) : faces,
    autoCrits: stats.total('autoCrits'),
    unrolled: stats.total('unrolled'),
    vantage: stats.total('vantage') > 0,
    extraUnrolled: Math.max(0, stats.total('extraUnrolled')),
    habit: (saving ? play.cover : habits.accurate) ?? 'optimal',
    cursed: stats.total('cursed') > 0,
    obscured,
    discards: Number(
      (obscured && !stats.total('keepsObscured')) ||
        clauses.some(({ edit }) => edit.kind === 'enemy-dice' && edit.op === 'discard'),
    ),
    ...rerollsOf(clauses),
    policy: (attacking ? play.attackerRerolls : play.defenderRerolls) ?? play.rerolls ?? 'optimal',
    retains: retainsOf(clauses, habits, obscured, onlySixes),
  };
}
