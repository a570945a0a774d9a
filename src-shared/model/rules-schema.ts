import { z } from 'zod';
import { refuse } from '../base/check';
import { ruleAllows, type Registry, type Rules } from './registry';
import { readRuleText, type RuleText } from './rule-text';
import { allowedText } from './values';

/** An object of rules by key. A failed check lists the keys that are known. */
export function rulesSchema(registry: Registry): z.ZodType<Rules, Rules> {
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  return z.custom<Rules>(isObject, { error: 'an object of rules, or datacard text' }).transform((rules, context) => {
    for (const [key, value] of Object.entries(rules)) {
      const rule = registry.byKey.get(key);
      if (!rule) refuse(context, `not a known rule; allowed: ${[...registry.byKey.keys()].join(', ')}`, [key]);
      else if (value !== undefined && !ruleAllows(rule, value)) {
        const off = rule.value.kind === 'flag' ? '' : ', or 0 or false for off';
        context.addIssue({ code: 'custom', path: [key], input: value, message: allowedText(rule.value) + off });
      }
    }
    return { ...rules };
  });
}

/**
 * Lets the `rules` of an object be datacard text. What is not modelled moves to its `unmodelled` list.
 * A game's own `read` may give further fields, and its lists add to the object's own.
 */
export function withRuleText<S extends z.ZodType>(
  registry: Registry,
  schema: S,
  read = (text: string): RuleText => readRuleText(registry, text),
): z.ZodType<z.output<S>> {
  return z.preprocess((input, context) => {
    const holder = input as Record<string, unknown> | null;
    if (typeof holder?.rules !== 'string') return input;
    const { problems, ...fields } = read(holder.rules);
    if (problems.length) refuse(context, problems[0], ['rules']);
    const merged = { ...holder };
    for (const [key, value] of Object.entries(fields)) {
      if (!Array.isArray(value)) merged[key] = value;
      else if (value.length > 0) merged[key] = [...(Array.isArray(holder[key]) ? holder[key] : []), ...value];
    }
    return merged;
  }, schema);
}

export const unmodelledSchema = z.array(z.string().max(2000)).max(200);
