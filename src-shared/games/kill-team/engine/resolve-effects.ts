import { Cache } from '../../../base/cache';
import { InputError } from '../../../base/errors';
import { range } from '../../../base/lists';
import { stack, type Rules } from '../../../model/registry';
import { ROLES, type Clause, type Condition, type Effect, type Role, type RuleEdit } from '../effects/edits';
import { OPPOSITE } from '../effects/schema';
import { killTeamRules } from '../rules';
import { injuredAt, type Combatant, type Play } from '../schema';
import { resolveOperative, type Applied, type ResolvedOperative } from './resolved-operative';

/** What is known of an operative before it meets an enemy. */
interface PreparedOperative {
  who: Combatant;
  role: Role;
  effects: Effect[];
  /** Optional edits to rules and stats, which are settled before any die is rolled. */
  upFront: Effect[];
  conditional: boolean;
  /** Stands for all that it can do to an enemy's side. */
  outward: string;
}

/** Both sides, for each set of up-front options that the attacker and then the defender may take. */
export type Pairings = [ResolvedOperative, ResolvedOperative][][];

export const NO_PLAY: Play = {};
const MAX_UP_FRONT = 3;
const preparedOperatives = new Cache<Play, Combatant, (PreparedOperative | undefined)[]>(20_000);
const sides = new Cache<PreparedOperative, string, (ResolvedOperative | undefined)[]>(20_000);

function clausesOf(rules: Rules | undefined, role: Role): Applied[] {
  const clauses: Applied[] = [];
  for (const key in rules) {
    const rule = killTeamRules.byKey.get(key)!;
    const value = rules[key];
    if (!value || !rule.effect || !rule.on.includes(role)) continue;
    for (const clause of rule.effect(value)) clauses.push({ ...clause, name: rule.name, key });
  }
  return clauses;
}

function isOutward({ edit }: Clause): boolean {
  return edit.kind === 'reroll' ? edit.right === 'deny' : 'whose' in edit && edit.whose === 'enemy';
}

/** An operative's options in `Pairings`, where bit i of a position takes the i-th. */
export const upFrontOf = ({ effects = [] }: Combatant, role: Role): Effect[] =>
  effects.filter(
    ({ when, edit, optional }) => when.includes(role) && optional && (edit.kind === 'rule' || edit.kind === 'stat'),
  );

function prepare(who: Combatant, role: Role, play: Play): PreparedOperative {
  const byRole = preparedOperatives.get(play, who) ?? preparedOperatives.set(play, who, []);
  const known = byRole[ROLES.indexOf(role)];
  if (known) return known;
  const effects = (who.effects ?? []).filter(({ when }) => when.includes(role));
  const upFront = upFrontOf(who, role);
  if (upFront.length > MAX_UP_FRONT) {
    throw new InputError(
      `${upFront.length} optional effects edit rules or stats; allowed: at most ${MAX_UP_FRONT} for one operative`,
    );
  }
  const clauses = clausesOf(who.rules, role);
  const conditional = effects.length > 0 || clauses.some(({ condition }) => condition);
  // A rule edit counts too, since the rule that it grants may face the enemy.
  const facing = clauses.filter((clause) => isOutward(clause) || clause.edit.kind === 'rule');
  const outward = JSON.stringify(
    effects.length ? [effects, who.rules] : facing.map(({ key }) => [key, who.rules![key!]]),
  );
  return (byRole[ROLES.indexOf(role)] = { who, role, effects, upFront, conditional, outward });
}

/** The switches that an operative's rules and effects ask about, including those of rules it is granted. */
export function switchesAsked(who: Combatant, role: Role): Extract<Condition, { switch: string }>[] {
  const effects = (who.effects ?? []).filter(({ when }) => when.includes(role));
  const granted = effects.flatMap(({ edit }) =>
    edit.kind === 'rule' && edit.op === 'grant' ? clausesOf({ [edit.rule]: edit.value ?? true }, role) : [],
  );
  return [...clausesOf(who.rules, role), ...effects, ...granted].flatMap(({ condition }) =>
    condition && 'switch' in condition ? condition : [],
  );
}

interface Standing {
  prepared: PreparedOperative;
  wounded: boolean;
  /** A bit for each up-front option taken. */
  taken: number;
}

function holds(condition: Condition | undefined, own: Standing, enemy: Standing): boolean {
  if (!condition) return true;
  if ('switch' in condition)
    return (condition.of === 'enemy' ? enemy : own).prepared.who.switches?.[condition.switch] === true;
  if (condition.state === 'wounded') return own.wounded;
  if (condition.state === 'enemy-wounded') return enemy.wounded;
  return isSmall(enemy.prepared) === (condition.state === 'enemy-small');
}

