import { z } from 'zod';
import { fightSchema, shootSchema, woundsLeftOf, type KillTeamScenario } from './kill-team/schema';
import { check } from '../base/check';
import { checkSize } from './warhammer-40k/engine/attacks';
import { warhammerSchema, type WarhammerScenario } from './warhammer-40k/schema';

export type Scenario = KillTeamScenario | WarhammerScenario;

const killTeamSchema = z.discriminatedUnion('action', [shootSchema, fightSchema]);

/** Each field by itself. Datacard text comes out as rules. */
export const scenarioSchema: z.ZodType<Scenario> = z.discriminatedUnion('game', [killTeamSchema, warhammerSchema]);

/** The checks that span fields. They are cheap, so a sweep makes them on every cell before it runs. */
export function checkTogether(scenario: Scenario): void {
  if (scenario.game === 'warhammer-40k') return checkSize(scenario);
  woundsLeftOf(scenario.attacker, 'attacker');
  woundsLeftOf(scenario.defender, 'defender');
}

export function parseScenario(input: unknown): Scenario {
  const scenario = check(scenarioSchema, input, 'the scenario');
  checkTogether(scenario);
  return scenario;
}

export type Kind = 'shoot' | 'fight' | '40k';

export function kindOf(scenario: Scenario): Kind {
  return scenario.game === 'kill-team' ? scenario.action : '40k';
}
