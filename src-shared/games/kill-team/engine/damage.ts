import { addAt, certain, convolve, mapValues, zeros, type Distribution } from '../../../dice/distribution';
import { rollOf } from '../../../dice/expression';
import type { DamageEdit, InflictEdit } from '../effects/edits';
import type { Mitigation, Offence } from './resolved-operative';

const ROLL_OFF_CAP = 3;

export function editFits({ op, die, from = 0 }: DamageEdit, crit: boolean, damage: number): boolean {
  if (die === (crit ? 'normal' : 'crit') || (op === 'as-normal' && !crit)) return false;
  return damage >= from && (damage > 0 || op === 'add' || op === 'roll-off');
}

const amountOf = ({ amount = 0, dice }: DamageEdit | InflictEdit): Distribution =>
  dice ? convolve(certain(amount), rollOf(dice)) : certain(amount);

/** One die's damage after an edit that works. */
export function edited(edit: DamageEdit, damage: number, offence: Offence): Distribution {
  const { op, amount = 0, minimum = 0 } = edit;
  const floor = Math.min(damage, minimum);
  switch (op) {
    case 'add':
      return mapValues(amountOf(edit), (more) => Math.min(damage + more, Math.max(damage, edit.maximum ?? Infinity)));
    case 'roll-off': {
      const d = zeros(0);
      for (let gap = -5; gap <= 5; gap++)
        addAt(d, damage + Math.max(0, Math.min(ROLL_OFF_CAP, gap + amount)), (6 - Math.abs(gap)) / 36);
      return d;
    }
    case 'as-normal':
      return certain(Math.max(0, damage - offence.crit + offence.normal));
    case 'halve':
      return certain(Math.max(floor, Math.ceil(damage / 2)));
    case 'reduce':
      return certain(Math.max(floor, damage - amount));
    case 'cap':
      return certain(Math.min(damage, amount));
    case 'ignore':
      return certain(0);
  }
}

export const chanceToWork = ({ roll, rolls = 1 }: Pick<DamageEdit, 'roll' | 'rolls'>): number =>
  roll ? 1 - ((roll - 1) / 6) ** rolls : 1;

/** One die's damage after an edit, which may depend on a roll. */
export function applyEdit(edit: DamageEdit, damage: number, offence: Offence): Distribution {
  const works = chanceToWork(edit);
  const d = edited(edit, damage, offence).map((p) => p * works);
  if (works < 1) addAt(d, damage, 1 - works);
  return d;
}

/** Whether Feel No Pain is rolled for a packet: an attack die's `own` damage, and any `other`, such as Devastating. */
export const feelsNoPain = ({ pain, painFrom }: Mitigation, own: number, other: number): boolean =>
  pain > 0 && (painFrom ? own >= painFrom : own + other > 0);

/** One packet after Feel No Pain. */
export function packet(mitigation: Mitigation, own: number, other: number): Distribution {
  const { pain } = mitigation;
  const damage = own + other;
  const d = certain(damage);
  if (feelsNoPain(mitigation, own, other)) [d[damage - 1], d[damage]] = [pain, 1 - pain];
  return d;
}

/** The damage that a fighter's rules inflict each time that something happens. */
export function inflictedOn({ inflicts }: Offence, trigger: InflictEdit['on']): Distribution {
  let total = certain(0);
  for (const edit of inflicts.filter(({ on }) => on === trigger)) {
    const works = chanceToWork(edit);
    const d = mapValues(amountOf(edit), (damage) => (damage < (edit.from ?? 0) ? 0 : damage)).map((p) => p * works);
    d[0] += 1 - works;
    total = convolve(total, d);
  }
  return total;
}

/** The most of that. Where nothing is rolled, it is the only amount. */
export const mostInflictedOn = (offence: Offence, trigger: InflictEdit['on']): number =>
  offence.inflicts.length ? inflictedOn(offence, trigger).length - 1 : 0;

export const mostAddedBy = (edit: DamageEdit): number => (edit.op === 'add' ? amountOf(edit).length - 1 : ROLL_OFF_CAP);

export const isRolled = (edit: DamageEdit | InflictEdit): boolean =>
  Boolean(edit.roll || edit.dice) || (edit.kind === 'damage' && edit.op === 'roll-off');
