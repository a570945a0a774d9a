import { ruleAllows } from '../../../model/registry';
import { allowedText } from '../../../model/values';
import { killTeamRules } from '../rules';
import { ATTACK, HURT, MELEE } from '../rules/rule';
import {
  addsDamage,
  OPPOSITE,
  ROLES,
  ROLLED_TRIGGERS,
  WEAPON_RULES,
  type DamageEdit,
  type DiceEdit,
  type Effect,
  type InflictEdit,
  type MoveName,
  type RerollEdit,
  type Role,
  type RuleEdit,
  type StatEdit,
} from './edits';

/** Moves that are a standing fact of the fight, and moves that are the owner's to make or not. */
const AUTOMATIC: MoveName[] = ['brutal', 'shock', 'resolve-first'];
const COUNTED: MoveName[] = [
  'block-two',
  'crit-block-extra',
  'normals-block-crits',
  'crit-blocks-two',
  'extra-strike',
  'strike-after-strike',
  'resolve-after-die',
  'normal-after-strike',
  'riposte',
  'shock',
];

/** Whether `optional` is the author's to set (undefined) or follows from the edit, and whether `uses` means anything. */
export function freedomOf({ edit }: Pick<Effect, 'edit'>): { optional?: boolean; counted: boolean } {
  if (edit.kind === 'move') return { optional: !AUTOMATIC.includes(edit.move), counted: COUNTED.includes(edit.move) };
  if (edit.kind === 'reroll')
    return { optional: edit.right !== 'deny' && edit.right !== 'force', counted: edit.right === 'one' };
  if (edit.kind === 'enemy-dice') return { optional: edit.op === 'downgrade', counted: edit.op === 'downgrade' };
  if (edit.kind === 'face' || edit.kind === 'inflict' || edit.kind === 'survive')
    return { optional: false, counted: false };
  return { counted: edit.kind === 'dice' || edit.kind === 'damage' };
}

function reaches(when: Role[], edit: RuleEdit | StatEdit, roles: readonly Role[]): boolean {
  return when.some((role) => roles.includes(edit.whose === 'enemy' ? OPPOSITE[role] : role));
}

function ruleProblem(when: Role[], edit: RuleEdit): string | false {
  if (edit.rule === WEAPON_RULES) return edit.op !== 'ignore' && 'every weapon rule at once can only be ignored';
  if (edit.to ? edit.op !== 'swap' && edit.op !== 'have' : edit.op === 'swap')
    return 'a swap needs a rule to swap to, and only a swap or an upgrade takes one';
  if (edit.unlessCrit && (edit.op !== 'weaken' || edit.rule !== 'piercing'))
    return 'only weakening Piercing can depend on a crit';
  const rule = killTeamRules.byKey.get(edit.rule)!;
  const other = edit.to && killTeamRules.byKey.get(edit.to)!;
  if (other && (other === rule || other.inert || (other.value.kind !== 'flag' && other.value.kind !== rule.value.kind)))
    return `${other.name} cannot take the place of ${rule.name}`;
  const { kind } = rule.value;
  const value = edit.value ?? (kind === 'flag' ? true : rule.bare);
  if (rule.inert && edit.rule !== 'poison') return `${rule.name} has no effect on these dice`;
  if (!reaches(when, edit, rule.on))
    return `${rule.name} does nothing for ${edit.whose === 'enemy' ? 'the enemy' : 'you'} when you are ${when.join(' or ')}`;
  if (edit.op === 'weaken' && kind !== 'count' && kind !== 'roll')
    return `${rule.name} has no number to weaken; ignore it instead`;
  return (
    (edit.op === 'grant' || edit.op === 'have') &&
    (!value || !ruleAllows(rule, value)) &&
    `${rule.name} needs a value: ${allowedText(rule.value)}`
  );
}

function statProblem(when: Role[], edit: StatEdit): string | false {
  const { stat, by, upTo, asInjury, to, atMost, ignoreWorse } = edit;
  const isRoll = stat === 'hit' || stat === 'save';
  if ([by, to, atMost, ignoreWorse || undefined].filter((value) => value !== undefined).length !== 1)
    return 'it needs one of a change, a value to set, a value to stay under and ignoring what worsens it';
  if (by === 0) return 'a change of 0 does nothing';
  if (by === undefined && upTo !== undefined) return 'only a change can stop at a value';
  if (asInjury && (stat !== 'hit' || !(by! < 0) || upTo !== undefined))
    return 'only a plainly worse Hit can count as injury';
  if (isRoll && (atMost !== undefined || [to, upTo].some((value) => value! < 2 || value! > 6)))
    return 'Hit and Save can be set to, or stop at, 2+ to 6+';
  const roles: readonly Role[] =
    stat === 'extraUnrolled' ? ROLES : stat === 'save' || stat === 'dice' ? ['shot'] : ATTACK;
  return (
    !reaches(when, edit, roles) &&
    `that stat is not used by ${edit.whose === 'enemy' ? 'the enemy' : 'you'} when you are ${when.join(' or ')}`
  );
}

