import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { check } from '../../../base/check';
import { armySchema, type Army } from '../roster/army';
import { readUnit } from './unit';
import { EXPORT_ADVICE } from '../../../import/game-system';
import { numbered } from '../../../import/names';
import { categoriesOf, numberOf, type Branch } from '../../../import/selections';
import { orSkip, type Warn } from '../../../import/source';

/** Names all that the odds leave out. */
export function noteArmy({ edition, units }: Army, warn: Warn): void {
  if (edition === 10) warn('10th edition stats are run under 11th edition rules');
  const weapons = units.flatMap((unit) => unit.weapons);
  for (const rule of unique(weapons.flatMap(({ unmodelled }) => unmodelled ?? []))) {
    const names = weapons.filter(({ unmodelled }) => unmodelled?.includes(rule)).map(({ name }) => name);
    warn(`"${rule}" is not modelled (${unique(names).join(', ')})`);
  }
  for (const { name, abilities } of units) {
    if (abilities?.length) warn(`${name}: abilities not modelled: ${abilities.join(', ')}`);
  }
}

export function readArmyRoster(edition: Army['edition'], name: string, selections: Branch[], warn: Warn): Army {
  const notes: string[] = [];
  const units = selections
    .filter((top) => !categoriesOf(top).includes('Configuration') && numberOf(top) > 0)
    .flatMap((top) =>
      orSkip(
        top.get('name') || 'a unit',
        (note) => notes.push(note),
        () => readUnit(top, (note) => notes.push(`${top.get('name')}: ${note}`)),
      ),
    );
  if (units.length === 0)
    throw new InputError(`holds no unit with stats${notes[0] ? ` (${notes[0]})` : ''}; ${EXPORT_ADVICE}`);
  const army = check(armySchema, { name, game: 'warhammer-40k', edition, units: numbered(units) }, 'the army');
  for (const note of notes) warn(note);
  noteArmy(army, warn);
  return army;
}
