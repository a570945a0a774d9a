// The first step of every attack: both operatives' rules and effects, applied to each other, become two resolved
// operatives. Those are cached on which conditions hold, so a thousand targets that look alike to a shooter cost one.
import { Cache, interned } from '../../../base/cache';
import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../base/limits';
import { range } from '../../../base/lists';
import {
  clausesOf,
  effectsOf,
  facesEnemy,
  grantedBy,
  possibleClauses,
  testsOf,
  type NamedClause,
  type Possible,
} from '../effects/clauses';
import { holds } from '../effects/conditions';
import { ROLES, ROLES_IN, WEAPON_RULES, type Clause, type Effect, type Role } from '../effects/edits';
import type { Subject } from '../effects/facts';
import { injuredAt, type Combatant, type KillTeamScenario, type Play } from '../schema';
import { startOf, type AttackState, type OperativeState } from '../state';
import { asPlayed } from '../teams/as-played';
import { editRules } from './edit-rules';
import { resolveOperative, type ResolvedOperative, type UpFrontChoice } from './resolved-operative';

export interface Participant extends Subject {
  who: Combatant;
  state: OperativeState;
}

/** The attacker and the defender. */
export type Pair = [ResolvedOperative, ResolvedOperative];

/** The pair for each set of up-front options that the attacker, and then the defender, may take. */
export type Pairings = Pair[][];

export interface Resolving {
  /** Follows which limited rules are used, for an attack that others come after. */
  tracking?: boolean;
  /** The wounds that decide injury, where damage before the roll has changed them. */
  woundsAtRoll?: number[];
}

/** What is known of an operative in one role before it meets an enemy. */
interface PreparedOperative {
  who: Combatant;
  role: Role;
  tracking: boolean;
  effects: Effect[];
  /** Its clauses that are in force only sometimes. */
  conditional: Possible[];
  asksCoverSave: boolean;
  /** By which of those are in force. */
  variants: Map<string, Variant[]>;
  /** The same, for an operative that has no such clauses. */
  always?: Variant[];
}

type Resolved = (ResolvedOperative | undefined)[];

/** An operative with its conditions and its up-front options settled. */
interface Variant {
  operative: PreparedOperative;
  effects: NamedClause[];
  upFront: UpFrontChoice[];
  /** Equal for variants that do the same to any enemy. */
  outward: string;
  /** By the enemy's `outward`, unhurt and then injured. */
  resolved: Map<string, Resolved>;
  /** The same against an enemy that does nothing to it, as most do. */
  unedited: Resolved;
}

export const NO_PLAY: Play = {};
const MAX_UP_FRONT = 3;
const prepared = new Cache<Play, Combatant, (PreparedOperative | undefined)[]>(40_000);

function prepare(who: Combatant, role: Role, play: Play, tracking: boolean): PreparedOperative {
  const byRole = prepared.get(play, who) ?? prepared.set(play, who, []);
  const at = 2 * ROLES.indexOf(role) + Number(tracking);
  if (byRole[at]) return byRole[at];
  const conditional = possibleClauses(who, role).filter(({ clause }) => clause.condition || clause.limit || clause.per);
  const asksCoverSave = conditional.some(({ clause }) => testsOf(clause).some(({ fact }) => fact === 'cover-save'));
  const effects = effectsOf(who, role);
  return (byRole[at] = {
    who,
    role,
    tracking,
    effects,
    conditional,
    asksCoverSave,
    variants: new Map(),
    always: undefined,
  });
}

const tokensFor = ({ token, of }: NonNullable<Clause['per']>, own: Participant, enemy: Participant): number =>
  (of === 'enemy' ? enemy : own).state.tokens[token] ?? 0;

export function isInForce({ condition, limit, per }: Clause, own: Participant, enemy: Participant): boolean {
  if (limit && (own.state.used[limit.id] ?? 0) >= limit.uses) return false;
  return (!per || Boolean(per.sixes || tokensFor(per, own, enemy))) && holds(condition, own, enemy);
}

