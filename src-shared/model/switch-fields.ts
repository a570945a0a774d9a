import { type Field, policyField, ruleFields } from './field';
import { FLAG } from './values';
import { type Registry, registryOf } from './registry';
import { getAt } from '../base/paths';

/** A matchup's switch that is always shown. */
export const switchField = (path: string, label: string, help: string): Field =>
  policyField(path, label, FLAG, help, true);

const DOING: Record<string, string> = { shot: 'being shot', ranged: 'shooting', melee: 'fighting' };

/**
 * The rules for a side's role, and any other that it holds. A side keeps its rules when the sides are swapped or the
 * action changes, and they count again in the findings, which go each way round.
 */
export function sideRuleFields(registry: Registry, path: string, role: string, switches: object): Field[] {
  const kept = registry.list.filter(({ key, on }) => !on.includes(role) && getAt(switches, `${path}.rules.${key}`));
  return [
    // The matchup's situation has switches of its own for these.
    ...ruleFields(registry, path, role).map((field) => (field.rule!.situational ? { ...field, common: false } : field)),
    ...kept.flatMap((rule) =>
      ruleFields(registryOf([rule]), path, rule.on[0]).map((field) => ({
        ...field,
        common: false,
        label: `${field.label} (when ${rule.on.map((each) => DOING[each] ?? each).join(' or ')})`,
      })),
    ),
  ];
}
