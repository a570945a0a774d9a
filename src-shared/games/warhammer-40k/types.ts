import type { Notes } from '../../model/game';
import type { OtherReading } from './engine/readings';
import type { WarhammerScenario } from './schema';
import type { WarhammerOdds } from './engine/sequence';
import type { Army } from './roster/army';
import type { WarhammerSwitches } from './matchup-switches';
import type { FileReaders } from '../../import/readers';

export interface WarhammerNotes extends Notes {
  /** In 40k, the odds under the reading that was not chosen, when they differ. */
  otherReading?: OtherReading;
}

export interface WarhammerTypes {
  scenario: WarhammerScenario;
  kind: '40k';
  odds: WarhammerOdds;
  notes: WarhammerNotes;
  roster: Army;
  switches: WarhammerSwitches;
  readers: FileReaders<Army>;
}
