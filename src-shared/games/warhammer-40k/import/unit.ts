import { sum, unique } from '../../../base/lists';
import { check } from '../../../base/check';
import { isMonsterOrVehicle } from '../keywords';
import { MOST_MODIFIERS } from '../modifiers/schema';
import { armySchema, type ArmyUnit, type ArmyWeapon } from '../roster/army';
import { abilitiesOf, type Ability } from './abilities';
import { bodiesOf, fieldedOf, under } from './bodies';
import { conditionalSave, groupsFrom } from './groups';
import { loadoutOf } from './loadout';
import { placeAbilities } from './reach';
import { countIn, isWeapon, readArms, type Arm } from './weapons';
import { categoriesOf, numberOf, pinned, profilesOf, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

const unitSchema = armySchema.shape.units.element;
const MOST_ABILITIES = 100;

function armsOf(selection: Branch, all: Branch[], warn: Warn): Arm[] {
  const [name, number] = [selection.get('name'), numberOf(selection)];
  const isGear = (each: Branch): boolean => each.get('type') === 'upgrade';
  const isBare = isGear(selection) && !profilesOf(selection).length && !selection.items('selections').length;
  // A weapon's profile may be left off one model, where another in the unit has it.
  const source =
    (isBare && all.find((each) => each.get('name') === name && profilesOf(each).some(isWeapon))) || selection;
  if (source !== selection) warn(`one ${name} has no profile; used that of another in the unit`);
  // A count may be only in the name of the selection, or of the one that wraps it: "2 Big guns".
  const wrapper = all.find((each) => isGear(each) && each.items('selections').includes(selection));
  const labels = [selection, ...(wrapper && numberOf(wrapper) === number ? [wrapper] : [])];
  return readArms(name, profilesOf(source), number, warn).map((arm) => {
    const label = labels.map((each) => each.get('name')).find((text) => countIn(text, arm.name) > 1);
    if (!label) return arm;
    const count = number * countIn(label, arm.name);
    warn(`counted ${count} of ${arm.name}, from the name "${label}"`);
    return { ...arm, count };
  });
}

function pointsOf(all: Branch[]): number {
  const costs = all.flatMap((each) => each.items('costs')).filter((cost) => cost.get('name') === 'pts');
  return Math.round(sum(costs.map((cost) => Number(cost.get('value')))));
}

function unmodelledOf(abilities: Ability[]): Pick<ArmyUnit, 'abilities' | 'cards'> {
  const named = abilities
    .filter(({ name }, i) => abilities.findIndex((other) => other.name === name) === i)
    .slice(0, MOST_ABILITIES);
  const cards = named
    .filter(({ text, reading }) => text || reading.status === 'no-dice')
    .map(({ name, text, reading }) => ({ name, text, ...(reading.status === 'no-dice' && { noDice: true }) }));
  return { abilities: named.map(({ name }) => name), ...(cards.length > 0 && { cards }) };
}

/** A top-level selection as a unit. Throws an InputError if its models have no usable stats. */
export function readUnit(selection: Branch, warn: Warn): ArmyUnit {
  const whole = pinned(selection);
  const { fielded: top, passengers } = fieldedOf(whole);
  for (const each of passengers)
    warn(`${each.get('name')} appears only once the rest of the unit is destroyed, and is left out`);
  const all = under(top);
  const bodies = bodiesOf(top, warn);
  const owners = [top, ...bodies.map((body) => body.selection)];
  const keywords = unique(owners.flatMap(categoriesOf).map((name) => name.replace(/^Faction: /, '')));

  const arms = new Map(all.map((each) => [each, armsOf(each, all, warn)]));
  const models = sum(bodies.map((body) => body.models));
  const shared = { models, kit: all.filter((each) => !bodies.some(({ kit }) => kit.includes(each))) };
  for (const { name, count, optional } of models > numberOf(top) ? arms.get(top)! : []) {
    if (!optional) warn(`${name} is listed for the whole unit, with no count; guessed ${count}`);
  }
  // What the unit holds is its models' own, when they are all of one kind.
  const carriers = bodies.length === 1 ? [{ models, kit: all }] : [...bodies, shared];
  const weapons = loadoutOf(
    carriers.map(({ models, kit }) => ({ models, arms: kit.flatMap((each) => arms.get(each)!) })),
    isMonsterOrVehicle(keywords),
  );
  const holdersOf = ({ name }: ArmyWeapon): Branch[] => {
    const names = [name, name.replace(/ \(\d+\)$/, '')];
    return all.filter((each) => arms.get(each)!.some(({ modes }) => modes.some((mode) => names.includes(mode.name))));
  };

  const placed = placeAbilities(abilitiesOf(all, owners, warn), { top, bodies, weapons, holdersOf }, warn);
  const modifiers = [...conditionalSave(bodies, placed.modifiers), ...placed.modifiers].slice(0, MOST_MODIFIERS);
  const unit = {
    name: top.get('name'),
    points: pointsOf(under(whole)),
    keywords,
    groups: groupsFrom(bodies, { ...placed, modifiers }, warn),
    weapons,
    ...unmodelledOf(placed.unmodelled),
    ...(modifiers.length > 0 && { modifiers }),
  };
  return check(unitSchema, unit, 'the unit');
}
