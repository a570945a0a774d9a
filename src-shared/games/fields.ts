import { gameOf, GAMES } from './any-game';
import type { Player } from '../model/metrics';
import type { Field, Section } from '../model/field';
import type { Scenario } from './scenario';

/** Every input of a scenario. */
export function sectionsOf(scenario: Scenario): Section[] {
  return gameOf(scenario).sectionsOf(scenario);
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

const DEFENDER_PATHS = GAMES.flatMap(({ paths }) => [paths.defender, ...paths.defenderChoices]);

/** Whose choice a scenario's field is. What belongs to neither player is seen as the attacker sees it. */
export const chooserOf = (path: string): Player =>
  DEFENDER_PATHS.some((own) => `${path}.`.startsWith(`${own}.`)) ? 'defender' : 'attacker';
