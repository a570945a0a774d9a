// The first step of every attack: both operatives' rules and effects, applied to each other, become two resolved
// operatives. Those are cached on which conditions hold, so a thousand targets that look alike to a shooter cost one.
import { Cache } from '../../../base/cache';
import { InputError } from '../../../base/errors';
import { range } from '../../../base/lists';
import {
  clausesOf,
  effectsOf,
  facesEnemy,
  grantedBy,
  possibleClauses,
  type NamedClause,
  type Possible,
} from '../effects/clauses';
import { holds } from '../effects/conditions';
import { OPPOSITE, ROLES, ROLES_IN, type Clause, type Effect, type Role } from '../effects/edits';
import { injuredAt, type Combatant, type KillTeamScenario, type Play } from '../schema';
import type { AttackState, OperativeState } from '../state';
import { editRules } from './edit-rules';
import { resolveOperative, type ResolvedOperative } from './resolved-operative';

interface Subject {
  who: Combatant;
  state: OperativeState;
}

/** The attacker and the defender. */
export type Pair = [ResolvedOperative, ResolvedOperative];

/** The pair for each set of up-front options that the attacker, and then the defender, may take. Bit i takes the i-th. */
export type Pairings = Pair[][];

/** What is known of an operative in one role before it meets an enemy. */
interface PreparedOperative {
  who: Combatant;
  role: Role;
  effects: Effect[];
  /** Its clauses that are in force only sometimes. */
  conditional: Possible[];
  /** By which of those are in force. */
  variants: Map<string, Variant[]>;
}

/** An operative with its conditions and its up-front options settled. */
interface Variant {
  effects: Effect[];
  upFront: Effect[];
  /** Equal for variants that do the same to any enemy. */
  outward: string;
  /** By the enemy's `outward`, unhurt and then injured. */
  resolved: Map<string, (ResolvedOperative | undefined)[]>;
}

export const NO_PLAY: Play = {};
const MAX_UP_FRONT = 3;
const prepared = new Cache<Play, Combatant, (PreparedOperative | undefined)[]>(40_000);

function prepare(who: Combatant, role: Role, play: Play): PreparedOperative {
  const byRole = prepared.get(play, who) ?? prepared.set(play, who, []);
  return (byRole[ROLES.indexOf(role)] ??= {
    who,
    role,
    effects: effectsOf(who, role),
    conditional: possibleClauses(who, role).filter(({ clause }) => clause.condition || clause.limit),
    variants: new Map(),
  });
}

const isInForce = ({ condition, limit }: Clause, own: Subject, enemy: Subject): boolean =>
  (!limit || (own.state.used[limit.id] ?? 0) < limit.uses) && holds(condition, own, enemy);

/** Whether a clause can change what the enemy resolves to: at once, or by editing a rule that does. */
function reachesEnemy(clause: Clause, role: Role): boolean {
  const { edit } = clause;
  if (facesEnemy(clause)) return true;
  if (edit.kind !== 'rule') return false;
  return grantedBy({ edit: { ...edit, op: 'grant' } }, role).some((granted) => reachesEnemy(granted, role));
}

/** One variant for each set of up-front options: the optional edits to rules and stats, settled before any roll. */
function variantsOf(operative: PreparedOperative, own: Subject, enemy: Subject): Variant[] {
  let inForce = '';
  for (const { clause, holder } of operative.conditional)
    inForce += +(holder === 'own' ? isInForce(clause, own, enemy) : isInForce(clause, enemy, own));
  const known = operative.variants.get(inForce);
  if (known) return known;

  const { who, role } = operative;
  const on = operative.effects.filter((effect) => isInForce(effect, own, enemy));
  const upFront = on.filter(({ edit, optional }) => optional && (edit.kind === 'rule' || edit.kind === 'stat'));
  if (upFront.length > MAX_UP_FRONT) {
    throw new InputError(
      `${upFront.length} optional effects edit rules or stats; allowed: at most ${MAX_UP_FRONT} for one operative`,
    );
  }
  const sometimes = operative.conditional.flatMap(({ clause, holder }, i) =>
    holder === 'enemy' || reachesEnemy(clause, role) ? inForce[i] : [],
  );
  const variants = range(0, (1 << upFront.length) - 1).map((taken): Variant => {
    const effects = on.filter((effect) => !upFront.includes(effect) || taken & (1 << upFront.indexOf(effect)));
    const reaching = [...clausesOf(who.rules, role), ...effects].filter((clause) => reachesEnemy(clause, role));
    const held = reaching.map(({ key }: NamedClause) => key && who.rules![key]);
    const outward = reaching.length ? JSON.stringify([reaching, held, sometimes]) : '';
    return { effects, upFront, outward, resolved: new Map() };
  });
  operative.variants.set(inForce, variants);
  prepared.weigh(variants.length);
  return variants;
}

