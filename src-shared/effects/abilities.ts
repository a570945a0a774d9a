import type { Effect } from '../kill-team/edits';
import { killTeamRules } from '../kill-team/rules';
import type { Operative } from '../roster/roster';
import { presetsFor, tableName } from './presets';

export interface Ability {
  name: string;
  modelled: boolean;
  /** What would model it, when there are presets of its name. */
  presets: Effect[];
}

/** An ability is modelled when the operative, one of its weapons or its team has a rule or an effect of that name. */
export function abilitiesOf(operative: Operative, teamEffects: Effect[] = []): Ability[] {
  const holders = [operative, ...operative.weapons];
  const effects = [...teamEffects, ...holders.flatMap((holder) => holder.effects ?? [])];
  const rules = holders.flatMap(({ rules = {} }) =>
    Object.keys(rules).flatMap((key) =>
      rules[key] && !killTeamRules.byKey.get(key)!.inert ? killTeamRules.byKey.get(key)! : [],
    ),
  );
  const held = new Set([...effects, ...rules].map(({ name }) => tableName(name)));
  return (operative.abilities ?? []).map((name) => ({
    name,
    modelled: held.has(tableName(name)),
    presets: presetsFor(name),
  }));
}
