import { type Scenario, notesOf } from './scenario';
import { describeSections, describeUnmodelled, captionFrom } from '../model/caption';
import { sectionsOf } from './fields';

/** Sentences for every input that is not one of the `varied` paths, the play policy, and what is not modelled. */
export function describeInputs(scenario: Scenario, varied: string[] = []): string[] {
  return [...describeSections(scenario, sectionsOf(scenario), varied), ...describeUnmodelled(notesOf(scenario))];
}

/** The inputs and the engine version. */
export const captionOf = (scenario: Scenario, varied: string[] = []): string =>
  captionFrom(describeInputs(scenario, varied));
