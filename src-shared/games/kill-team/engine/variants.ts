// An operative with its conditions and its up-front options settled, which is all that resolving needs of it. Operatives
// that differ only in wounds, or in facts that leave the same clauses in force, share their variants.
import { Cache, idOf } from '../../../base/cache';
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
import { holds, truthOf, type Truth } from '../effects/conditions';
import { OPPOSITE, ROLES_IN, sideIn, WEAPON_RULES, type Clause, type Effect, type Role } from '../effects/edits';
import type { Subject } from '../effects/facts';
import { injuredAt, type Combatant, type KillTeamScenario, type Play } from '../schema';
import { startingState, type OperativeState } from '../state';
import { asPlayed } from '../teams/as-played';
import type { Datacard } from './dice-step/pool';
import { rulesTakenBy } from './edit-rules';
import type { ResolvedOperative, UpFrontChoice } from './resolved-operative';

export interface Participant extends Subject {
  who: Combatant;
  state: OperativeState;
}

/** A tree with a level for each conditional clause, which branches on its `strengthOf`. */
interface Branch {
  next: Branch[];
  variants: Variant[] | undefined;
}

interface Conditional extends Possible, Pick<Clause, 'limit' | 'per'> {
  truth: Truth | undefined;
}

/** An operative in one role, before it meets an enemy. */
export interface Entrant {
  /** With its team rules as effects. */
  who: Combatant;
  start: OperativeState;
  injuredAt: number;
  operative: PreparedOperative;
}

/** What entrants with the same datacard and effects share. */
export interface PreparedOperative {
  card: Datacard;
  role: Role;
  tracking: boolean;
  effects: Effect[];
  /** Its clauses that are in force only sometimes. */
  conditional: Conditional[];
  asksCoverSave: boolean;
  /** Every rule that it holds or can give itself. */
  mayHold: string[];
  /** It can turn one of the enemy's rules into one that bears on itself, so any of those may matter. */
  swapsEnemyRules: boolean;
  root: Branch;
}

/** Unhurt and then injured. */
type Resolved = (ResolvedOperative | undefined)[];

export interface Variant {
  operative: PreparedOperative;
  effects: NamedClause[];
  upFront: UpFrontChoice[];
  /** Equal for variants that do the same to any enemy, and 0 if that is nothing. */
  outward: number;
  /** The rules that it takes from an enemy, if that is all that it does to one. */
  takes: string[] | undefined;
  /** By the enemy's `outward`, or by the enemy itself. */
  resolved: Map<number | Variant, Resolved> | undefined;
  /** The same against an enemy that does nothing to it, as most do. */
  unedited: Resolved;
}

export const NO_PLAY: Play = {};
const MAX_UP_FRONT = 3;
const entrants = new Cache<Play, Combatant, Entrant[]>(40_000);
const prepared = new Cache<Play, string, PreparedOperative>(40_000);

/** An entrant keeps its variants alive, so both caches pay for them. */
function weigh(weight: number): void {
  entrants.weigh(weight);
  prepared.weigh(weight);
}

function rulesGivenBy(clause: Clause, role: Role): string[] {
  const granted = grantedBy(clause, role).flatMap((each) =>
    rulesGivenBy(each, facesEnemy(clause) ? OPPOSITE[role] : role),
  );
  const { edit } = clause;
  return edit.kind !== 'rule' || rulesTakenBy(edit) ? granted : [edit.rule, edit.to ?? edit.rule, ...granted];
}

function newOperative(card: Datacard, effects: Effect[], role: Role, tracking: boolean): PreparedOperative {
  const possible = possibleClauses({ rules: card.rules, effects }, role);
  const conditional = possible.flatMap(({ clause, holder }) => {
    const { condition, limit, per } = clause;
    return condition || limit || per ? { clause, holder, limit, per, truth: condition && truthOf(condition) } : [];
  });
  const edits = possible.map(({ clause }) => clause).filter(({ edit }) => edit.kind === 'rule');
  return {
    card,
    role,
    tracking,
    effects,
    conditional,
    asksCoverSave: conditional.some(({ clause }) => testsOf(clause).some(({ fact }) => fact === 'cover-save')),
    mayHold: Object.keys(card.rules ?? {}).concat(...edits.map((clause) => rulesGivenBy(clause, role))),
    swapsEnemyRules: edits.some((clause) => facesEnemy(clause) && 'to' in clause.edit),
    root: { next: [], variants: undefined },
  };
}

function newEntrant(who: Combatant, role: Role, play: Play, tracking: boolean): Entrant {
  const { attacks, hit, damage, save, dice, apl, rules } = who;
  const card: Datacard = { attacks, hit, damage, save, dice, apl, rules };
  const effects = effectsOf(who, role);
  const key = JSON.stringify([role, tracking, Object.values(card), effects]);
  return {
    who,
    start: startingState(who, sideIn(role)),
    // A target's wounds change nothing about its dice.
    injuredAt: role === 'shot' ? -Infinity : injuredAt(who.wounds ?? 0),
    operative: prepared.get(play, key) ?? prepared.set(play, key, newOperative(card, effects, role, tracking)),
  };
}

