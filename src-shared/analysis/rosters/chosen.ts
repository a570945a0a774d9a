import type { Warn } from '../../import/source';
import { buildUnit, pointsOf, type OptionLine } from '../../games/warhammer-40k/library/build';
import type { Choices, Datasheet, Enhancement, Faction } from '../../games/warhammer-40k/library/datasheet';
import type { Army, ArmyUnit } from '../../games/warhammer-40k/roster/army';
import { withUnit } from '../../games/warhammer-40k/roster/edits';

/** A datasheet as the user has sized and equipped it. */
export interface Chosen {
  datasheet: Datasheet;
  edition: Faction['edition'];
  choices: Choices;
  enhancement?: Enhancement;
}

/** At its price as the next of its kind in the army, which numbers namesakes from 2. */
export function nextUnit({ units }: Army, { datasheet, choices, enhancement }: Chosen, warn?: Warn): ArmyUnit {
  const copies = units.filter(({ name }) => [name, name.replace(/ \d+$/, '')].includes(datasheet.name));
  const points = pointsOf(datasheet, choices, copies.length + 1) + (enhancement?.points ?? 0);
  return { ...buildUnit(datasheet, choices, warn, enhancement), points };
}

/** Adds the first as a unit, and attaches the others to it. */
export function withChosen(army: Army, chosen: Chosen[]): Army {
  const at = army.units.length;
  return chosen.reduce((next, each) => {
    const unit = { ...nextUnit(next, each), leads: next.units.at(at)?.name };
    return { ...withUnit(next, next.units.length, unit), edition: each.edition === 10 ? 10 : next.edition };
  }, army);
}

export const isFixed = ({ min, max, count }: OptionLine): boolean => min === max && count === min;

/** The lines that leave something to choose, with those that they stand under. None allows more than its group. */
export function openLines(all: OptionLine[]): OptionLine[] {
  const above: OptionLine[] = [];
  const lines = all.map((line) => {
    const parent = above[line.depth - 1];
    return (above[line.depth] = parent?.kind === 'group' ? { ...line, max: Math.min(line.max, parent.max) } : line);
  });
  const isOpen = (line: OptionLine): boolean => line.kind !== 'group' && !isFixed(line);
  return lines.filter((line, i) => {
    const end = lines.findIndex(({ depth }, at) => at > i && depth <= line.depth);
    return lines.slice(i, end < 0 ? undefined : end).some(isOpen);
  });
}
