import type { KillTeamScenario } from './schema';
import type { ShootOdds, FightOdds } from './engine';
import type { Notes } from '../../model/game';
import type { Team } from './roster/team';
import type { KillTeamSwitches } from './matchup/switches';
import type { FileReaders } from '../../import/readers';

/** What one team rule that is on does in a scenario. */
export interface RuleAtWork {
  side: 'attacker' | 'defender';
  id: string;
  name: string;
  /** `unmet`: the facts as given rule it out. */
  state: 'applied' | 'waiting' | 'unmet' | 'not-modelled';
  /** What must hold, in its owner's words, for more of it to apply; and the paths of the inputs that would say so. */
  waitingOn?: { words: string[]; paths: string[] };
  /** Why it is not modelled. */
  reason?: string;
  /** The figures with this rule alone turned off, by metric. */
  without?: Record<string, number>;
}

export interface KillTeamNotes extends Notes {
  /** What each team rule that is on did. Left out for bare datacards. */
  teamRules?: RuleAtWork[];
}

export interface KillTeamTypes {
  scenario: KillTeamScenario;
  kind: KillTeamScenario['action'];
  odds: ShootOdds | FightOdds;
  notes: KillTeamNotes;
  roster: Team;
  switches: KillTeamSwitches;
  readers: FileReaders<Team>;
}