/** A scenario's attacker, 0, or its defender, 1. */
export function entrantOf(scenario: KillTeamScenario, side: number, tracking: boolean): Entrant {
  const { action, bare, play = NO_PLAY } = scenario;
  const who = side ? scenario.defender : scenario.attacker;
  const at = side + (action === 'fight' ? 2 : 0) + (tracking ? 4 : 0) + (bare ? 8 : 0);
  const own = entrants.get(play, who) ?? entrants.set(play, who, []);
  return (own[at] ??= newEntrant(asPlayed(who, bare), ROLES_IN[action][side], play, tracking));
}

const tokensFor = ({ token, of }: NonNullable<Clause['per']>, own: Participant, enemy: Participant): number =>
  (of === 'enemy' ? enemy : own).state.tokens[token] ?? 0;

function hasUses({ limit, per }: Pick<Clause, 'limit' | 'per'>, own: Participant, enemy: Participant): boolean {
  if (limit && (own.state.used[limit.id] ?? 0) >= limit.uses) return false;
  return !per || Boolean(per.sixes || tokensFor(per, own, enemy));
}

export const isInForce = (clause: Clause, own: Participant, enemy: Participant): boolean =>
  hasUses(clause, own, enemy) && holds(clause.condition, own, enemy);

/** 0 for a clause that is not in force, and otherwise 1 and the tokens that pay for it. */
function strengthOf(conditional: Conditional, own: Participant, enemy: Participant): number {
  const { holder, truth, per } = conditional;
  const owner = holder === 'own' ? own : enemy;
  const other = holder === 'own' ? enemy : own;
  if (!hasUses(conditional, owner, other) || (truth && truth(owner, other, false) !== true)) return 0;
  return per ? 1 + tokensFor(per, owner, other) : 1;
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

function takenBy(reaching: Clause[]): string[] | undefined {
  const taken: string[] = [];
  for (const { edit, limit } of reaching) {
    const rules = edit.kind === 'rule' && edit.whose === 'enemy' && !limit && rulesTakenBy(edit);
    if (!rules) return undefined;
    taken.push(...rules);
  }
  return taken;
}

function newVariants(operative: PreparedOperative, own: Participant, enemy: Participant): Variant[] {
  const { card, role } = operative;
  const on = operative.effects
    .filter((effect) => isInForce(effect, own, enemy))
    .map((effect) => paidFor(effect, own, enemy));
  const options = on.filter(({ edit, optional }) => optional && (edit.kind === 'rule' || edit.kind === 'stat'));
  if (options.length > MAX_UP_FRONT) {
    throw new InputError(
      `${options.length} optional effects edit rules or stats; allowed: at most ${MAX_UP_FRONT} for one operative`,
    );
  }
  const sometimes = operative.conditional
    .filter(({ clause, holder }) => holder === 'enemy' || reachesEnemy(clause, role))
    .map((possible) => strengthOf(possible, own, enemy));
  weigh(1 << options.length);
  return range(0, (1 << options.length) - 1).map((set): Variant => {
    const upFront = options.map(({ name }, bit) => ({ name, taken: (set & (1 << bit)) !== 0 }));
    const effects = options.length ? on.filter((effect) => upFront[options.indexOf(effect)]?.taken ?? true) : on;
    const reaching = [...clausesOf(card.rules, role), ...effects].filter((clause) => reachesEnemy(clause, role));
    // A swap carries a rule's value over, so with one, any rule may matter.
    const swaps = reaching.some(({ edit }) => edit.kind === 'rule' && edit.to);
    const held = swaps ? card.rules : reaching.map(({ key }) => key && card.rules![key]);
    // The name of an edit to its rules leaves no trace on the enemy.
    const done = reaching.map(({ edit, key, limit, name }) => [edit, key, (limit || edit.kind !== 'rule') && name]);
    const outward = reaching.length ? idOf(JSON.stringify([done, held, sometimes])) : 0;
    return { operative, effects, upFront, outward, takes: takenBy(reaching), resolved: undefined, unedited: [] };
  });
}

/** One variant for each set of up-front options: the optional edits to rules and stats, settled before any roll. */
export function variantsOf(operative: PreparedOperative, own: Participant, enemy: Participant): Variant[] {
  let branch = operative.root;
  for (const possible of operative.conditional)
    branch = branch.next[strengthOf(possible, own, enemy)] ??= { next: [], variants: undefined };
  return (branch.variants ??= newVariants(operative, own, enemy));
}

const isUntouchedBy = ({ takes }: Variant, { mayHold, swapsEnemyRules }: PreparedOperative): boolean =>
  !swapsEnemyRules && takes !== undefined && !takes.some((rule) => mayHold.includes(rule));

/** Where a variant keeps what it resolves to against an enemy, and against all that bear on it alike. */
export function resolvedAgainst(own: Variant, enemy: Variant): Resolved {
  if (!enemy.outward && !own.operative.swapsEnemyRules) return own.unedited;
  const key = own.operative.swapsEnemyRules ? enemy : enemy.outward;
  let resolved = (own.resolved ??= new Map()).get(key);
  if (!resolved) {
    own.resolved.set(key, (resolved = isUntouchedBy(enemy, own.operative) ? own.unedited : []));
    weigh(1);
  }
  return resolved;
}