/** An effect with the uses that tokens give it. */
function paidFor(effect: Effect, own: Participant, enemy: Participant): NamedClause {
  if (!effect.per) return effect;
  const tokens = tokensFor(effect.per, own, enemy);
  return effect.per.sixes
    ? { ...effect, banked: tokens }
    : { ...effect, uses: Math.min(effect.uses ?? LIMITS.attackDice, tokens) };
}

/** Whether a clause can change what the enemy resolves to: at once, or by editing a rule that does. */
function reachesEnemy(clause: Clause, role: Role): boolean {
  const { edit } = clause;
  if (facesEnemy(clause)) return true;
  if (edit.kind !== 'rule') return false;
  if (edit.rule === WEAPON_RULES || edit.to) return true;
  return grantedBy({ edit: { ...edit, op: 'grant' } }, role).some((granted) => reachesEnemy(granted, role));
}

/** One variant for each set of up-front options: the optional edits to rules and stats, settled before any roll. */
function variantsOf(operative: PreparedOperative, own: Participant, enemy: Participant): Variant[] {
  if (operative.always) return operative.always;
  let key = '';
  for (const { clause, holder } of operative.conditional) {
    const inForce = holder === 'own' ? isInForce(clause, own, enemy) : isInForce(clause, enemy, own);
    key += !inForce ? '-' : clause.per ? tokensFor(clause.per, own, enemy).toString(36) : '+';
  }
  const known = operative.variants.get(key);
  if (known) return known;

  const { who, role } = operative;
  const on = operative.effects
    .filter((effect) => isInForce(effect, own, enemy))
    .map((effect) => paidFor(effect, own, enemy));
  const options = on.filter(({ edit, optional }) => optional && (edit.kind === 'rule' || edit.kind === 'stat'));
  if (options.length > MAX_UP_FRONT) {
    throw new InputError(
      `${options.length} optional effects edit rules or stats; allowed: at most ${MAX_UP_FRONT} for one operative`,
    );
  }
  const sometimes = operative.conditional.flatMap(({ clause, holder }, i) =>
    holder === 'enemy' || reachesEnemy(clause, role) ? key[i] : [],
  );
  const variants = range(0, (1 << options.length) - 1).map((set): Variant => {
    const upFront = options.map(({ name }, bit) => ({ name, taken: (set & (1 << bit)) !== 0 }));
    const effects = on.filter((effect) => upFront[options.indexOf(effect)]?.taken ?? true);
    const reaching = [...clausesOf(who.rules, role), ...effects].filter((clause) => reachesEnemy(clause, role));
    // A swap carries a rule's value over, so with one, any rule may matter.
    const swaps = reaching.some(({ edit }) => edit.kind === 'rule' && edit.to);
    const held = swaps ? who.rules : reaching.map(({ key }) => key && who.rules![key]);
    const outward = reaching.length ? interned(JSON.stringify([reaching, held, sometimes])) : '';
    return { operative, effects, upFront, outward, resolved: new Map(), unedited: [] };
  });
  if (key) operative.variants.set(key, variants);
  else operative.always = variants;
  prepared.weigh(variants.length);
  return variants;
}

/** The clauses in force that each of the two operatives holds. */
function clausesHeld(participants: Participant[], variants: Variant[]): NamedClause[][] {
  const expand = (owned: NamedClause[][]): NamedClause[][] =>
    variants.map(({ operative: { who, role }, effects }, i) => [
      ...clausesOf(editRules(who.rules, bearingOn(owned, i)), role).filter((clause) =>
        isInForce(clause, participants[i], participants[1 - i]),
      ),
      ...effects,
    ]);
  // Twice, because a rule that an effect grants or ignores may itself edit rules, as Saturate does.
  const first = expand(variants.map(({ effects }) => effects));
  return first.some((clauses) => clauses.some(({ edit }) => edit.kind === 'rule')) ? expand(first) : first;
}

