// When declining a cover save is right, for one gun against one operative.
import { coverCard, hasCoverSave } from '../../games/kill-team/coach/cover-card';
import { killTeamModel } from '../../games/kill-team/matchup/model';
import type { Team } from '../../games/kill-team/roster/team';
import type { KillTeamScenario, ShootScenario } from '../../games/kill-team/schema';
import type { MatchupModel } from '../../model/matchup-model';
import { NOISE, showNumber } from '../../tables/numbers';

export const MEASURES = ['kill', 'damage'] as const;
export type Measure = (typeof MEASURES)[number];
export const MEASURE_NAMES: Record<Measure, string> = { kill: 'chance of dying', damage: 'damage' };

/** An attack result on which taking every cover save is not the best reply. */
export interface Roll {
  crits: number;
  normals: number;
  chance: number;
  /** By the best reply, against taking every cover save. */
  saves: number;
  /** The best reply still takes some of several cover saves. */
  partly: boolean;
}

/** Every gun against every operative in cover, with both playing for the measure. */
export const shotsInCover = (from: Team[], on: Team[], measure: Measure): MatchupModel<KillTeamScenario> =>
  killTeamModel('shoot', from, on, { cover: true, play: { objective: measure } });

/** The results to roll against, fewest successes first. Nothing if the target gets no cover save. */
export function rollsAt(model: MatchupModel<KillTeamScenario>, row: number, column: number): Roll[] | undefined {
  const scenario = model.profileScenario(row, column) as ShootScenario;
  if (!hasCoverSave(scenario)) return undefined;
  return coverCard(scenario)
    .filter(({ inCover, best }) => best < inCover - NOISE)
    .map(({ inCover, rolling, best, ...result }) => ({
      ...result,
      saves: inCover - best,
      partly: best < rolling - NOISE,
    }))
    .sort((a, b) => a.crits - b.crits || a.normals - b.normals);
}

/** "2c1n" is two crits and one normal. */
export const nameOfRoll = ({ crits, normals, partly }: Roll): string =>
  `${crits ? `${crits}c` : ''}${normals ? `${normals}n` : ''}${partly ? '*' : ''}`;

export const ROLL_KEY = '2c1n is 2 crits and 1 normal, as they retain them.';
export const PARTLY_KEY = '* Keep some of the cover saves, but not all.';

/** A saving, which is never shown as nothing. */
export function showSaving(saves: number, measure: Measure): string {
  const [chance, decimals] = measure === 'kill' ? [true, 1] : [false, 2];
  const least = chance ? 0.001 : 0.01;
  return `${saves < least / 2 ? '<' : ''}${showNumber(Math.max(saves, least), { chance }, { decimals })}`;
}
