import type { Value } from '../../../model/values';

export const ROLES = ['shooting', 'shot', 'fighting', 'retaliating'] as const;
export type Role = (typeof ROLES)[number];

/** The attacker's role, then the defender's. */
export const ROLES_IN: Record<'shoot' | 'fight', Role[]> = {
  shoot: ['shooting', 'shot'],
  fight: ['fighting', 'retaliating'],
};
export const OPPOSITE: Record<Role, Role> = {
  shooting: 'shot',
  shot: 'shooting',
  fighting: 'retaliating',
  retaliating: 'fighting',
};
export const sideIn = (role: Role): 'attacker' | 'defender' =>
  role === 'shooting' || role === 'fighting' ? 'attacker' : 'defender';

export type Whose = 'own' | 'enemy';

/** The stats that a user's effect may edit. A positive edit is an improvement, so +1 turns Hit 4+ into 3+. */
export const EDITABLE_STATS = {
  attacks: 'Attacks',
  hit: 'Hit',
  damage: 'both Damage stats',
  normalDamage: 'Normal Damage',
  criticalDamage: 'Critical Damage',
  save: 'Save',
  dice: 'defence dice',
} as const;

/** The rest start at 0 and are set by rules. */
export type Stat =
  | keyof typeof EDITABLE_STATS
  | 'critOn'
  | 'autoCrits'
  | 'unrolled'
  | 'vantage'
  | 'piercing'
  | 'piercingCrits'
  | 'devastating'
  | 'hot'
  | 'painOn'
  | 'painFrom'
  | 'cursed'
  | 'obscured'
  | 'savesOnApl'
  | 'ignoresInjury';

export interface RuleEdit {
  kind: 'rule';
  whose?: Whose;
  op: 'grant' | 'ignore' | 'weaken';
  rule: string;
  value?: Value;
}

export interface StatEdit {
  kind: 'stat';
  whose?: Whose;
  stat: Stat;
  by: number;
}

export interface RerollEdit {
  kind: 'reroll';
  /** `deny` takes the enemy's re-rolls away. */
  right: 'one' | 'any' | 'ones' | 'one-result' | 'deny';
}

export type Die = 'fail' | 'normal' | 'crit';

export interface DiceEdit {
  kind: 'dice';
  /** "Retain" cannot take a locked normal, and locks a normal it makes. "Change" can, and leaves it free. */
  wording: 'retain' | 'change';
  /** `either` lifts a fail to a normal or a normal to a crit. */
  from: Die | 'either';
  to: 'normal' | 'crit';
  needs?: 'crit' | 'no-crit' | 'two-normals' | 'two-successes';
  discard?: Die;
  /** The fails involved must show 1. */
  ones?: boolean;
  /** Using the rule that `is` Severe turns off those that it `bars`. */
  severe?: 'is' | 'bars';
}

export interface DamageEdit {
  kind: 'damage';
  /** The first two add to damage dealt. The rest soften damage taken, in this order. */
  op: 'add' | 'roll-off' | 'as-normal' | 'halve' | 'reduce' | 'cap' | 'ignore';
  die: 'any' | 'normal' | 'crit';
  amount?: number;
  /** Halving and reducing stop here. */
  minimum?: number;
  /** Only a die that deals at least this much. */
  from?: number;
  /** Works on this result or better on a D6. */
  roll?: number;
  /** Any one of this many D6 will do. */
  rolls?: number;
  /** A failed roll uses nothing up, so it can be tried on the next die. */
  retry?: boolean;
}

export const addsDamage = ({ op }: DamageEdit): boolean => op === 'add' || op === 'roll-off';

export const MOVES = {
  'resolve-first': 'resolve the first die',
  'early-block': 'block once before the normal order',
  'block-two': 'cancel two successes with one block',
  'crit-block-extra': 'cancel a normal success as well with a critical block',
  'normals-block-crits': 'block a critical success with a normal one',
  'extra-strike': 'strike again straight after a critical strike',
  'strike-on-death': 'strike with one remaining success when incapacitated',
  riposte: 'deal Critical Damage with a critical block',
  shock: 'discard an enemy success with a critical strike',
  brutal: 'make the enemy block with critical successes only',
} as const;
export type MoveName = keyof typeof MOVES;

export interface MoveEdit {
  kind: 'move';
  move: MoveName;
}

/** Every rule that touches the dice comes down to these six. */
export type Edit = RuleEdit | StatEdit | RerollEdit | DiceEdit | DamageEdit | MoveEdit;

/** A switch is something the dice cannot know, which the user sets on one of the two operatives. See conditions.ts. */
export type Condition =
  { switch: string; of?: Whose } | { state: 'wounded' | 'enemy-wounded' | 'enemy-small' | 'enemy-large' };

/** An edit, with when and how often it may be made. */
export interface Clause {
  edit: Edit;
  condition?: Condition;
  /** Best play decides whether to use it. Otherwise it is used as soon as it can be. */
  optional?: boolean;
  /** In one action. Left out, there is no limit. */
  uses?: number;
  /** The actions in which it can be used, from one attack to the next. Clauses with one id share them. */
  limit?: Limit;
}

export interface Limit {
  id: string;
  uses: number;
}

export interface Effect extends Clause {
  name: string;
  when: Role[];
}

export const appliesIn = ({ when }: Effect, roles: readonly string[]): boolean =>
  when.some((role) => roles.includes(role));
