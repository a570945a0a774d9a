// The first step of every attack: both operatives' rules and effects, applied to each other, become two resolved
// operatives. Those are cached on which conditions hold, so a thousand targets that look alike to a shooter cost one.
import { clausesOf, facesEnemy, type NamedClause } from '../effects/clauses';
import type { KillTeamScenario, Play } from '../schema';
import type { AttackState } from '../state';
import { editRules } from './edit-rules';
import { resolveOperative, type ResolvedOperative } from './resolved-operative';
import {
  entrantOf,
  isInForce,
  NO_PLAY,
  resolvedAgainst,
  variantsOf,
  type Participant,
  type PreparedOperative,
  type Variant,
} from './variants';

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

interface Side extends Participant {
  operative: PreparedOperative;
  injured: number;
}

/** The clauses in force that each of the two operatives holds. */
function clausesHeld(sides: Side[], variants: Variant[]): NamedClause[][] {
  const expand = (owned: NamedClause[][]): NamedClause[][] =>
    variants.map(({ operative: { card, role }, effects }, i) =>
      clausesOf(editRules(card.rules, bearingOn(owned, i)), role)
        .filter((clause) => isInForce(clause, sides[i], sides[1 - i]))
        .concat(effects),
    );
  // Twice, because a rule that an effect grants or ignores may itself edit rules, as Saturate does.
  const first = expand(variants.map(({ effects }) => effects));
  return first.some((clauses) => clauses.some(({ edit, key }) => key && edit.kind === 'rule')) ? expand(first) : first;
}

/** Those of both operatives' clauses that edit one of them, the attacker's first. */
function bearingOn(owned: NamedClause[][], who: number): NamedClause[] {
  const bearing: NamedClause[] = [];
  for (let owner = 0; owner < 2; owner++)
    for (const clause of owned[owner]) if (facesEnemy(clause) === (owner !== who)) bearing.push(clause);
  return bearing;
}

function resolve(sides: Side[], variants: Variant[], play: Play, who: number): ResolvedOperative {
  const held = clausesHeld(sides, variants);
  const { operative, upFront } = variants[who];
  const limited = operative.tracking ? held[who].filter(({ limit }) => limit) : undefined;
  const circumstances = { injured: sides[who].injured > 0, upFront, limited };
  return resolveOperative(operative.card, operative.role, play, bearingOn(held, who), circumstances);
}

const pairOf = (sides: Side[], play: Play, a: Variant, b: Variant): Pair => [
  (resolvedAgainst(a, b)[sides[0].injured] ??= resolve(sides, [a, b], play, 0)),
  (resolvedAgainst(b, a)[sides[1].injured] ??= resolve(sides, [a, b], play, 1)),
];

// Apart, because V8 allocates room for a function's closures on every call, whether or not they are made.
const everyPair = (sides: Side[], play: Play, mine: Variant[], theirs: Variant[]): Pairings =>
  mine.map((a) => theirs.map((b) => pairOf(sides, play, a, b)));

function pairingsOf(sides: Side[], play: Play): Pairings {
  const mine = variantsOf(sides[0].operative, sides[0], sides[1]);
  const theirs = variantsOf(sides[1].operative, sides[1], sides[0]);
  if (mine.length + theirs.length > 2) return everyPair(sides, play, mine, theirs);
  return [[pairOf(sides, play, mine[0], theirs[0])]];
}

function sideOf(scenario: KillTeamScenario, side: number, given?: AttackState, resolving?: Resolving): Side {
  const { who, start, injuredAt, operative } = entrantOf(scenario, side, resolving?.tracking ?? false);
  const state = given ? given[side] : start;
  const distance = scenario.action === 'fight' ? 1 : scenario.distance || undefined;
  const injured = (resolving?.woundsAtRoll?.[side] ?? state.wounds) <= injuredAt ? 1 : 0;
  return { who, state, distance, coverSave: false, operative, injured };
}

function meet(scenario: KillTeamScenario, state?: AttackState, resolving?: Resolving): Side[] {
  const sides = [sideOf(scenario, 0, state, resolving), sideOf(scenario, 1, state, resolving)];
  if (scenario.action === 'shoot' && (sides[0].operative.asksCoverSave || sides[1].operative.asksCoverSave)) {
    // Found with every clause that asks about it left out.
    sides[1].coverSave = undefined;
    const { unrolled, vantage } = pairingsOf(sides, scenario.play ?? NO_PLAY)[0][0][1].pool;
    sides[1].coverSave = unrolled > 0 || vantage;
  }
  return sides;
}

/** The two operatives as conditions see them at the start of a scenario. */
export const participantsIn = (scenario: KillTeamScenario): Participant[] => meet(scenario);

/** Applies both operatives' rules and effects to each other, as they stand in `state`, or else at the start. */
export const resolveEffects = (scenario: KillTeamScenario, state?: AttackState, resolving?: Resolving): Pairings =>
  pairingsOf(meet(scenario, state, resolving), scenario.play ?? NO_PLAY);
