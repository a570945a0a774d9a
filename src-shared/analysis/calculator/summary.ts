import { gameOf } from '../../games/any-game';
import type { Result } from '../../games';
import { sectionsOf } from '../../games/fields';
import { getAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import { showValue } from '../../model/values';

/** The settings that are not at their defaults. */
function settings(scenario: Scenario): string {
  const changed = sectionsOf(scenario)
    .filter(({ holder }) => !holder)
    .flatMap(({ fields }) => fields)
    .filter(({ path, fallback, uncaptioned }) => !uncaptioned && (getAt(scenario, path) ?? fallback) !== fallback);
  return changed
    .map(({ path, label, spec }) =>
      (spec.kind === 'flag' ? label : `${label}: ${showValue(spec, getAt(scenario, path))}`).toLowerCase(),
    )
    .join(', ');
}

/** One sentence that names all that applied, to paste into a chat. */
export function summaryOf(scenario: Scenario, result: Result): string {
  const game = gameOf(scenario);
  const remarks = [
    settings(scenario) || game.defaultPlay,
    ...(game.remarksOn?.(scenario) ?? []),
    result.notes.length ? `not modelled: ${result.notes.join(', ')}` : '',
  ].filter(Boolean);
  return `${game.summarise(scenario, result)}${remarks.length ? ` (${remarks.join('; ')})` : ''}.`;
}
