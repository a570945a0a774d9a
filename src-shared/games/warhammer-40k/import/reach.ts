// Gives each ability to the models that have it, and to no others.
import { groupBy, sum, unique } from '../../../base/lists';
import { same } from '../../../model/merge';
import type { Models } from '../abilities/read';
import { hasKeyword } from '../keywords';
import { nameKey, wordsOf } from '../library/names';
import { isWeaponOf } from '../modifiers/reach';
import type { Edit, Modifier } from '../modifiers/schema';
import type { ArmyWeapon } from '../roster/army';
import type { Ability } from './abilities';
import { areAlike, kindOf, type Body } from './bodies';
import { alreadyInWounds } from './wounds';
import { categoriesOf, numberOf, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

export interface Squad {
  top: Branch;
  bodies: Body[];
  weapons: ArmyWeapon[];
  /** The selections that hold a weapon of this name. */
  holdersOf(weapon: ArmyWeapon): Branch[];
}

export interface Placed {
  /** What always holds, and so becomes part of these models' stat line. */
  defences: { edit: Edit; bodies: Body[] }[];
  modifiers: Modifier[];
  unmodelled: Ability[];
}

const CORE = /^\W*(invulnerable save|feel no pain|stealth$)/i;
const modelsIn = (bodies: Body[]): number => sum(bodies.map(({ models }) => models));

function bodiesNamed(name: string, bodies: Body[]): Body[] {
  const tests: ((body: Body) => boolean)[] = [
    (body) => [nameKey(body.name), kindOf(body.name)].includes(nameKey(name)),
    (body) => hasKeyword(categoriesOf(body.selection), name) || nameKey(body.card.name) === nameKey(name),
    (body) => wordsOf(name).every((word) => wordsOf(body.name.replace(/ (w\/|with ).*/i, '')).includes(word)),
  ];
  return tests.map((test) => bodies.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Who "the bearer" is. Empty when nothing shows it. */
function bearersOf({ name, holder }: Ability, models: Models | undefined, { top, bodies }: Squad, warn: Warn): Body[] {
  if (Array.isArray(models)) {
    const named = unique(models.flatMap((each) => bodiesNamed(each, bodies)));
    const isWholeUnit = models.some((each) => nameKey(each) === nameKey(top.get('name')));
    return named.length === 0 && isWholeUnit ? bodies : named;
  }
  if (modelsIn(bodies) === 1) return bodies;
  const owner = bodies.find(({ kit }) => kit.includes(holder));
  // Wargear that only some of these models have cannot be given to them all.
  if (owner && (models || owner.selection === holder)) return numberOf(holder) >= owner.models ? [owner] : [];
  const named = bodies.filter((body) => name.includes(body.name));
  if (named.length > 0) return named;
  if (!models) return bodies;
  if (holder !== top) return numberOf(holder) >= modelsIn(bodies) ? bodies : [];
  if (areAlike(bodies.map(({ card }) => card))) return bodies;
  // A character's own save says "this model" too, so its companions must not take it.
  const hasHero = [top, ...bodies.map(({ selection }) => selection)].flatMap(categoriesOf).includes('Character');
  if (!CORE.test(name) || hasHero) return [];
  warn(`${name} says "this model" of the whole unit; guessed that every model has it`);
  return bodies;
}

const isStatLine = (edit: Edit): boolean =>
  edit.kind === 'rules'
    ? Object.keys(edit.rules).every((key) => key === 'feelNoPain' || key === 'stealth')
    : edit.kind === 'set' && edit.stat === 'invulnerable';

/** Narrows an attack modifier to the weapons of some models, if no other model holds one of them. */
function narrowed(modifier: Modifier, bearers: Body[], { weapons, holdersOf }: Squad): Modifier | undefined {
  const kit = bearers.flatMap((body) => body.kit);
  const theirs = weapons.filter(
    (weapon) => isWeaponOf(weapon, modifier.weapons) && holdersOf(weapon).some((holder) => kit.includes(holder)),
  );
  const names = unique(theirs.map(({ name }) => name));
  const isShared = theirs.some((weapon) => holdersOf(weapon).some((holder) => !kit.includes(holder)));
  if (isShared || names.length === 0 || names.length > 20) return undefined;
  return { ...modifier, weapons: { ...modifier.weapons, named: names } };
}

/** Undefined when it cannot be held to the models that have it. */
function place(modifier: Modifier, bearers: Body[], isEach: boolean, squad: Squad): Partial<Placed> | undefined {
  const { name, side, covers = 'unit', edits } = modifier;
  const bodies = covers === 'bearer' ? bearers : squad.bodies;
  const isAll = bodies.length === squad.bodies.length;
  if (bodies.length === 0) return undefined;
  if (side === 'defence') {
    const isPlain = !modifier.switch && !modifier.when && !modifier.weapons && !modifier.units;
    const fits = edits.every((edit) => isStatLine(edit) || (!isAll && edit.kind === 'rules'));
    if (!isPlain || !fits || covers === 'led' || covers === 'army')
      return isAll ? { modifiers: [modifier] } : undefined;
    // A datasheet's own save or Feel No Pain does not pass to a leader, as one from an ability or wargear does.
    const passesOn = covers === 'unit' && !CORE.test(name);
    return {
      defences: edits.map((edit) => ({ edit, bodies })),
      modifiers: passesOn ? [{ ...modifier, name: `${name.slice(0, 170)}, for attached models`, covers: 'led' }] : [],
    };
  }
  const once = edits.filter(({ kind }) => kind === 'rerollOne' || kind === 'mortalWounds');
  const isPerModel = once.some((edit) => edit.kind === 'mortalWounds' && edit.perModel);
  // Several bearers would each have their own die, which one modifier cannot say.
  if (covers === 'bearer' && isEach && once.length > 0 && !isPerModel && modelsIn(bodies) > 1) return undefined;
  if (isAll) return { modifiers: [modifier] };
  if (isPerModel) return undefined;
  const held = edits.every(({ kind }) => kind === 'mortalWounds') ? modifier : narrowed(modifier, bodies, squad);
  return held && { modifiers: [held] };
}

/** An ability that several selections hold applies once. One that cannot be placed whole is not applied at all. */
export function placeAbilities(abilities: Ability[], squad: Squad, warn: Warn): Placed {
  const placed: Placed = { defences: [], modifiers: [], unmodelled: [] };
  const counted = alreadyInWounds(abilities, (ability) => bearersOf(ability, 'one', squad, warn));
  for (const copies of groupBy(abilities, ({ name, text }) => `${name}\n${text}`).values()) {
    const [ability] = copies;
    const { name, reading } = ability;
    if (reading.status !== 'modelled') {
      if (!copies.every((copy) => counted.includes(copy))) placed.unmodelled.push(ability);
      continue;
    }
    const isPersonal = reading.modifiers.some(({ covers }) => covers === 'bearer');
    const found = isPersonal ? copies.map((copy) => bearersOf(copy, reading.models, squad, warn)) : [];
    const bearers = found.some((each) => each.length === 0) ? [] : unique(found.flat());
    const parts = reading.modifiers.map((modifier) => place(modifier, bearers, reading.models === 'one', squad));
    if (parts.includes(undefined)) {
      warn(`${name} is not applied, as it cannot be held to the models that have it`);
      placed.unmodelled.push(ability);
      continue;
    }
    placed.defences.push(...parts.flatMap((part) => part!.defences ?? []));
    for (const modifier of parts.flatMap((part) => part!.modifiers ?? [])) {
      const isRepeat = placed.modifiers.some((other) => same({ ...other, text: '' }, { ...modifier, text: '' }));
      if (!isRepeat) placed.modifiers.push(modifier);
    }
  }
  return placed;
}
