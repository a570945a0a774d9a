import { idOf } from '../../../base/cache';
import { clamp } from '../../../base/lists';
import { facesEnemy, type NamedClause } from '../effects/clauses';
import { addsDamage, type Clause, type DamageEdit, type InflictEdit, type MoveName, type Role } from '../effects/edits';
import { byKind, type ByKind, type PricedClause } from './by-kind';
import { poolOf, type Datacard, type Pool, type RoundPlay } from './dice-step/pool';
import { editRules } from './edit-rules';
import { bitFor } from './spent';
import { Stats } from './stats';

/** A rule that its owner uses at some point of an attack. */
export interface Usable {
  name: string;
  uses: number;
  /** Its bit among its owner's `limits`, or 0. */
  spends: number;
}

export interface DamageRule extends DamageEdit, Usable {
  optional: boolean;
}

/** What an operative's successes do once the dice are settled. */
export interface Offence {
  normal: number;
  crit: number;
  devastating: number;
  piercing: number;
  piercingCrits: number;
  /** A target that it leaves alive dies if 2D6 beat its wounds. */
  banishes: boolean;
  bonuses: DamageRule[];
  moves: Partial<Record<MoveName, Usable & { shares?: string }>>;
  inflicts: (InflictEdit & { name: string })[];
  /** How many of its `limits` are spent only if they are used. */
  tracked: number;
}

/** What softens the damage an operative takes. */
export interface Mitigation {
  edits: DamageRule[];
  /** The chance that Feel No Pain works. */
  pain: number;
  /** Under the 2024 wording, the least damage of an attack die's own that it rolls against. 0 rolls against any packet. */
  painFrom: number;
  /** The most damage that one Shoot can deal it, or 0 for no limit. */
  mostLost: number;
  /** Changes the shooter's crits to normals. */
  downgrade?: Usable;
  survive?: Usable;
}

/** An optional edit to rules or stats, and whether best play takes it before any roll. */
export interface UpFrontChoice {
  name: string;
  taken: boolean;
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
  /** Hot hurts on a result below this, or 0. */
  hotBelow: number;
  /** An enemy that its successes damage gains a Poison token. */
  poisons: boolean;
  /** The ids of its limited rules, whose use carries over to the next attack, and the bits of those that it spends whatever is rolled. */
  limits: string[];
  spendsAtOnce: number;
  upFront: UpFrontChoice[];
  /** The clauses that bear on it, from which the coach takes the rules' names. Edits to rules are gone, unless limited. */
  clauses: NamedClause[];
  /** Equal keys mean equal pools. */
  poolKey: number;
  /** The same for all that bears on a Shoot's hits once they are through, and for that with the dice. 0 in a Fight. */
  damageKey: number;
  volleyKey: number;
  /** The offence and the mitigation, in a Fight. As text, it stays the same however long the fight is. */
  fightKey: string;
}

export const UNLIMITED = 99;
const ORDER: DamageEdit['op'][] = ['add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore'];
const STANDING_MOVES: MoveName[] = ['brutal', 'resolve-first'];

/** Whether a limited clause is spent when it is used. Any other is spent by being in force. */
export function isSpentOnUse(clause: Clause): boolean {
  const { edit } = clause;
  if (facesEnemy(clause)) return false;
  if (edit.kind === 'move') return !STANDING_MOVES.includes(edit.move);
  return ['reroll', 'dice', 'damage', 'enemy-dice', 'survive'].includes(edit.kind);
}

/** Several sources of one rule as one. A free source with no limit on uses makes the others idle. */
function together(clauses: PricedClause[]): (Usable & { shares?: string }) | undefined {
  if (!clauses.length) return undefined;
  const ample = clauses.find(({ spends, uses }) => !spends && !uses);
  const sources = ample ? [ample] : clauses;
  return {
    name: sources[0].name,
    uses: Math.min(
      UNLIMITED,
      sources.reduce((total, { uses = UNLIMITED }) => total + uses, 0),
    ),
    spends: sources.reduce((bits, { spends }) => bits | spends, 0),
    shares: sources.length === 1 && sources[0].uses ? sources[0].shares : undefined,
  };
}

/** In the order that they are applied. Saintly Relics are tried after every effect. */
function damageRulesOf(clauses: ByKind['damage']): DamageRule[] {
  if (!clauses.length) return [];
  return clauses
    .toSorted((a, b) => Number(a.key === 'saintlyRelics') - Number(b.key === 'saintlyRelics'))
    .map(({ edit, name, optional = false, uses = UNLIMITED, spends }) => ({ ...edit, name, optional, uses, spends }))
    .sort((a, b) => ORDER.indexOf(a.op) - ORDER.indexOf(b.op) || Number(!!a.retry) - Number(!!b.retry));
}

