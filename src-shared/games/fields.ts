import { killTeamSections } from './kill-team/fields';
import type { Field, Section } from '../model/field';
import type { Scenario } from './scenario';
import { warhammerSections } from './warhammer-40k/fields';

/** Every input of a scenario. */
export function sectionsOf(scenario: Scenario): Section[] {
  return scenario.game === 'kill-team' ? killTeamSections(scenario) : warhammerSections(scenario);
}

/** A field's label, with its owner when another section has one of the same name. */
export interface TitledField extends Field {
  title: string;
  section: string;
}

export function fieldsOf(scenario: Scenario): TitledField[] {
  const fields = sectionsOf(scenario).flatMap(({ title, fields }) =>
    fields.map((field) => ({ ...field, section: title })),
  );
  const uses = new Map<string, number>();
  for (const { label } of fields) uses.set(label, (uses.get(label) ?? 0) + 1);
  return fields.map((field) => ({
    ...field,
    title: uses.get(field.label)! > 1 ? `${field.section} ${field.label}` : field.label,
  }));
}
