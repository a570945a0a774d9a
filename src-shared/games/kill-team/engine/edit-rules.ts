import { stack, type Rules } from '../../../model/registry';
import { WEAPON_RULES, type Clause, type RuleEdit } from '../effects/edits';
import { killTeamRules } from '../rules';
import { team } from '../rules/team';

const WEAPON_RULE_KEYS = [
  ...['accurate', 'balanced', 'brutal', 'ceaseless', 'devastating', 'hot', 'lethal', 'piercing', 'piercingCrits'],
  ...['poison', 'punishing', 'relentless', 'rending', 'saturate', 'severe', 'shock'],
  ...team.map(({ key }) => key),
];

/** Gains come first and ignoring last, so that ignoring wins. An upgrade looks at all that was gained without one. */
const STAGES = ['grant', 'have', 'upgrade', 'swap', 'weaken', 'ignore'];
const stageOf = ({ op, to }: RuleEdit): string => (op === 'have' && to ? 'upgrade' : op);

/** The rules that an edit ignores or weakens. Nothing for an edit that gives or swaps one. */
export function rulesTakenBy({ op, rule }: RuleEdit): string[] | undefined {
  if (rule === WEAPON_RULES) return WEAPON_RULE_KEYS;
  if (op === 'ignore' && rule === 'cover') return ['cover', 'vantageCover'];
  return op === 'ignore' || op === 'weaken' ? [rule] : undefined;
}

function apply(rules: Rules, edit: RuleEdit): void {
  const { op, rule: key, value, to } = edit;
  if (op === 'ignore') return rulesTakenBy(edit)!.forEach((each) => rules[each] && (rules[each] = false));
  const rule = killTeamRules.byKey.get(key)!;
  const held = rules[key];
  const replace = (): void => {
    const other = killTeamRules.byKey.get(to!)!;
    rules[to!] = stack({ ...other, stacks: false }, rules[to!], other.value.kind === 'flag' || held!);
    rules[key] = false;
  };
  if (op === 'have' && to && held) replace();
  else if (op === 'grant' || op === 'have')
    rules[key] = stack(op === 'have' ? { ...rule, stacks: false } : rule, held, value ?? rule.bare ?? true);
  else if (op === 'swap') {
    if (held && Number(value ?? held) === Number(held)) replace();
  } else if (held) rules[key] = rule.value.kind === 'roll' ? Number(held) < 6 && Number(held) + 1 : Number(held) - 1;
}

/** An operative's rules after the clauses that edit them. */
export function editRules(rules: Rules | undefined, clauses: Clause[]): Rules | undefined {
  const edits: RuleEdit[] = [];
  for (const { edit } of clauses) if (edit.kind === 'rule') edits.push(edit);
  if (!edits.length) return rules;
  const edited = { ...rules };
  for (const stage of STAGES) for (const edit of edits) if (stageOf(edit) === stage) apply(edited, edit);
  if (!edits.some(({ unlessCrit }) => unlessCrit)) return edited;
  const withCrit = clauses.filter(({ edit }) => !(edit.kind === 'rule' && edit.unlessCrit));
  edited.piercingCrits = Math.max(Number(edited.piercingCrits ?? 0), Number(editRules(rules, withCrit)?.piercing ?? 0));
  return edited;
}
