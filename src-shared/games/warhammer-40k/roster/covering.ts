// Which of an army's modifiers cover a unit as it stands on the table.
import { sum } from '../../../base/lists';
import { passes } from '../keywords';
import { MOST_MORTAL_DICE, type Modifier } from '../modifiers/schema';
import type { Army, ArmyUnit } from './army';

const modelsIn = (units: ArmyUnit[]): number => sum(units.flatMap(({ groups }) => groups.map(({ models }) => models)));

/** A modifier as a scenario holds it, for this many models. */
export function forScenario({ covers: _, units: __, ...modifier }: Modifier, models: number): Modifier {
  const edits = modifier.edits.map((edit) => {
    if (edit.kind !== 'mortalWounds' || !edit.perModel) return edit;
    const { perModel: _, dice = 1, ...rest } = edit;
    return { ...rest, dice: Math.min(MOST_MORTAL_DICE, dice * models) };
  });
  return { ...modifier, edits };
}

/** `members` are a unit and those attached to it. An ability that reaches them from two sources counts once. */
export function modifiersCovering(members: ArmyUnit[], keywords: string[], army: Army): Modifier[] {
  const isLed = members.length > 1;
  const from = ({ name, modifiers = [] }: ArmyUnit | Army): Modifier[] =>
    modifiers.map((each) => ({ ...each, from: name }));
  const own = members.flatMap(from).filter(({ covers }) => covers !== 'led' || isLed);
  const others = army.units.filter((unit) => !members.includes(unit) && unit.modifiers?.some(isArmyWide));
  const found = new Map<string, Modifier>();
  for (const each of [...own, ...others.flatMap(from).filter(isArmyWide), ...from(army)]) {
    if (!passes(keywords, each.units)) continue;
    const bearers = each.covers === 'bearer' ? members.filter(({ name }) => name === each.from) : [];
    const modifier = forScenario(each, modelsIn(bearers.length ? bearers : members));
    if (isLed && bearers.length) modifier.bearer = each.from;
    const key = JSON.stringify({ ...modifier, from: undefined, text: undefined });
    if (!found.has(key)) found.set(key, modifier);
  }
  return [...found.values()];
}

const isArmyWide = ({ covers }: Modifier): boolean => covers === 'army';
