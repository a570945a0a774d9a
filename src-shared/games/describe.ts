import { type Scenario, notesOf } from './scenario';
import { describeSections, describeUnmodelled, captionFrom } from '../model/caption';
import { unique } from '../base/lists';
import { gameOf } from './any-game';
import { sectionsOf } from './fields';

/**
 * Sentences for every input that is not one of the `varied` paths, the play policy, and what is not modelled.
 * `variants` are the scenario as those paths make it, since they may bring rules of their own.
 */
export function describeInputs(scenario: Scenario, varied: string[] = [], variants: Scenario[] = []): string[] {
  const all = [scenario, ...variants];
  return [
    ...describeSections(scenario, sectionsOf(scenario), varied),
    ...(gameOf(scenario).describeRules?.(all, varied) ?? []),
    ...describeUnmodelled(unique(all.flatMap(notesOf))),
  ];
}

/** The inputs and the engine version. */
export const captionOf = (scenario: Scenario, varied: string[] = []): string =>
  captionFrom(describeInputs(scenario, varied));
