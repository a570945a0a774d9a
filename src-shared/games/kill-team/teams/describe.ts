// How captions and summaries say which team rules a figure was worked out with.
import { unique } from '../../../base/lists';
import { capital } from '../../../base/words';
import type { KillTeamScenario } from '../schema';
import type { RuleAtWork } from '../types';
import { isOn, isOnByDefault } from './as-played';
import { rulesAtWork } from './at-work';
import { otherSide, rulesThatMatter, SIDES, sidesWithRules, type Side } from './in-play';

export const namesOf = (rules: { name: string }[]): string[] => unique(rules.map(({ name }) => name));

function whoHasRules(sides: Side[]): string {
  if (sides.length === 1)
    return `team rules on for the ${sides[0]}, and a bare datacard for the ${otherSide(sides[0])}`;
  return sides.length ? 'team rules on' : 'bare datacards, without team rules';
}

const sentence = (lead: string, rules: { name: string }[]): string[] =>
  rules.length ? [`${lead}: ${namesOf(rules).join(', ')}.`] : [];

/** `scenarios` differ only in the `varied` paths. A rule that is itself an axis goes without saying. */
export function describeTeamRules(scenarios: KillTeamScenario[], varied: string[]): string[] {
  const sweepsBare = varied.includes('bare');
  const all = sweepsBare ? scenarios.map((scenario) => ({ ...scenario, bare: false })) : scenarios;
  const sides = SIDES.filter((side) => all.some((scenario) => sidesWithRules(scenario).includes(side)));
  const lead = `${capital(whoHasRules(sides))}${sweepsBare && sides.length ? ', but not where Bare datacards is on' : ''}.`;
  if (!sides.length) return [lead];

  const atWork = all.flatMap(rulesAtWork);
  const isAxis = (side: Side, id: string): boolean =>
    !varied.includes(side) && all.some((other) => other[side].picks?.[id] !== all[0][side].picks?.[id]);
  const isWaiting = ({ state, waitingOn }: RuleAtWork): boolean =>
    state === 'waiting' && !waitingOn!.paths.some((path) => varied.includes(path));
  const ofSide = (side: Side): string[] => {
    const on = atWork.filter(
      (rule) => rule.side === side && rule.state !== 'not-modelled' && !isWaiting(rule) && !isAxis(side, rule.id),
    );
    const off = all.flatMap((scenario) =>
      rulesThatMatter(scenario, side).filter(
        (rule) => isOnByDefault(rule) && !isOn(rule, scenario[side].picks) && !isAxis(side, rule.id),
      ),
    );
    return [
      ...sentence(`On for the ${side}${varied.includes(side) ? 's that have them' : ''}`, on),
      ...sentence(`Turned off for the ${side}`, off),
    ];
  };
  return [lead, ...sides.flatMap(ofSide), ...sentence('Waiting on a fact that is not given', atWork.filter(isWaiting))];
}

/** Typed stats have no team, so nothing need be said of them. */
export function teamRuleRemarks(scenario: KillTeamScenario): string[] {
  if (!SIDES.some((side) => scenario[side].teamRules)) return [];
  const waiting = namesOf(rulesAtWork(scenario).filter(({ state }) => state === 'waiting'));
  return [
    whoHasRules(sidesWithRules(scenario)),
    ...(waiting.length ? [`waiting on a fact: ${waiting.join(', ')}`] : []),
  ];
}