export const SMALL_WOUNDS = 9;
const isSmall = ({ who }: PreparedOperative): boolean => (who.wounds ?? Infinity) <= SMALL_WOUNDS;

/** Grants first, then weakening, then ignoring, so that ignoring always wins. */
function editRules(rules: Rules | undefined, clauses: Clause[]): Rules | undefined {
  const edits = clauses.map(({ edit }) => edit).filter((edit): edit is RuleEdit => edit.kind === 'rule');
  if (!edits.length) return rules;
  const edited = { ...rules };
  for (const op of ['grant', 'weaken', 'ignore']) {
    for (const { rule: key, value } of edits.filter((edit) => edit.op === op)) {
      const rule = killTeamRules.byKey.get(key)!;
      const held = Number(edited[key] ?? 0);
      if (op === 'grant') edited[key] = stack(rule, edited[key], value ?? rule.bare ?? true);
      else if (op === 'ignore' && key === 'cover') edited.cover = edited.vantageCover = false;
      else if (op === 'ignore' || !held) edited[key] = false;
      else edited[key] = rule.value.kind === 'roll' ? held < 6 && held + 1 : held - 1;
    }
  }
  return edited;
}

/** The clauses that bear on each of the two operatives. */
function clausesInForce(pair: Standing[]): Applied[][] {
  const chosen = pair.map(({ prepared, taken }) =>
    prepared.effects.filter(
      (effect) => !prepared.upFront.includes(effect) || taken & (1 << prepared.upFront.indexOf(effect)),
    ),
  );
  const route = (owned: Applied[][]): Applied[][] => {
    const routed: Applied[][] = [[], []];
    owned.forEach((clauses, i) => {
      for (const clause of clauses)
        if (holds(clause.condition, pair[i], pair[1 - i])) routed[isOutward(clause) ? 1 - i : i].push(clause);
    });
    return routed;
  };
  const expand = (bearing: Applied[][]): Applied[][] =>
    route(
      pair.map(({ prepared }, i) => [
        ...clausesOf(editRules(prepared.who.rules, bearing[i]), prepared.role),
        ...chosen[i],
      ]),
    );
  // Twice, because a rule that an effect grants or ignores may itself edit rules, as Saturate does.
  const first = expand(route(chosen));
  return first.some((clauses) => clauses.some(({ edit }) => edit.kind === 'rule')) ? expand(first) : first;
}

function sidesOf(
  a: Standing,
  b: Standing,
  play: Play,
  injuredA: number,
  injuredB: number,
): [ResolvedOperative, ResolvedOperative] {
  const situation =
    a.prepared.conditional || b.prepared.conditional
      ? JSON.stringify(
          [a, b].map(({ prepared, wounded, taken }) => [prepared.who.switches, isSmall(prepared), wounded, taken]),
        )
      : '';
  const keyA = b.prepared.outward + situation;
  const keyB = a.prepared.outward + situation;
  const forA = sides.get(a.prepared, keyA) ?? sides.set(a.prepared, keyA, []);
  const forB = sides.get(b.prepared, keyB) ?? sides.set(b.prepared, keyB, []);
  if (!forA[injuredA] || !forB[injuredB]) {
    const [onA, onB] = clausesInForce([a, b]);
    forA[injuredA] ??= resolveOperative(a.prepared.who, a.prepared.role, play, injuredA > 0, onA);
    forB[injuredB] ??= resolveOperative(b.prepared.who, b.prepared.role, play, injuredB > 0, onB);
  }
  return [forA[injuredA], forB[injuredB]];
}

/** Applies both operatives' rules and effects to each other, at the wounds they have left. */
export function resolveEffects(
  attacker: Combatant,
  defender: Combatant,
  role: 'shooting' | 'fighting',
  play: Play,
  leftA: number,
  leftB: number,
): Pairings {
  const a: Standing = { prepared: prepare(attacker, role, play), wounded: leftA < (attacker.wounds ?? 0), taken: 0 };
  const b: Standing = {
    prepared: prepare(defender, OPPOSITE[role], play),
    wounded: leftB < defender.wounds!,
    taken: 0,
  };
  const injuredA = Number(leftA <= injuredAt(attacker.wounds ?? 0));
  const injuredB = Number(role === 'fighting' && leftB <= injuredAt(defender.wounds!));
  if (a.prepared.upFront.length + b.prepared.upFront.length === 0) return [[sidesOf(a, b, play, injuredA, injuredB)]];
  const options = (standing: Standing): Standing[] =>
    range(0, (1 << standing.prepared.upFront.length) - 1).map((taken) => ({ ...standing, taken }));
  return options(a).map((mine) => options(b).map((theirs) => sidesOf(mine, theirs, play, injuredA, injuredB)));
}
