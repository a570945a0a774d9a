import type { Effect } from './edits';
import { killTeamRules } from '../rules';
import type { Operative } from '../roster/team';
import { team } from '../rules/team';
import { PRESETS, PRESETS_BY_ID, type PresetId } from './presets';

export interface Ability {
  name: string;
  modelled: boolean;
  /** What would model it, when presets are known to be this operative's rule. */
  presets: Effect[];
  /** The rules and presets that it holds which share the name, and may be another team's rule. */
  namesakes: string[];
}

/** The datacards whose ability presets were written from. A name is not enough: three teams each have their own Hardy. */
const PRESET_SOURCES: { operative: string; ability: string; presets: PresetId[] }[] = [
  { operative: 'Space Marine Captain', ability: 'Iron Halo', presets: ['iron-halo'] },
];

/** A datacard spells these out among its abilities, for the weapon that has them. */
const WEAPON_RULES = new Set(team.map(({ key }) => key));

/** Datacards and users write one name in several ways: "Hardy", "Hardy*" and "Hardy (mine)" all give "hardy". */
const bareName = (name: string): string =>
  name
    .replace(/\s*\(.*$|[*!]/g, '')
    .trim()
    .toLowerCase();

/** A stored effect has no id, so a copy of a preset is known by its name: today's, or an older one with its year. */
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
    const source = PRESET_SOURCES.find(
      (each) =>
        each.operative === (operative.importedAs ?? operative.name) && bareName(each.ability) === bareName(name),
    );
    const isOwner = source !== undefined;
    const held = [
      ...effects.map((effect) => ({ name: effect.name, fits: isOwner || !isPreset(effect) })),
      ...rules.map((rule) => ({ name: rule.name, fits: isOwner || WEAPON_RULES.has(rule.key) })),
    ].filter((each) => bareName(each.name) === bareName(name));
    return {
      name,
      modelled: held.some(({ fits }) => fits),
      presets: source?.presets.map((id) => PRESETS_BY_ID[id]) ?? [],
      namesakes: held.flatMap((each) => (each.fits ? [] : each.name)),
    };
  });
}
