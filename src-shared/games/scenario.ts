import { z } from 'zod';
import { type AnyTypes, schemaByGame, GAMES, gameOf } from './any-game';
import { check } from '../base/check';
export type Scenario = AnyTypes['scenario'];

/** Each field by itself. Datacard text comes out as rules. */
export const scenarioSchema: z.ZodType<Scenario> = schemaByGame(GAMES.map(({ schema }) => schema));

/** The checks that span fields. They are cheap, so a sweep makes them on every cell before it runs. */
export const checkTogether = (scenario: Scenario): void => gameOf(scenario).checkTogether(scenario);

export function parseScenario(input: unknown): Scenario {
  const scenario = check(scenarioSchema, input, 'the scenario');
  checkTogether(scenario);
  return scenario;
}

export type Kind = AnyTypes['kind'];

export const kindOf = (scenario: Scenario): Kind => gameOf(scenario).kindOf(scenario);

/** The rules in a scenario that are not modelled. */
export const notesOf = (scenario: Scenario): string[] => gameOf(scenario).unmodelledIn(scenario);
