import { z } from 'zod';
import { STARTING, ACTIONS } from '../kinds';
import { metricsByKey } from '../../../model/metrics';
import { solve } from '../solve';
import { OPPOSITE, sideIn, type Effect, type Role } from './edits';
import { effectSchema } from './schema';
import { enoughFor } from './conditions';
import { FACTS } from './facts';
import { fightSchema, shootSchema, type KillTeamScenario } from '../schema';
import type { Metric } from '../../../model/metrics';
import { getAt, setAt } from '../../../base/paths';

export const worthSchema = z.strictObject({
  effect: effectSchema,
  /** The scenario that it is being added to, without it. Other roles are tried on a standard one. */
  within: z
    .strictObject({ scenario: z.discriminatedUnion('action', [shootSchema, fightSchema]), role: z.string() })
    .optional(),
});

export interface Worth {
  role: Role;
  standard: boolean;
  metric: Metric;
  before: number;
  after: number;
}

/** The target is in cover, so that effects on cover have something to work on. */
const STANDARD = { ...STARTING, shoot: setAt(STARTING.shoot, 'defender.rules.cover', 1) };

export const actionOf = (role: Role): 'shoot' | 'fight' => (role === 'shooting' || role === 'shot' ? 'shoot' : 'fight');

/** The scenario with an effect's condition made true. */
function meeting(scenario: KillTeamScenario, { condition }: Effect, role: Role): KillTeamScenario {
  if (!condition) return scenario;
  return enoughFor(condition).reduce((met, test) => {
    if (test.fact === 'distance') return { ...met, distance: test.atMost ?? test.atLeast };
    const side = sideIn(test.of === 'enemy' ? OPPOSITE[role] : role);
    return setAt(met, [side], { ...met[side], ...FACTS[test.fact].meet(test, met[side]) });
  }, scenario);
}

/** The headline figures without and with an effect, in each role that it applies to. */
export function effectWorth({ effect, within }: z.output<typeof worthSchema>): Worth[] {
  return effect.when.flatMap((role) => {
    const standard = within?.role !== role;
    const without = meeting(standard ? STANDARD[actionOf(role)] : within!.scenario, effect, role);
    const side = sideIn(role);
    const [before, after] = [
      without,
      setAt(without, [side, 'effects'], [...(without[side].effects ?? []), effect]),
    ].map(solve);
    const { metrics, headline } = ACTIONS[without.action];
    return (actionOf(role) === 'shoot' ? headline(without) : metricsByKey(metrics, ['edge'])).map((metric) => ({
      role,
      standard,
      metric,
      before: getAt(before, metric.key) as number,
      after: getAt(after, metric.key) as number,
    }));
  });
}
