import { type Scenario, notesOf } from './scenario';
import { describeSections, describeUnmodelled, captionFrom } from '../model/caption';
import { unique } from '../base/lists';
import { getAt } from '../base/paths';
import type { Section } from '../model/field';
import { same } from '../model/merge';
import { gameOf } from './any-game';
import { sectionsOf } from './fields';

/** Of a profile that is varied whole, what all its values share, such as cover, is still fixed. */
function pathsThatDiffer(path: string, sections: Section[], all: Scenario[]): string[] {
  const section = sections.find(({ holder }) => holder?.path === path);
  if (!section || all.length < 2) return [path];
  const paths = [`${path}.name`, ...section.fields.map((field) => field.path), ...Object.keys(section.listed ?? {})];
  return paths.filter((each) => all.some((other) => !same(getAt(other, each), getAt(all[0], each))));
}

/**
 * Sentences for every input that is not one of the `varied` paths, the play policy, and what is not modelled.
 * `variants` are the scenario as those paths make it, since they may bring rules of their own.
 */
export function describeInputs(scenario: Scenario, varied: string[] = [], variants: Scenario[] = []): string[] {
  const all = [scenario, ...variants];
  const sections = sectionsOf(scenario);
  const differing = varied.flatMap((path) => pathsThatDiffer(path, sections, all));
  return [
    ...describeSections(scenario, sections, differing),
    ...(gameOf(scenario).describeRules?.(all, varied) ?? []),
    ...describeUnmodelled(unique(all.flatMap(notesOf))),
  ];
}

/** The inputs and the engine version. */
export const captionOf = (scenario: Scenario, varied: string[] = []): string =>
  captionFrom(describeInputs(scenario, varied));
