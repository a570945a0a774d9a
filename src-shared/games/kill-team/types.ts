import type { KillTeamScenario } from './schema';
import type { ShootOdds, FightOdds } from './engine';
import type { KillTeamNotes } from './notes';
import type { Team } from './roster/team';
import type { KillTeamSwitches } from './matchup/switches';
import type { FileReaders } from '../../import/readers';

export interface KillTeamTypes {
  scenario: KillTeamScenario;
  kind: KillTeamScenario['action'];
  odds: ShootOdds | FightOdds;
  notes: KillTeamNotes;
  roster: Team;
  switches: KillTeamSwitches;
  readers: FileReaders<Team>;
}
