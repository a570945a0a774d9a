import { stack, type Rules } from '../../../model/registry';
import type { Clause, RuleEdit } from '../effects/edits';
import { killTeamRules } from '../rules';

/** An operative's rules after the clauses that edit them. Grants come first and ignoring last, so that ignoring wins. */
export function editRules(rules: Rules | undefined, clauses: Clause[]): Rules | undefined {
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
