import { appliesIn, ROLES } from './kill-team/effects/edits';
import { killTeamRules } from './kill-team/rules';
import type { Combatant } from './kill-team/schema';
import { ENGINE_VERSION } from './evaluate';
import type { Field, Section } from '../model/field';
import { sectionsOf } from './fields';
import { notesOf } from './notes';
import { getAt } from '../base/paths';
import { printRule, printRules } from '../model/registry';
import type { Scenario } from './scenario';
import { showValue, type Value } from '../model/values';

/** "4 dice, 3+, 3/4, Lethal 5+". */
export function describeWeapon({ attacks, hit, damage, rules, unmodelled }: Combatant): string {
  return [`${attacks} dice`, `${hit}+`, damage!.join('/'), printRules(killTeamRules, rules, unmodelled)]
    .filter(Boolean)
    .join(', ');
}

/** A field as a caption gives it, or nothing when it is at a fallback that goes without saying. */
function phrase(field: Field, inputs: object): string | [] {
  const value = (getAt(inputs, field.path) ?? field.fallback) as Value | undefined;
  if (field.rule) return value ? printRule(field.rule, value) : [];
  const isPolicy = field.common && field.spec.kind === 'choice';
  if (value === undefined || (value === field.fallback && !isPolicy)) return [];
  if (field.spec.kind === 'flag') return value ? field.label : [];
  return `${field.label}${field.spec.kind === 'choice' ? ':' : ''} ${showValue(field.spec, value)}`;
}

/** A sentence for each section, with every input in it that is not one of the `varied` paths. */
export function describeSections(inputs: object, sections: Section[], varied: string[] = []): string[] {
  const isFixed = (path: string): boolean => !varied.some((axis) => `${path}.`.startsWith(`${axis}.`));
  const antiMatters = sections.some(({ holder }) => getAt(inputs, `${holder?.path}.rules.anti`));
  return sections.flatMap(({ title, holder, fields }) => {
    const held = <T>(key: string): T | undefined =>
      holder && isFixed(`${holder.path}.${key}`) ? (getAt(inputs, `${holder.path}.${key}`) as T) : undefined;
    const phrases = [
      ...fields.filter(({ path }) => isFixed(path)).flatMap((field) => phrase(field, inputs)),
      ...(held<Combatant['effects']>('effects') ?? [])
        .filter((effect) => appliesIn(effect, holder!.roles ?? ROLES))
        .map(({ name }) => name),
      ...((antiMatters && held<string[]>('keywords')) || []),
    ];
    return phrases.length ? `${title}${held('name') ? ` (${held('name')})` : ''}: ${phrases.join(', ')}.` : [];
  });
}

/** Every input that is not one of the `varied` paths, the play policy, and the engine version. */
export function captionOf(scenario: Scenario, varied: string[] = []): string {
  const notes = notesOf(scenario);
  return [
    ...describeSections(scenario, sectionsOf(scenario), varied),
    ...(notes.length ? [`Not modelled: ${notes.join(', ')}.`] : []),
    engineLine(),
  ].join(' ');
}

export const engineLine = (): string => `Exact odds from Critmap, engine ${ENGINE_VERSION}.`;