/** What resolving knows of an operative besides the clauses on it. */
export interface Circumstances {
  injured: boolean;
  upFront: UpFrontChoice[];
  /** Its own limited clauses that are in force, if their use is being followed from attack to attack. */
  limited?: Clause[];
}

/** Works in the clauses that bear on an operative, its own and its enemy's. */
export function resolveOperative(
  who: Datacard,
  role: Role,
  play: RoundPlay,
  bearing: NamedClause[],
  { injured, upFront, limited }: Circumstances,
): ResolvedOperative {
  const limits: string[] = [];
  const atOnce = limited?.filter((clause) => !isSpentOnUse(clause)).map(({ limit }) => limit!.id) ?? [];
  const clauses = byKind(bearing, (clause) => {
    const id = limited && isSpentOnUse(clause) && clause.limit?.id;
    return id && !atOnce.includes(id) ? bitFor(limits, id) : 0;
  });
  const tracked = limits.length;
  const spendsAtOnce = atOnce.reduce((bits, id) => bits | bitFor(limits, id), 0);

  const stats = new Stats(clauses.stat.map(({ edit }) => edit));
  const needed = clamp(
    role === 'shot'
      ? stats.value(who.save!, ['save'], -1)
      : stats.value(who.hit!, ['hit'], -1, injured && !stats.total('ignoresInjury')),
    2,
    6,
  );
  const damage = damageRulesOf(clauses.damage);
  const moves: Offence['moves'] = {};
  for (const { edit } of clauses.move)
    moves[edit.move] ??= together(clauses.move.filter((other) => other.edit.move === edit.move));

  const pool = poolOf(who, role, play, needed, stats, clauses);
  const offence: Offence = {
    normal: Math.max(0, stats.value(who.damage?.[0] ?? 0, ['damage', 'normalDamage'])),
    crit: Math.max(0, stats.value(who.damage?.[1] ?? 0, ['damage', 'criticalDamage'])),
    devastating: stats.total('devastating'),
    piercing: stats.total('piercing'),
    piercingCrits: stats.total('piercingCrits'),
    banishes: stats.total('banishes') > 0,
    bonuses: damage.filter(addsDamage),
    moves,
    inflicts: clauses.inflict.map(({ edit, name }) => ({ ...edit, name })),
    tracked,
  };
  const painOn = stats.total('painOn');
  const mitigation: Mitigation = {
    edits: damage.filter((edit) => !addsDamage(edit)),
    pain: painOn ? (7 - painOn) / 6 : 0,
    painFrom: stats.total('painFrom'),
    mostLost: stats.total('mostLost'),
    downgrade: together(clauses['enemy-dice'].filter(({ edit }) => edit.op === 'downgrade')),
    survive: together(
      clauses.survive.length > 1 ? clauses.survive.sort((a, b) => a.spends - b.spends).slice(0, 1) : clauses.survive,
    ),
  };
  const poolKey = idOf(textOf(pool));
  const isShoot = role === 'shooting' || role === 'shot';
  const damageKey = isShoot ? idOf(role === 'shot' ? softeningOf(mitigation) : damageOf(offence)) : 0;
  const { piercing, piercingCrits } = offence;
  return {
    pool,
    offence,
    mitigation,
    // Each result below Hit deals twice itself: 2 (1 + ... + (Hit - 1)) / 6.
    hot: stats.total('hot') ? (needed * (needed - 1)) / 6 : 0,
    hotBelow: stats.total('hot') ? needed : 0,
    poisons: role !== 'shot' && Boolean(editRules(who.rules, clauses.rule)?.poison),
    limits,
    spendsAtOnce,
    upFront,
    clauses: bearing.filter(({ edit, limit }) => limit || edit.kind !== 'rule'),
    poolKey,
    damageKey,
    volleyKey: damageKey && idOf(`${poolKey} ${damageKey} ${piercing} ${piercingCrits} ${tracked}`),
    fightKey: isShoot ? '' : textOf(offence) + textOf(mitigation),
  };
}

const textOf = (part: object): string => JSON.stringify(Object.values(part));

/** A Shoot's caches hold only numbers, so rules that differ only in name share them. */
const unnamed = (rules: DamageRule[]): object[] => rules.map((rule) => ({ ...rule, name: undefined }));

const damageOf = ({ normal, crit, devastating, banishes, bonuses }: Offence): string =>
  textOf([normal, crit, devastating, banishes, unnamed(bonuses)]);

const softeningOf = (mitigation: Mitigation): string => textOf({ ...mitigation, edits: unnamed(mitigation.edits) });
