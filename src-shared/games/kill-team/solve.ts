import type { KillTeamScenario } from './schema';
import { type ShootOdds, shoot } from './engine/shoot/shoot';
import { type FightOdds, fight } from './engine/fight/fight';

export const solve = (scenario: KillTeamScenario): ShootOdds | FightOdds =>
  scenario.action === 'shoot' ? shoot(scenario) : fight(scenario);
