import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { check } from '../../../base/check';
import { MOST_MODIFIERS, type Modifier } from '../modifiers/schema';
import { armySchema, unmodelledAbilities, type Army, type ArmyUnit } from '../roster/army';
import { abilitiesOf, type Ability } from './abilities';
import { under } from './bodies';
import { hostsOf } from './leaders';
import { readUnit } from './unit';
import { EXPORT_ADVICE } from '../../../import/game-system';
import { numbered } from '../../../import/names';
import { categoriesOf, numberOf, type Branch } from '../../../import/selections';
import { ABILITIES_NOTE, orSkip, type Warn } from '../../../import/source';

const nameOf = ({ name }: { name: string }): string => name;

/** Names all that the odds leave out. */
export function noteArmy({ edition, units }: Army, warn: Warn): void {
  if (edition === 10) warn('10th edition stats are run under 11th edition rules');
  const weapons = units.flatMap((unit) => unit.weapons);
  for (const rule of unique(weapons.flatMap(({ unmodelled }) => unmodelled ?? []))) {
    const names = weapons.filter(({ unmodelled }) => unmodelled?.includes(rule)).map(({ name }) => name);
    warn(`"${rule}" is not modelled (${unique(names).join(', ')})`);
  }
  const abilities = unique(units.flatMap(unmodelledAbilities));
  if (abilities.length > 0) warn(`${ABILITIES_NOTE}${abilities.join(', ')}`);
}

/** The army's and its detachment's rules. One that the units hold themselves is theirs already. */
function armyModifiers(holders: Branch[], units: ArmyUnit[], warn: Warn): Modifier[] {
  const seen = new Set(units.flatMap((unit) => [...(unit.abilities ?? []), ...(unit.modifiers ?? []).map(nameOf)]));
  const rules = abilitiesOf(holders, holders, warn).filter(({ name }) => !seen.has(name) && seen.add(name));
  // "This unit" in such a rule means a unit that has it, and the roster does not say which do.
  const modifiersOf = ({ reading }: Ability): Modifier[] =>
    reading.status === 'modelled' && reading.modifiers.every(({ covers }) => covers === 'army')
      ? reading.modifiers
      : [];
  const unmodelled = rules.filter((rule) => rule.reading.status !== 'no-dice' && modifiersOf(rule).length === 0);
  if (unmodelled.length > 0) warn(`army and detachment rules not modelled: ${unmodelled.map(nameOf).join(', ')}`);
  return rules.flatMap(modifiersOf).slice(0, MOST_MODIFIERS);
}

export function readArmyRoster(
  edition: Army['edition'],
  name: string,
  selections: Branch[],
  warn: Warn,
  forces: Branch[] = [],
): Army {
  const notes: string[] = [];
  const note: Warn = (text) => notes.push(text);
  const taken = selections.filter((top) => numberOf(top) > 0);
  const settings = taken.filter((top) => categoriesOf(top).includes('Configuration'));
  const read = taken
    .filter((top) => !settings.includes(top))
    .flatMap((top) =>
      orSkip(top.get('name') || 'a unit', note, () => ({
        top,
        unit: readUnit(top, (text) => note(`${top.get('name')}: ${text}`)),
      })),
    );
  if (read.length === 0)
    throw new InputError(`holds no unit with stats${notes[0] ? ` (${notes[0]})` : ''}; ${EXPORT_ADVICE}`);
  const tops = read.map(({ top }) => top);
  const hosts = hostsOf(tops, note);
  const units = numbered(read.map(({ unit }) => unit)).map((unit, i, all) =>
    hosts[i] === undefined ? unit : { ...unit, leads: all[hosts[i]].name },
  );
  const modifiers = armyModifiers([...forces, ...settings.flatMap((top) => under(top))], units, note);
  const whole = { name, game: 'warhammer-40k', edition, units, ...(modifiers.length > 0 && { modifiers }) };
  const army = check(armySchema, whole, 'the army');
  for (const text of notes) warn(text);
  noteArmy(army, warn);
  return army;
}
