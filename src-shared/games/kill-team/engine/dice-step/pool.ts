import { InputError } from '../../../../base/errors';
import { LIMITS } from '../../../../base/limits';
import { unique } from '../../../../base/lists';
import { sideIn, type RerollEdit, type Role } from '../../effects/edits';
import { DEFAULT_APL, DEFAULT_DICE, type Combatant, type Habit, type Play, type RerollPolicy } from '../../schema';
import type { ByKind } from '../by-kind';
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

/** The faces that the enemy bars from a re-roll, or forces to have one. */
const facesUnder = (right: RerollEdit['right'], rerolls: ByKind['reroll']): number[] =>
  rerolls.some(({ edit }) => edit.right === right)
    ? FACES.filter((face) => rerolls.some(({ edit }) => edit.right === right && (edit.face ?? face) === face))
    : [];

function rightsOf(rerolls: ByKind['reroll']): Rights & Pick<Pool, 'priced' | 'pricedRights'> {
  let free = NO_RIGHTS;
  let spent = 0;
  const priced: number[] = [];
  const pricedRights: Pool['pricedRights'] = [];
  for (const { edit, uses = 1, spends } of rerolls) {
    if (edit.right === 'deny' || edit.right === 'force') continue;
    if (!spends) free = withRight(free, edit, uses);
    else if (edit.right === 'one') priced.push(...Array<number>(uses).fill((spent |= spends)));
    else pricedRights.push({ ...edit, spends });
  }
  const { balanced, relentless, ceaseless, freeFaces } = free;
  return { balanced, relentless, ceaseless, freeFaces, priced, pricedRights };
}

function retainsOf(clauses: ByKind['dice'], habits: Play, obscured: boolean, onlySixes: boolean): Retain[] {
  if (!clauses.length) return [];
  const retains = clauses.flatMap(({ edit, name, key, optional, uses = LIMITS.attackDice, spends, shares, banked }) => {
    const { kind, wording, from, to, needs, discard, ones, severe } = edit;
    const face = ones ? 1 : edit.face;
    const forced = !optional;
    return withHabit(
      { kind, wording, from, to, needs, discard, ones, face, severe, name, forced, uses, spends, shares, banked },
      key,
      habits,
    );
  });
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
  clauses: ByKind,
): Pool {
  const attacking = sideIn(role) === 'attacker';
  const saving = role === 'shot';
  const habits: Play = (play.habitsOf ? role === play.habitsOf : attacking) ? play : {};
  const critOn = stats.total('critOn') || 6;
  const onApl = stats.total('savesOnApl');
  const faces = FACES.map((face) => {
    // Of several edits to one face, the worst for the roller stands.
    let set = CRIT + 1;
    for (const { edit } of clauses.face) if (edit.face === face) set = Math.min(set, COUNTS_AS[edit.as]);
    if (set <= CRIT) return set;
    if (onApl) return face === 1 ? CRIT : face <= (who.apl ?? DEFAULT_APL) ? NORMAL : FAIL;
    return face < needed ? FAIL : face >= critOn ? CRIT : NORMAL;
  });
  const onlySixes = stats.total('onlySixes') > 0;
  const obscured = stats.total('obscured') > 0;
  const barredFaces = facesUnder('deny', clauses.reroll);
  const rights = rightsOf(barredFaces.length < FACES.length ? clauses.reroll : []);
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
      (obscured && !stats.total('keepsObscured')) || clauses['enemy-dice'].some(({ edit }) => edit.op === 'discard'),
    ),
    balanced: rights.balanced,
    relentless: rights.relentless,
    ceaseless: rights.ceaseless,
    freeFaces: rights.freeFaces,
    barredFaces,
    forcedFaces: facesUnder('force', clauses.reroll),
    priced: rights.priced,
    pricedRights: rights.pricedRights,
    policy: (attacking ? play.attackerRerolls : play.defenderRerolls) ?? play.rerolls ?? 'optimal',
    retains: retainsOf(clauses.dice, habits, obscured, onlySixes),
  };
}
