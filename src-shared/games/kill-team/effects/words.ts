import { EDITABLE_STATS, MOVES, addsDamage, type DamageEdit, type DiceEdit, type Edit, type Effect } from './edits';
import { conditionWords } from './conditions';
import { freedomOf } from './schema';
import { killTeamRules } from '../rules';
import { printRule } from '../../../model/registry';

/** The phrases of an effect's sentence. The editor's menus offer the same ones. */
export const WORDS = {
  right: {
    one: 're-roll one of your dice',
    any: 're-roll any of your dice',
    ones: 're-roll your 1s',
    'one-result': 're-roll any of your dice that show one result',
    deny: 'deny the enemy its re-rolls',
  },
  from: {
    fail: 'one fail',
    normal: 'one normal success',
    crit: 'one critical success',
    either: 'one fail or normal success',
  },
  to: { normal: 'a normal success', crit: 'a critical success' },
  needs: {
    crit: 'while you hold a crit',
    'no-crit': 'while you hold no crit',
    'two-normals': 'while you hold two normal successes',
    'two-successes': 'while you hold two successes',
  },
  discard: {
    fail: 'by discarding a fail',
    normal: 'by discarding a normal success',
    crit: 'by discarding a critical success',
  },
  damage: {
    add: 'add damage to',
    'roll-off': 'add the margin of a roll-off to',
    reduce: 'reduce the damage of',
    halve: 'halve the damage of',
    cap: 'cap the damage of',
    ignore: 'ignore the damage of',
    'as-normal': 'take Normal Damage from',
  },
  die: { any: 'attack die', normal: 'normal success', crit: 'critical success' },
} as const;

export const dieWords = (edit: DamageEdit, die = edit.die): string =>
  `${addsDamage(edit) ? 'your' : 'an enemy'} ${WORDS.die[die]}`;
export const timesWords = (uses: number): string => `${['once', 'twice'][uses - 1] ?? `${uses} times`} an action`;

function diceWords({ wording, from, to, needs, discard, ones }: DiceEdit): unknown[] {
  return [
    wording,
    WORDS.from[from],
    wording === 'retain' ? 'as' : 'to',
    from === 'either' ? 'one step better' : WORDS.to[to],
    discard && WORDS.discard[discard],
    needs && WORDS.needs[needs],
    ones && '(fails must show 1)',
  ];
}

function damageWords(edit: DamageEdit): unknown[] {
  const { op, amount, minimum, from, roll } = edit;
  const size = {
    add: `(+${amount})`,
    'roll-off': amount && `(rolling at +${amount})`,
    reduce: `by ${amount}`,
    cap: `at ${amount}`,
  }[op as string];
  return [
    WORDS.damage[op],
    dieWords(edit),
    size,
    minimum && (op === 'reduce' || op === 'halve') && `to no less than ${minimum}`,
    from && `if it deals ${from} or more`,
    roll && `on a ${roll}+`,
  ];
}

function editWords(edit: Edit): unknown[] {
  const whose = 'whose' in edit && edit.whose === 'enemy' ? "the enemy's" : 'your';
  switch (edit.kind) {
    case 'rule': {
      const rule = killTeamRules.byKey.get(edit.rule)!;
      if (edit.op === 'grant')
        return [whose === 'your' ? 'gain' : 'give the enemy', printRule(rule, edit.value ?? rule.bare ?? true)];
      return [edit.op, whose, rule.name, edit.op === 'weaken' && 'by 1'];
    }
    case 'stat':
      return [
        edit.by > 0 ? 'improve' : 'worsen',
        whose,
        EDITABLE_STATS[edit.stat as keyof typeof EDITABLE_STATS].replace('both ', ''),
        `by ${Math.abs(edit.by)}`,
      ];
    case 'reroll':
      return [WORDS.right[edit.right]];
    case 'dice':
      return diceWords(edit);
    case 'damage':
      return damageWords(edit);
    case 'move':
      return [MOVES[edit.move]];
  }
}

/** "When shot, you can retain one fail as a normal success, once an action." */
export function sentenceOf(effect: Effect): string {
  const { when, condition, edit, uses } = effect;
  const can = freedomOf(effect).optional ?? effect.optional;
  const roles = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(when);
  return `When ${roles}${condition ? `, if ${conditionWords(condition)}` : ''}, you ${can ? 'can ' : ''}${editWords(edit).filter(Boolean).join(' ')}${uses ? `, ${timesWords(uses)}` : ''}.`;
}
