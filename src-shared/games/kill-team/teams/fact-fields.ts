import { capital } from '../../../base/words';
import type { Field } from '../../../model/field';
import { FLAG } from '../../../model/values';
import type { KillTeamScenario } from '../schema';
import { placesMet, rulesOn } from './as-played';
import { factsAskable, factsAsked, pathOf, type Side } from './in-play';

/** Release 1.0 gave these facts as switches. They still count, so one that is set must be seen. */
export const OLDER_SWITCHES: Record<string, string> = {
  stationary: 'facts.movement',
  expended: 'facts.status',
  poisoned: 'tokens.poison',
  psyker: 'switches.psyker',
};

const ASKED = 'A rule or effect in play asks about this, and the dice cannot know it.';
const ASKABLE = 'A team rule that is off asks about this.';

/** The facts about one side, and the scenario's own. A form shows those that a rule now on asks about. */
export function factFields(scenario: KillTeamScenario, side: Side): Field[] {
  const who = scenario[side];
  const asked = factsAsked(scenario, side).map(({ key }) => key);
  const met = Object.keys(scenario.bare ? {} : placesMet(rulesOn(who))).map((name) => `switches.${name}`);
  const askable = factsAskable(scenario, side);
  const isAskable = (key: string): boolean => askable.some((input) => input.key === key);
  const older = Object.entries(OLDER_SWITCHES)
    .filter(([name]) => who.switches?.[name] && !isAskable(`switches.${name}`))
    .map(([name, key]) => ({
      path: `${side}.switches.${name}`,
      label: capital(name),
      spec: FLAG,
      fallback: false,
      common: true,
      fact: true,
      // Nothing asks for the keyword of an operative that has its own, though a rule may read it.
      uncaptioned: !isAskable(key) && !(name === 'psyker' && who.keywords),
    }));
  return [
    ...askable.map((input) => ({
      path: pathOf(input, side),
      label: input.label,
      spec: input.spec,
      fallback: met.includes(input.key) || input.fallback,
      common: asked.includes(input.key),
      help: asked.includes(input.key) ? ASKED : ASKABLE,
      fact: true,
    })),
    ...older,
  ];
}
