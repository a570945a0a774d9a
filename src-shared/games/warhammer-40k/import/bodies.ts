// Which selections of a unit are its models, and which stat line each has.
import { InputError } from '../../../base/errors';
import { maxBy, sum } from '../../../base/lists';
import { nameKey, wordsOf } from '../library/names';
import { isPassenger } from './passengers';
import { isReference, isWeapon } from './weapons';
import { descend, numberOf, pinned, profilesOf, type Branch, type Profile } from '../../../import/selections';
import type { Warn } from '../../../import/source';

/** Some models that were chosen together. */
export interface Body {
  selection: Branch;
  name: string;
  models: number;
  card: Profile;
  /** The selection and its wargear. */
  kit: Branch[];
}

const isModel = (selection: Branch): boolean => selection.get('type') === 'model';

export const under = (top: Branch, enter: (branch: Branch) => boolean = () => true): Branch[] =>
  descend([top], 'selections', (each) => numberOf(each) > 0 && (each === top || enter(each))).filter(numberOf);

/** A unit as it starts the battle, and the models that it is without until the others are destroyed. */
export function fieldedOf(unit: Branch): { fielded: Branch; passengers: Branch[] } {
  const models = under(unit).filter(isModel);
  const passengers = models.filter(
    (model) => model !== unit && isPassenger(profilesOf(model).map(({ stats }) => stats.DESCRIPTION)),
  );
  if (passengers.length === 0 || passengers.length === models.length) return { fielded: unit, passengers: [] };
  const without = (branch: Branch): Branch => ({
    ...branch,
    items: (list) => branch.items(list).flatMap((each) => (passengers.includes(each) ? [] : without(each))),
  });
  return { fielded: pinned(without(unit)), passengers };
}

const cardsOf = (selection: Branch): Profile[] =>
  profilesOf(selection).filter(({ name, type }) => type === 'Unit' && !isReference(name));
const isArmed = (selection: Branch): boolean => under(selection).some((each) => profilesOf(each).some(isWeapon));

/** A model's name without its wargear: "Gunner w/ flamer" and "Gunner (flamer)" are Gunners. */
export const kindOf = (name: string): string => nameKey(name.replace(/ (w\/|with |\().*/i, ''));

/** One stat line may serve several models, as in "Ann, Bob and Cy". */
const namesOn = ({ name }: Profile): string[] => [name, ...name.split(/,|&| and |(?<! w)\//i)];

export const areAlike = (cards: Profile[]): boolean =>
  new Set(cards.map(({ stats }) => [stats.T, stats.SV, stats.W, stats.INSV ?? ''].join())).size === 1;

/** Some units type their models as upgrades, and some list none. */
function modelsOf(top: Branch, cards: Profile[], warn: Warn): Branch[] {
  const typed = under(top).filter(isModel);
  const kinds = cards.flatMap(namesOn).map(kindOf);
  const lacksCard = typed.some((model) => under(model).flatMap(cardsOf).length === 0);
  const standsForModels = (each: Branch): boolean => {
    if (each === top || under(each).some(isModel)) return false;
    if (cardsOf(each).length === 0) return kinds.includes(kindOf(each.get('name'))) && isArmed(each);
    // Unarmed, it may only hold the stat line of the others.
    return !lacksCard || isArmed(each);
  };
  const others = isModel(top) ? [] : under(top, (each) => !isModel(each) && !standsForModels(each));
  const untyped = others.filter(standsForModels);
  for (const each of untyped)
    warn(`${each.get('name')} is listed as wargear; counted as ${numberOf(each)} of its models`);
  const models = under(top).filter((each) => typed.includes(each) || untyped.includes(each));
  if (models.length > 0) return models;
  if (numberOf(top) === 1 && under(top).some((each) => numberOf(each) > 1))
    warn('it lists no models; guessed that there is one');
  return [top];
}

function cardFor(name: string, cards: Profile[], warn: Warn): Profile {
  const named = [nameKey, kindOf]
    .map((key) => cards.filter((card) => namesOn(card).some((each) => nameKey(each) === key(name))))
    .find((found) => found.length > 0);
  const own = wordsOf(name);
  const likeness = (text: string): number => sum(wordsOf(text).map((word) => (own.includes(word) ? 1 : -1)));
  const card = maxBy(named ?? cards, (each) => Math.max(...namesOn(each).map(likeness)))!;
  if (!areAlike(named ?? cards)) warn(`nothing shows which stat line ${name} has; guessed that of ${card.name}`);
  return card;
}

/** Throws an InputError if the unit has no stat line. */
export function bodiesOf(top: Branch, warn: Warn): Body[] {
  const cards = under(top).flatMap(cardsOf);
  if (cards.length === 0) throw new InputError('it has no Unit profile');
  const models = modelsOf(top, cards, warn);
  const isGear = (each: Branch): boolean => !models.includes(each);
  return models.map((selection) => {
    const kit = under(selection, isGear).filter((each) => each === selection || isGear(each));
    const [name, own] = [selection.get('name'), kit.flatMap(cardsOf)];
    return { selection, name, models: numberOf(selection), kit, card: cardFor(name, own[0] ? own : cards, warn) };
  });
}
