import type { Effect } from './edits';
import { killTeamRules } from '../rules';
import type { Operative } from '../../roster';
import { PRESETS, presetsFor, tableName } from './presets';

export interface Ability {
  name: string;
  modelled: boolean;
  /** What would model it, when presets are known to be this operative's rule. */
  presets: Effect[];
  /** The rules and presets that it holds which share the name, and may be another team's rule. */
  namesakes: string[];
}

/** The datacards whose ability a preset was written from. A name is not enough: three teams each have their own Hardy. */
const PRESET_OWNERS = new Map([['iron halo', 'Space Marine Captain']]);

/** A datacard spells these out among its abilities, for the weapon that has them. */
const WEAPON_RULES = killTeamRules.byKey.get('riposte')!.group;

/** A stored preset keeps the name that it had, with its year. */
const isPreset = ({ name }: Effect): boolean =>
  /\(202[14]\b/.test(name) || PRESETS.some((preset) => preset.name === name);

/** An ability is modelled by its weapon's rule, by a preset written from its datacard, or by the user's effect of its name. */
export function abilitiesOf(operative: Operative, teamEffects: Effect[] = []): Ability[] {
  const holders = [operative, ...operative.weapons];
  const effects = [...teamEffects, ...holders.flatMap((holder) => holder.effects ?? [])];
  const rules = holders
    .flatMap(({ rules = {} }) => Object.keys(rules).filter((key) => rules[key]))
    .map((key) => killTeamRules.byKey.get(key)!)
    .filter(({ inert }) => !inert);
  return (operative.abilities ?? []).map((name) => {
    const isOwner = PRESET_OWNERS.get(tableName(name)) === (operative.importedAs ?? operative.name);
    const held = [
      ...effects.map((effect) => ({ name: effect.name, fits: isOwner || !isPreset(effect) })),
      ...rules.map((rule) => ({ name: rule.name, fits: isOwner || rule.group === WEAPON_RULES })),
    ].filter((each) => tableName(each.name) === tableName(name));
    return {
      name,
      modelled: held.some(({ fits }) => fits),
      presets: isOwner ? presetsFor(name) : [],
      namesakes: held.flatMap((each) => (each.fits ? [] : each.name)),
    };
  });
}
