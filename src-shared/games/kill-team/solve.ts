import type { KillTeamScenario } from './schema';
import { shoot, fight, type ShootOdds, type FightOdds } from './engine';

export const solve = (scenario: KillTeamScenario): ShootOdds | FightOdds =>
  scenario.action === 'shoot' ? shoot(scenario) : fight(scenario);
