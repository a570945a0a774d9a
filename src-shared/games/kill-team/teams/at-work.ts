// What each team rule that is on does in one scenario, and what it is worth.
import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { getAt, setAt } from '../../../base/paths';
import { NOISE } from '../../../tables/numbers';
import { testsOf } from '../effects/clauses';
import { testsIn, truthOf, type Condition } from '../effects/conditions';
import { appliesIn, type Effect } from '../effects/edits';
import { FACTS, type Subject } from '../effects/facts';
import { conditionWords } from '../effects/words';
import { isInForce, participantsIn } from '../engine';
import { ACTIONS } from '../kinds';
import type { KillTeamScenario } from '../schema';
import { solve } from '../solve';
import type { RuleAtWork } from '../types';
import { effectsIn, isOn } from './as-played';
import { leftOf, otherSide, pathOf, rolesOf, rulesThatMatter, SIDES, sidesWithRules, type Side } from './in-play';

/** What is left of an effect's condition that facts not yet given could still meet. */
function stillOpen({ condition, per }: Effect, own: Subject, enemy: Subject): Condition[] {
  const tokens = per && !per.sixes ? testsOf({ per } as Effect) : [];
  const whole = { all: [...(condition ? [condition] : []), ...tokens] };
  if (truthOf(whole)(own, enemy, true) !== undefined) return [];
  const rest = leftOf(whole, own, enemy, (test, subject) => FACTS[test.fact].holds(test, subject, true) !== undefined);
  return typeof rest === 'boolean' ? [] : [rest];
}

function pathsIn(condition: Condition, scenario: KillTeamScenario, side: Side): string[] {
  return testsIn(condition).flatMap(({ test }) => {
    const about = test.of === 'enemy' ? otherSide(side) : side;
    return (FACTS[test.fact].inputs?.(test, scenario[about]) ?? []).map((input) => pathOf(input, about));
  });
}

/** The team rules that are on and can matter, as things stand when the action starts. */
export function rulesAtWork(scenario: KillTeamScenario): RuleAtWork[] {
  return sidesWithRules(scenario).flatMap((side) => {
    const both = participantsIn(scenario);
    const [own, enemy] = side === SIDES[0] ? both : both.toReversed();
    const on = rulesThatMatter(scenario, side).filter((rule) => isOn(rule, scenario[side].picks));
    return on.map((rule): RuleAtWork => {
      const { id, name, status, reason } = rule;
      if (status === 'not-modelled') return { side, id, name, state: status, reason };
      const effects = effectsIn(rule).filter((effect) => appliesIn(effect, rolesOf(scenario, side)));
      const idle = effects.filter((effect) => !isInForce(effect, own, enemy));
      const open = idle.flatMap((effect) => stillOpen(effect, own, enemy));
      // One with no effect of its own here matters because another rule asks whether it is on.
      const applies = idle.length < effects.length || !effects.length;
      const waitingOn = {
        words: unique(open.map((condition) => conditionWords(condition))),
        paths: unique(open.flatMap((condition) => pathsIn(condition, scenario, side))),
      };
      const state = applies ? 'applied' : open.length ? 'waiting' : 'unmet';
      return { side, id, name, state, ...(open.length > 0 && { waitingOn }) };
    });
  });
}

/** The same, with the figures that `odds` would be without each. */
export function rulesWithWorth(scenario: KillTeamScenario, odds: object): RuleAtWork[] {
  const keys = ACTIONS[scenario.action].keys.compared;
  return rulesAtWork(scenario).map((rule) => {
    if (rule.state === 'not-modelled') return rule;
    try {
      const other = solve(setAt(scenario, [rule.side, 'picks', rule.id], false));
      const without = Object.fromEntries(keys.map((key) => [key, getAt(other, key) as number]));
      // A condition that fails at the start may hold in a later round.
      const counted = keys.some((key) => Math.abs(without[key] - (getAt(odds, key) as number)) > NOISE);
      return counted || rule.state === 'applied' ? { ...rule, state: 'applied', without } : rule;
    } catch (error) {
      // Without it the attack may be too large to solve, which must not cost the figures with it.
      if (error instanceof InputError) return rule;
      throw error;
    }
  });
}
