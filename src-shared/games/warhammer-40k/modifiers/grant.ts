import { mean } from '../../../dice/distribution';
import { rollOf, type Dice } from '../../../dice/expression';
import { stack, type Rules } from '../../../model/registry';
import type { Value } from '../../../model/values';
import { warhammerRules } from '../rules';

/** A rule's value as dice. `true` is 1. */
export const diceOf = (value: unknown): Dice => (typeof value === 'string' ? value : Number(value ?? 0));

function better(key: string, held: Value, added: Value): Value {
  const rule = warhammerRules.byKey.get(key)!;
  if (key === 'reduceDamage') return Number(held) + Number(added);
  switch (rule.value.kind) {
    case 'choice':
      // Every other re-roll takes in the 1s, and a player who has two others uses the better.
      return held === 'ones' || held === added ? added : added === 'ones' ? held : 'best';
    case 'dice':
      return mean(rollOf(diceOf(added))) > mean(rollOf(diceOf(held))) ? added : held;
    case 'keywords':
      // The last entry for a keyword stands, so the best goes last.
      return Object.fromEntries([held, added].flatMap(Object.entries).sort(([, a], [, b]) => b - a));
    default:
      return stack(rule, held, added);
  }
}

/** A rule that is held twice counts once, at its better value. Only reductions of damage add up. */
export function grant(held: Rules = {}, added: Rules): Rules {
  const rules = { ...held };
  for (const [key, value] of Object.entries(added))
    if (value) rules[key] = rules[key] ? better(key, rules[key], value) : value;
  return rules;
}
