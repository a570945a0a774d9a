import { z } from 'zod';
import { STARTERS } from '../../defaults';
import { sideIn, type Effect, type Role } from './edits';
import { effectSchema } from './schema';
import { SMALL_WOUNDS } from '../engine/resolve-effects';
import { fightSchema, shootSchema, type Combatant, type KillTeamScenario } from '../schema';
import { solve } from '../../evaluate';
import { headlineMetrics, type Metric } from '../../../model/metrics';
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

export const actionOf = (role: Role): 'shoot' | 'fight' => (role === 'shooting' || role === 'shot' ? 'shoot' : 'fight');

/** The scenario with an effect's condition made true. */
function meeting(scenario: KillTeamScenario, { condition }: Effect, role: Role): KillTeamScenario {
  if (!condition) return scenario;
  const own = sideIn(role);
  const other = own === 'attacker' ? 'defender' : 'attacker';
  if ('switch' in condition)
    return setAt(scenario, [condition.of === 'enemy' ? other : own, 'switches', condition.switch], true);
  if (!condition.state.endsWith('wounded')) {
    const { wounds = 12, woundsLeft }: Combatant = scenario[other];
    const sized =
      condition.state === 'enemy-small' ? Math.min(wounds, SMALL_WOUNDS) : Math.max(wounds, SMALL_WOUNDS + 1);
    return setAt(scenario, [other], {
      ...scenario[other],
      wounds: sized,
      woundsLeft: woundsLeft && Math.min(woundsLeft, sized),
    });
  }
  const side = condition.state === 'wounded' ? own : other;
  const { wounds = 12, woundsLeft = wounds }: Combatant = scenario[side];
  return setAt(scenario, [side], {
    ...scenario[side],
    wounds,
    woundsLeft: Math.max(1, Math.min(woundsLeft, wounds - 1)),
  });
}

/** The headline figures without and with an effect, in each role that it applies to. */
export function effectWorth({ effect, within }: z.output<typeof worthSchema>): Worth[] {
  return effect.when.flatMap((role) => {
    const standard = within?.role !== role;
    const without = meeting(standard ? (STARTERS[actionOf(role)] as KillTeamScenario) : within!.scenario, effect, role);
    const side = sideIn(role);
    const [before, after] = [
      without,
      setAt(without, [side, 'effects'], [...(without[side].effects ?? []), effect]),
    ].map(solve);
    return headlineMetrics(without)
      .slice(0, actionOf(role) === 'shoot' ? 2 : 1)
      .map((metric) => ({
        role,
        standard,
        metric,
        before: getAt(before, metric.key) as number,
        after: getAt(after, metric.key) as number,
      }));
  });
}
