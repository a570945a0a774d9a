import { killTeamRules } from '../kill-team/rules';
import type { Combatant } from '../kill-team/schema';
import { ENGINE_VERSION } from './evaluate';
import { fieldsOf, sectionsOf, type TitledField } from './fields';
import { notesOf } from './notes';
import { getAt } from './paths';
import { printRule, printRules } from './registry';
import type { Scenario } from './scenario';
import { showValue, type Value } from './values';

/** "4 dice, 3+, 3/4, Lethal 5+". */
export function describeWeapon({ attacks, hit, damage, rules, unmodelled }: Combatant): string {
  return [`${attacks} dice`, `${hit}+`, damage!.join('/'), printRules(killTeamRules, rules, unmodelled)]
    .filter(Boolean)
    .join(', ');
}

/** A field as a caption gives it, or nothing when it is at a fallback that goes without saying. */
function phrase(field: TitledField, scenario: Scenario): string | undefined {
  const value = (getAt(scenario, field.path) ?? field.fallback) as Value;
  if (field.rule) return value ? printRule(field.rule, value) : undefined;
  const isPolicy = field.common && field.spec.kind === 'choice';
  if (value === undefined) return undefined;
  if (value === field.fallback && !isPolicy) return undefined;
  if (field.spec.kind === 'flag') return field.label;
  return `${field.label}${field.spec.kind === 'choice' ? ':' : ''} ${showValue(field.spec, value)}`;
}

/** Every input that is not one of the `varied` paths, the play policy, and the engine version. */
export function captionOf(scenario: Scenario, varied: string[] = []): string {
  const isFixed = (path: string): boolean => !varied.some((axis) => `${path}.`.startsWith(`${axis}.`));
  const sections = new Map<string, string[]>();
  for (const field of fieldsOf(scenario)) {
    const text = isFixed(field.path) && phrase(field, scenario);
    if (!text) continue;
    if (!sections.has(field.section)) sections.set(field.section, []);
    sections.get(field.section)!.push(text);
  }
  const holders = new Map(sectionsOf(scenario).map(({ title, holder }) => [title, holder?.path]));
  const antiMatters = 'weapons' in scenario && scenario.weapons.some(({ rules }) => rules?.anti);
  const sentences = [...sections].map(([title, phrases]) => {
    const holder = holders.get(title) ?? '';
    const {
      name,
      effects = [],
      keywords = [],
    } = (getAt(scenario, holder) ?? {}) as Combatant & { keywords?: string[] };
    const named = name && isFixed(`${holder}.name`) ? ` (${name})` : '';
    return `${title}${named}: ${[...phrases, ...effects.map((effect) => effect.name), ...(antiMatters ? keywords : [])].join(', ')}.`;
  });
  const notes = notesOf(scenario);
  return [...sentences, ...(notes.length ? [`Not modelled: ${notes.join(', ')}.`] : []), engineLine()].join(' ');
}

export const engineLine = (version = ENGINE_VERSION): string => `Exact odds from Critmap, engine ${version}.`;
