import { getAt, setAt } from '../../../base/paths';
import { same } from '../../../model/merge';
import type { Combatant, KillTeamScenario } from '../schema';
import { OLDER_SWITCHES } from './fact-fields';
import { factsAskable, pathOf, SIDES, type Side } from './in-play';

/** The picks of the very rules that the next operative has too. A group that its roster picks from is left as picked. */
function picksKept(last: Combatant, { teamRules = [], picks }: Combatant): Combatant['picks'] {
  const filled = teamRules.flatMap(({ id, group }) => (group && picks?.[id] ? group : []));
  const kept = teamRules.filter(
    (rule) =>
      last.picks?.[rule.id] !== undefined &&
      !filled.includes(rule.group!) &&
      last.teamRules?.some((held) => same(held, rule)),
  );
  return kept.length ? { ...Object.fromEntries(kept.map(({ id }) => [id, last.picks![id]])), ...picks } : picks;
}

const factPaths = (scenario: KillTeamScenario): string[] =>
  SIDES.flatMap((side) =>
    factsAskable(scenario, side)
      .filter(({ key }) => !Object.keys(OLDER_SWITCHES).some((name) => key === `switches.${name}`))
      .map((input) => pathOf(input, side)),
  );

/** Puts another operative on one side. Picks and facts stay only where they still belong. */
export function withOperative(scenario: KillTeamScenario, side: Side, next: Combatant): KillTeamScenario {
  let result = setAt(scenario, side, setAt(next, 'picks', picksKept(scenario[side], next)));
  const askable = factPaths(result);
  for (const path of factPaths(scenario).filter((each) => getAt(scenario, each) !== undefined)) {
    // A keyword that was ticked for a typed operative says nothing of the next.
    const belongs = askable.includes(path) && (next.keywords || !path.startsWith(`${side}.switches.`));
    if (belongs) result = setAt(result, path, getAt(result, path) ?? getAt(scenario, path));
    else if (!path.startsWith(`${side}.`)) result = setAt(result, path, undefined);
  }
  return result;
}
