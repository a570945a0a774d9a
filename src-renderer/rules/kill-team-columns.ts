import type { DiceEdit, Edit, Role } from '@shared/games/kill-team/effects/edits';
import type { KillTeamRule } from '@shared/games/kill-team/rules/rule';
import { unique } from '@shared/base/lists';
import { valuesOf } from '@shared/model/values';
import type { RuleColumn } from './rule-rows';

const ROLE_NAMES: Record<Role, string> = {
  shooting: 'shooter',
  shot: 'target',
  fighting: 'attacking fighter',
  retaliating: 'retaliating fighter',
};

export function whereOf({ on }: KillTeamRule): string {
  if (on.length === Object.keys(ROLE_NAMES).length) return 'anyone';
  const bothFighters = on.includes('fighting') && on.includes('retaliating');
  const fights = (role: Role): boolean => role === 'fighting' || role === 'retaliating';
  return unique(on.map((role) => (bothFighters && fights(role) ? 'fighter' : ROLE_NAMES[role]))).join(', ');
}

/** Dice that are set aside unrolled are retained too, though the engine holds them as a stat. */
function diceEditsOf(edit: Edit): Pick<DiceEdit, 'wording' | 'from' | 'to'>[] {
  if (edit.kind === 'dice') return [edit];
  if (edit.kind !== 'stat') return [];
  if (edit.stat === 'unrolled' || edit.stat === 'vantage') return [{ wording: 'retain', from: 'fail', to: 'normal' }];
  return edit.stat === 'autoCrits' ? [{ wording: 'retain', from: 'fail', to: 'crit' }] : [];
}

/** A column's answer over every value of the rule, since Purity Seals has readings that differ. */
function column(title: string, answer: (edit: ReturnType<typeof diceEditsOf>[0]) => string): RuleColumn<KillTeamRule> {
  const text = ({ value, effect }: KillTeamRule): string => {
    const clauses = valuesOf(value).flatMap((each) => (each && effect?.(each)) || []);
    const answers = unique(clauses.flatMap(({ edit }) => diceEditsOf(edit)).map(answer));
    return answers.length > 1 ? 'by reading' : (answers[0] ?? '');
  };
  return { title, text };
}

export const COLUMNS = [
  column('Wording', ({ wording }) => wording),
  column('Locks a normal', ({ wording, from, to }) => {
    if (wording === 'change') return 'no';
    return from === 'either' ? 'if rescuing' : to === 'normal' ? 'yes' : 'no';
  }),
  column('Blocked by a lock', ({ wording, from }) => {
    if (wording === 'change') return 'no';
    return from === 'either' ? 'if promoting' : from === 'normal' ? 'yes' : 'no';
  }),
];
