import { TIE } from '../../../dice/distribution';
import type { Reading, WarhammerScenario } from '../schema';
import { attack, type WarhammerOdds } from './sequence';

export type OtherReading = WarhammerOdds & { reading: Reading };

/** The rules can be read in two ways, which differ on cover, Indirect Fire, Psychic and declining Lethal Hits. */
function readingsMayDiffer({ weapons, target, situation = {}, play, modifiers }: WarhammerScenario): boolean {
  const declines = (play?.lethalHits ?? 'always') !== 'always';
  return (
    Boolean(situation.cover || situation.indirect || target.rules?.stealth || modifiers?.length) ||
    weapons.some(({ rules, against }) => against || rules?.psychic || (rules?.lethalHits && declines))
  );
}

/** The odds under the reading that was not chosen, when they differ. */
export function otherReading(scenario: WarhammerScenario, odds: WarhammerOdds): OtherReading | undefined {
  if (!readingsMayDiffer(scenario)) return undefined;
  const reading = scenario.play?.reading === 'core' ? 'summary' : 'core';
  const other = attack({ ...scenario, play: { ...scenario.play, reading } });
  const differs =
    Math.abs(other.expectedDamage - odds.expectedDamage) > 100 * TIE ||
    odds.distribution.some((p, i) => Math.abs(p - (other.distribution[i] ?? 0)) > TIE);
  return differs ? { reading, ...other } : undefined;
}
