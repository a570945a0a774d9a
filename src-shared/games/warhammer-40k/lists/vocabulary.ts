/** The names that a list may use under a unit, and what each of them is. */
import type { Datasheet, Enhancement, Row } from '../library/datasheet';
import { nameKey } from '../library/names';
import { isGroup, isModel, slotsOf, under, type Slot } from '../library/options';

/** An `implied` name adds nothing: an ability that the unit always has, or a mix of models that the list goes on to name. */
export type Kind = 'model' | 'wargear' | 'implied' | 'enhancement';
type Named = [name: string, kind: Kind];

const entriesOf = ({ entry }: Datasheet): Slot[] => slotsOf(entry).filter((slot) => !isGroup(slot));

const slotKind = (slot: Slot): Kind =>
  !slot.parent || isModel(slot) ? 'model' : under(slot).some(isModel) ? 'implied' : 'wargear';

function rowKind({ type }: Row, slot: Slot): Kind {
  if (type === 'Unit') return 'model';
  return type.endsWith('Weapons') || (slotKind(slot) === 'wargear' && type !== 'Rule') ? 'wargear' : 'implied';
}

/** "Gunner", of "Gunner w/ rifle". */
export const stemOf = (name: string): string => name.replace(/ (w\/|with |\().*/i, '');

/** Of two that share a name, the later stands. */
export function vocabularyOf(datasheet: Datasheet, enhancements: Enhancement[]): Named[] {
  const slots = entriesOf(datasheet);
  const rows = slots.flatMap((slot) => (slot.option.rows ?? []).map((row): Named => [row.name, rowKind(row, slot)]));
  return [
    ...rows.filter(([, kind]) => kind === 'implied'),
    ...enhancements.map(({ name }): Named => [name, 'enhancement']),
    [datasheet.name, 'model'],
    ...slots.filter(isModel).map(({ option }): Named => [stemOf(option.name), 'model']),
    ...rows.filter(([, kind]) => kind !== 'implied'),
    ...slots.map((slot): Named => [slot.option.name, slotKind(slot)]),
  ];
}

/** Whether some wargear is had only as a fixed part of what is listed `beside` it, as a drone's gun is. */
export function comesWith(datasheet: Datasheet, name: string, beside: string[]): boolean {
  const keys = beside.map(nameKey).filter((key) => key !== nameKey(name));
  const slots = entriesOf(datasheet).filter(({ option }) => nameKey(option.name) === nameKey(name));
  const isPart = ({ option, holder }: Slot): boolean =>
    !!holder &&
    slotKind(holder) === 'wargear' &&
    keys.includes(nameKey(holder.option.name)) &&
    !!option.limits?.some(({ type, value }) => type === 'min' && value > 0);
  return slots.length > 0 && slots.every(isPart);
}