function rerollProblem({ right, face }: RerollEdit): string | false {
  if (right === 'face' || right === 'force') return !face && 'it needs a face';
  return face !== undefined && right !== 'deny' && 'this re-roll is not tied to a face';
}

function inflictProblem(when: Role[], { on, amount, dice, from, roll, rolls }: InflictEdit): string | false {
  if (!when.every((role) => (on === 'death' ? HURT : MELEE).includes(role)))
    return `this damage is dealt only when ${on === 'death' ? 'shot, ' : ''}fighting or retaliating`;
  if (!amount && !dice) return 'it needs an amount of 1 or more';
  if (rolls && !roll) return 'it has no roll to make again';
  if (from && !dice) return 'only rolled damage can fall short';
  return (
    Boolean(dice || roll) &&
    !ROLLED_TRIGGERS.includes(on) &&
    'only damage dealt when hurt, when incapacitated or at the end can be rolled for'
  );
}

function perProblem({ edit, per }: Omit<Effect, 'name'>): string | false {
  if (!per) return false;
  if (!freedomOf({ edit }).counted) return 'this edit has no uses for tokens to give';
  return Boolean(per.sixes) && edit.kind !== 'dice' && 'only a dice edit can be paid for with 6s';
}

function diceProblem({ from, to, wording, needs, discard, ones, face }: DiceEdit): string | false {
  if (face && (ones || from !== 'fail')) return 'only a fail can be required to show a face, and only one face';
  if (from === to) return 'the die would end as it began';
  if (from === 'crit' && wording === 'retain')
    return 'a critical success is already retained, so it can only be changed';
  if (needs === 'no-crit' && (from === 'crit' || discard === 'crit'))
    return 'it needs a critical success and also needs you to hold none';
  return Boolean(ones) && from !== 'fail' && discard !== 'fail' && 'only a fail can be required to show 1';
}

function damageProblem(when: Role[], edit: DamageEdit): string | false {
  if (!when.some((role) => (addsDamage(edit) ? ATTACK : HURT).includes(role))) {
    return addsDamage(edit)
      ? 'an operative that is being shot deals no damage'
      : 'an operative that is shooting takes no damage from attack dice';
  }
  if (edit.op === 'as-normal' && edit.die === 'normal') return 'a normal success already deals Normal Damage';
  if ((edit.dice || edit.maximum) && edit.op !== 'add') return 'only added damage can be rolled or have a maximum';
  if ((edit.retry || edit.rolls) && !edit.roll) return 'it has no roll to make again';
  return ['add', 'reduce', 'cap'].includes(edit.op) && !edit.amount && !edit.dice && 'it needs an amount of 1 or more';
}

/** Why an effect makes no sense, if it does not. */
export function effectProblem(effect: Omit<Effect, 'name'>): string | false {
  const { when, edit, uses, optional } = effect;
  const freedom = freedomOf(effect);
  if (!when.length) return 'it never applies; choose shooting, shot, fighting or retaliating';
  if (uses !== undefined && !freedom.counted)
    return 'this edit lasts for the whole action, so it takes no limit on uses';
  if (optional !== undefined && optional !== (freedom.optional ?? optional)) {
    return optional
      ? 'this edit is automatic, so it cannot be optional'
      : "this edit is always its owner's choice, so it cannot be compulsory";
  }
  if (perProblem(effect)) return perProblem(effect);
  if (edit.kind === 'damage' && edit.retry && uses !== 1) return 'a roll that is tried until it works has one use';
  switch (edit.kind) {
    case 'rule':
      return ruleProblem(when, edit);
    case 'stat':
      return statProblem(when, edit);
    case 'reroll':
      return rerollProblem(edit);
    case 'enemy-dice':
      return (
        when.some((role) => role !== 'shot') && "only an operative that is shot can edit the enemy's retained dice"
      );
    case 'inflict':
      return inflictProblem(when, edit);
    case 'survive':
      return !when.some((role) => HURT.includes(role)) && 'an operative that is shooting takes no killing blow';
    case 'dice':
      return diceProblem(edit);
    case 'damage':
      return damageProblem(when, edit);
    case 'move':
      if (edit.move === 'resolve-first' && !when.includes('retaliating'))
        return 'only a retaliating operative can gain the first die';
      return (
        !when.some((role) => MELEE.includes(role)) && 'strikes and blocks happen only when fighting or retaliating'
      );
    case 'face':
      return false;
  }
}