/** The clauses that bear on each of the two operatives. */
function clausesInForce(subjects: Subject[], roles: Role[], variants: Variant[]): NamedClause[][] {
  const route = (owned: NamedClause[][]): NamedClause[][] => {
    const routed: NamedClause[][] = [[], []];
    owned.forEach((clauses, i) => {
      for (const clause of clauses)
        if (isInForce(clause, subjects[i], subjects[1 - i])) routed[facesEnemy(clause) ? 1 - i : i].push(clause);
    });
    return routed;
  };
  const expand = (bearing: NamedClause[][]): NamedClause[][] =>
    route(
      subjects.map(({ who }, i) => [...clausesOf(editRules(who.rules, bearing[i]), roles[i]), ...variants[i].effects]),
    );
  // Twice, because a rule that an effect grants or ignores may itself edit rules, as Saturate does.
  const first = expand(route(variants.map(({ effects }) => effects)));
  return first.some((clauses) => clauses.some(({ edit }) => edit.kind === 'rule')) ? expand(first) : first;
}

function resolvedAgainst(own: Variant, enemy: Variant): (ResolvedOperative | undefined)[] {
  let resolved = own.resolved.get(enemy.outward);
  if (!resolved) {
    own.resolved.set(enemy.outward, (resolved = []));
    prepared.weigh(1);
  }
  return resolved;
}

function resolvePair(own: Subject, enemy: Subject, role: Role, play: Play, a: Variant, b: Variant): Pair {
  const injuredA = Number(own.state.wounds <= injuredAt(own.who.wounds ?? 0));
  const injuredB = Number(role === 'fighting' && enemy.state.wounds <= injuredAt(enemy.who.wounds!));
  const forA = resolvedAgainst(a, b);
  const forB = resolvedAgainst(b, a);
  if (!forA[injuredA] || !forB[injuredB]) {
    const [onA, onB] = clausesInForce([own, enemy], [role, OPPOSITE[role]], [a, b]);
    forA[injuredA] ??= resolveOperative(own.who, role, play, injuredA > 0, onA);
    forB[injuredB] ??= resolveOperative(enemy.who, OPPOSITE[role], play, injuredB > 0, onB);
  }
  return [forA[injuredA], forB[injuredB]];
}

/** Applies both operatives' rules and effects to each other, as they stand. */
export function resolveEffects(scenario: KillTeamScenario, state: AttackState): Pairings {
  const { attacker, defender, action, play = NO_PLAY } = scenario;
  const [role, opposite] = ROLES_IN[action];
  const own: Subject = { who: attacker, state: state[0] };
  const enemy: Subject = { who: defender, state: state[1] };
  const mine = variantsOf(prepare(attacker, role, play), own, enemy);
  const theirs = variantsOf(prepare(defender, opposite, play), enemy, own);
  if (mine.length + theirs.length === 2) return [[resolvePair(own, enemy, role, play, mine[0], theirs[0])]];
  return mine.map((a) => theirs.map((b) => resolvePair(own, enemy, role, play, a, b)));
}

/** An optional effect that is settled before any roll. */
export interface UpFrontChoice {
  name: string;
  taken: boolean;
}

/** Each operative's up-front options, and whether it takes them to come to `played`. */
export function upFrontChoices(
  scenario: KillTeamScenario,
  state: AttackState,
  played: ResolvedOperative[],
): UpFrontChoice[][] {
  const pairings = resolveEffects(scenario, state);
  const at = pairings.flat().findIndex((pair) => pair.every((operative, i) => operative === played[i]));
  const taken = [Math.floor(at / pairings[0].length), at % pairings[0].length];
  const subjects = [scenario.attacker, scenario.defender].map((who, i) => ({ who, state: state[i] }));
  return subjects.map((subject, i) => {
    const operative = prepare(subject.who, ROLES_IN[scenario.action][i], scenario.play ?? NO_PLAY);
    const [{ upFront }] = variantsOf(operative, subject, subjects[1 - i]);
    return upFront.map(({ name }, bit) => ({ name, taken: (taken[i] & (1 << bit)) !== 0 }));
  });
}