/** Those of both operatives' clauses that edit one of them, the attacker's first. */
function bearingOn(owned: NamedClause[][], who: number): NamedClause[] {
  const bearing: NamedClause[] = [];
  for (const owner of [0, 1])
    for (const clause of owned[owner]) if (facesEnemy(clause) === (owner !== who)) bearing.push(clause);
  return bearing;
}

function resolvedAgainst(own: Variant, enemy: Variant): Resolved {
  if (!enemy.outward) return own.unedited;
  let resolved = own.resolved.get(enemy.outward);
  if (!resolved) {
    own.resolved.set(enemy.outward, (resolved = []));
    prepared.weigh(1);
  }
  return resolved;
}

function resolvePair(participants: Participant[], play: Play, injured: number[], a: Variant, b: Variant): Pair {
  const forA = resolvedAgainst(a, b);
  const forB = resolvedAgainst(b, a);
  if (!forA[injured[0]] || !forB[injured[1]]) {
    const held = clausesHeld(participants, [a, b]);
    [a, b].forEach(({ operative: { who, role, tracking }, upFront }, i) => {
      const limited = tracking ? held[i].filter(({ limit }) => limit) : undefined;
      const circumstances = { injured: injured[i] > 0, upFront, limited };
      (i ? forB : forA)[injured[i]] ??= resolveOperative(who, role, play, bearingOn(held, i), circumstances);
    });
  }
  return [forA[injured[0]]!, forB[injured[1]]!];
}

function pairingsOf(operatives: PreparedOperative[], both: Participant[], play: Play, injured: number[]): Pairings {
  const mine = variantsOf(operatives[0], both[0], both[1]);
  const theirs = variantsOf(operatives[1], both[1], both[0]);
  if (mine.length + theirs.length === 2) return [[resolvePair(both, play, injured, mine[0], theirs[0])]];
  return mine.map((a) => theirs.map((b) => resolvePair(both, play, injured, a, b)));
}

const UNHURT = [0, 0];

function meet(scenario: KillTeamScenario, state: AttackState, tracking: boolean): [PreparedOperative[], Participant[]] {
  const { action, bare, play = NO_PLAY } = scenario;
  const roles = ROLES_IN[action];
  const distance = action === 'fight' ? 1 : scenario.distance || undefined;
  const attacker = prepare(asPlayed(scenario.attacker, bare), roles[0], play, tracking);
  const defender = prepare(asPlayed(scenario.defender, bare), roles[1], play, tracking);
  const operatives = [attacker, defender];
  const both: Participant[] = [
    { who: attacker.who, state: state[0], distance, coverSave: false },
    { who: defender.who, state: state[1], distance, coverSave: false },
  ];
  if (action === 'shoot' && (attacker.asksCoverSave || defender.asksCoverSave)) {
    // Found with every clause that asks about it left out.
    both[1].coverSave = undefined;
    const { unrolled, vantage } = pairingsOf(operatives, both, play, UNHURT)[0][0][1].pool;
    both[1].coverSave = unrolled > 0 || vantage;
  }
  return [operatives, both];
}

/** The two operatives as conditions see them at the start of a scenario. */
export const participantsIn = (scenario: KillTeamScenario): Participant[] =>
  meet(scenario, startOf(scenario), false)[1];

/** Applies both operatives' rules and effects to each other, as they stand when the action starts. */
export function resolveEffects(scenario: KillTeamScenario, state: AttackState, resolving?: Resolving): Pairings {
  const { attacker, defender, action, play = NO_PLAY } = scenario;
  const [operatives, both] = meet(scenario, state, resolving?.tracking ?? false);
  const wounds = resolving?.woundsAtRoll;
  const injured = [
    Number((wounds ? wounds[0] : state[0].wounds) <= injuredAt(attacker.wounds ?? 0)),
    Number(action === 'fight' && (wounds ? wounds[1] : state[1].wounds) <= injuredAt(defender.wounds)),
  ];
  return pairingsOf(operatives, both, play, injured);
}
