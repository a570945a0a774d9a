import type { Value } from '../../../model/values';
import type { Condition } from './conditions';
import type { Whose } from './facts';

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

export type { Condition, Whose };

/** The stats that a user's effect may edit. A positive edit is an improvement, so +1 turns Hit 4+ into 3+. */
export const EDITABLE_STATS = {
  attacks: 'Attacks',
  hit: 'Hit',
  damage: 'both Damage stats',
  normalDamage: 'Normal Damage',
  criticalDamage: 'Critical Damage',
  save: 'Save',
  dice: 'defence dice',
  extraUnrolled: 'normal successes retained without rolling',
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
  | 'keepsObscured'
  | 'savesOnApl'
  | 'ignoresInjury'
  | 'onlySixes'
  | 'mostLost'
  | 'banishes';

/** In place of a rule's key: every weapon rule. It can only be ignored. */
export const WEAPON_RULES = 'weapon-rules';

export interface RuleEdit {
  kind: 'rule';
  whose?: Whose;
  /** `grant` adds one more source of the rule. `have` is a card's "has the rule", so a second Balanced is no gain. */
  op: 'grant' | 'have' | 'swap' | 'weaken' | 'ignore';
  rule: string;
  /** For `swap`, the only value that is swapped. */
  value?: Value;
  /** The rule that takes its place: always for `swap`, and for `have` if it is held already. */
  to?: string;
  /** Piercing is weakened only when no crit is retained. */
  unlessCrit?: boolean;
}

/** It has one of `by`, `to`, `atMost` and `ignoreWorse`. */
export interface StatEdit {
  kind: 'stat';
  whose?: Whose;
  stat: Stat;
  by?: number;
  /** `by` takes the stat no further than this, and leaves one that is past it alone. */
  upTo?: number;
  /** A worse Hit that is not cumulative with being injured. */
  asInjury?: boolean;
  to?: number;
  atMost?: number;
  /** Nothing makes the stat worse, not even injury. */
  ignoreWorse?: boolean;
}

export interface RerollEdit {
  kind: 'reroll';
  /** `deny` takes the enemy's re-rolls away, or those of one `face`. `force` makes the enemy re-roll a `face`. */
  right: 'one' | 'any' | 'ones' | 'one-result' | 'face' | 'deny' | 'force';
  face?: number;
}

/** Every die that shows a face counts as this, whatever the Hit or Save. */
export interface FaceEdit {
  kind: 'face';
  whose?: Whose;
  face: number;
  as: Die;
}

export type Die = 'fail' | 'normal' | 'crit';

/** What a dice edit can need. The last three look at the dice as they were before any was retained or changed. */
export const NEEDS = {
  crit: 'while you hold a crit',
  'no-crit': 'while you hold no crit',
  'two-normals': 'while you hold two normal successes',
  'two-successes': 'while you hold two successes',
  'three-fails': 'if you rolled three or more fails',
  'three-successes': 'if you rolled three or more successes',
  'one-success-at-most': 'if you rolled one success or none',
} as const;

export interface DiceEdit {
  kind: 'dice';
  /** "Retain" cannot take a locked normal, and locks a normal it makes. "Change" can, and leaves it free. */
  wording: 'retain' | 'change';
  /** `either` lifts a fail to a normal or a normal to a crit. */
  from: Die | 'either';
  to: 'normal' | 'crit';
  needs?: keyof typeof NEEDS;
  discard?: Die;
  /** The fails involved must show 1. */
  ones?: boolean;
  /** Or this face. */
  face?: number;
  /** Using the rule that `is` Severe turns off those that it `bars`. */
  severe?: 'is' | 'bars';
}

/** What a target does to the shooter's retained dice. */
export interface EnemyDiceEdit {
  kind: 'enemy-dice';
  /** `downgrade` makes crits normals, after Piercing Crits and Devastating. `discard` removes a success, a normal first. */
  op: 'downgrade' | 'discard';
}

export type Random = 'D3' | 'D6';

export interface DamageEdit {
  kind: 'damage';
  /** The first two add to damage dealt. The rest soften damage taken, in this order. */
  op: 'add' | 'roll-off' | 'as-normal' | 'halve' | 'reduce' | 'cap' | 'ignore';
  die: 'any' | 'normal' | 'crit';
  amount?: number;
  /** Rolled, and added with `amount`. */
  dice?: Random;
  /** Adding stops here. */
  maximum?: number;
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

/** When a fighter can deal damage that is no attack die's. */
export const TRIGGERS = {
  start: 'before the dice are rolled',
  'enemy-fail': "for each of the enemy's fails",
  'any-enemy-fail': 'if the enemy has any fail',
  'enemy-normal': 'whenever the enemy resolves a normal success',
  hurt: 'whenever an attack die damages you',
  end: 'at the end, if you both live',
  death: 'when you are incapacitated',
} as const;

/** The others come at a moment when the damage must be known. */
export const ROLLED_TRIGGERS: (keyof typeof TRIGGERS)[] = ['hurt', 'end', 'death'];

/** Damage that is no attack die's, so that nothing reduces it. */
export interface InflictEdit {
  kind: 'inflict';
  on: keyof typeof TRIGGERS;
  amount?: number;
  dice?: Random;
  /** A total below this deals nothing. */
  from?: number;
  roll?: number;
  rolls?: number;
}

/** The blow that would kill leaves 1 wound, and ends the action. */
export interface SurviveEdit {
  kind: 'survive';
}

export const MOVES = {
  'resolve-first': 'resolve the first die',
  'early-block': 'block once before the normal order',
  'early-last-die': 'resolve one success before the normal order, and then no other',
  'block-two': 'cancel two successes with one block',
  'crit-blocks-two': 'cancel two successes with one critical block',
  'crit-block-extra': 'cancel a normal success as well with a critical block',
  'normals-block-crits': 'block a critical success with a normal one',
  'extra-strike': 'strike again straight after a critical strike',
  'strike-after-strike': 'strike again straight after a strike',
  'resolve-after-die': 'resolve another success straight after resolving one',
  'normal-after-strike': 'follow a strike of your choice with a normal strike, or a critical one if you have no normal',
  'first-normal-as-crit': 'strike with a normal success as a critical one, if it is the first that you resolve',
  'leave-after-crit': 'end the fight after a critical strike',
  'leave-with-crit': 'spend a critical success to end the fight',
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

/** Every rule that touches the dice comes down to these. */
export type Edit =
  | RuleEdit
  | StatEdit
  | RerollEdit
  | FaceEdit
  | DiceEdit
  | EnemyDiceEdit
  | DamageEdit
  | InflictEdit
  | SurviveEdit
  | MoveEdit;

/** An edit, with when and how often it may be made. */
export interface Clause {
  edit: Edit;
  condition?: Condition;
  /** Best play decides whether to use it. Otherwise it is used as soon as it can be. */
  optional?: boolean;
  /** In one action. Left out, there is no limit. */
  uses?: number;
  /** One use for each of these tokens, up to `uses`. With `sixes`, each 6 rolled in this action is one more. */
  per?: { token: string; of?: Whose; sixes?: boolean };
  /** Dice edits with one name here exclude each other in an action, and moves share their uses. */
  shares?: string;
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
