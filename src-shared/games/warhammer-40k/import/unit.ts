import { InputError } from '../../../base/errors';
import { maxBy, sum, unique } from '../../../base/lists';
import { check } from '../../../base/check';
import { armySchema, type ArmyUnit } from '../roster/army';
import { same } from '../../../model/merge';
import { abilitiesOf, type Ability, type Defences } from './abilities';
import { loadoutOf } from './loadout';
import { isWeapon, readArms, unstarred, type Arm } from './weapons';
import { numbered } from '../../../import/names';
import {
  categoriesOf,
  descend,
  numberOf,
  pinned,
  profilesOf,
  type Branch,
  type Profile,
} from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { readStat } from '../../../import/stats';

type Group = ArmyUnit['groups'][number];

const unitSchema = armySchema.shape.units.element;
const cardsOf = (selection: Branch): Profile[] => profilesOf(selection).filter(({ type }) => type === 'Unit');
const under = (top: Branch, enter: (branch: Branch) => boolean = () => true): Branch[] =>
  descend([top], 'selections', (each) => numberOf(each) > 0 && (each === top || enter(each))).filter(numberOf);

/** The selections that stand for models. Some units type theirs as upgrades, and some list none. */
function bodiesOf(top: Branch, all: Branch[]): Branch[] {
  const models = all.filter((each) => each.get('type') === 'model');
  if (models.length > 0) return models;
  const carded = all.filter((each) => each !== top && cardsOf(each).length > 0);
  return carded.length > 0 ? carded : [top];
}

/** A model with no profile of its own takes the one in its unit whose name is most like its own. */
function cardFor(name: string, cards: Profile[]): Profile {
  const words = (text: string): string[] => text.toLowerCase().replace(/s\b/g, '').split(' ');
  const own = words(name);
  return maxBy(cards, (card) => sum(words(card.name).map((word) => (own.includes(word) ? 1 : -1))))!;
}

const best = (rolls: (number | undefined)[]): number | undefined => rolls.filter(Boolean).sort()[0];

function groupOf(body: Branch, { stats }: Profile, defences: Defences[], warn: Warn): Group {
  const stat = (label: string): number => readStat(label, unstarred(label, stats[label.toUpperCase()], warn));
  const invulnerable = best([
    Number(/^([2-6])\+{0,2}$/.exec(stats.INSV ?? '')?.[1]),
    ...defences.map((each) => each.invulnerable),
  ]);
  const feelNoPain = best(defences.map((each) => each.feelNoPain));
  const rules = {
    ...(feelNoPain && { feelNoPain }),
    ...(defences.some(({ stealth }) => stealth) && { stealth: true }),
  };
  const isConditional = /\d/.test(stats.INSV ?? '') && !/^[2-7]\+{0,2}$/.test(stats.INSV!);
  if (isConditional) warn(`its invulnerable save, ${stats.INSV}, has a condition; not applied`);
  return {
    name: body.get('name'),
    models: numberOf(body),
    toughness: stat('T'),
    save: stats.SV === '-' ? 7 : stat('Sv'),
    ...(invulnerable && { invulnerable }),
    wounds: stat('W'),
    ...(categoriesOf(body).includes('Character') && { character: true }),
    ...(Object.keys(rules).length > 0 && { rules }),
    ...(isConditional && { unmodelled: [`Invulnerable save ${stats.INSV}`] }),
  };
}

/** Models that defend alike are one group. The rank and file take wounds first, and characters last. */
function pooled(groups: Group[]): Group[] {
  const pool: Group[] = [];
  for (const group of groups.toSorted((a, b) => b.models - a.models)) {
    const twin = pool.find((other) => same({ ...other, name: '', models: 0 }, { ...group, name: '', models: 0 }));
    if (twin) twin.models += group.models;
    else pool.push(group);
  }
  return numbered(pool.sort((a, b) => Number(!!a.character) - Number(!!b.character) || b.models - a.models));
}

function armsOf(selection: Branch, all: Branch[], warn: Warn): Arm[] {
  const name = selection.get('name');
  const isBare =
    selection.get('type') === 'upgrade' && !profilesOf(selection).length && !selection.items('selections').length;
  // A weapon's profile may be left off one model, where another in the unit has it.
  const source =
    (isBare && all.find((each) => each.get('name') === name && profilesOf(each).some(isWeapon))) || selection;
  if (source !== selection) warn(`one ${name} has no profile; used that of another in the unit`);
  return readArms(name, profilesOf(source), numberOf(selection), warn);
}

function pointsOf(all: Branch[]): number {
  const costs = all.flatMap((each) => each.items('costs')).filter((cost) => cost.get('name') === 'pts');
  return Math.round(sum(costs.map((cost) => Number(cost.get('value')))));
}

/** A top-level selection as a unit. Throws an InputError if its models have no usable stats. */
export function readUnit(selection: Branch, warn: Warn): ArmyUnit {
  const top = pinned(selection);
  const all = under(top);
  const cards = all.flatMap(cardsOf);
  if (cards.length === 0) throw new InputError('it has no Unit profile');
  const bodies = bodiesOf(top, all);
  const isGear = (each: Branch): boolean => !bodies.includes(each);
  const kits = bodies.map((body) => under(body, isGear).filter((each) => each === body || isGear(each)));
  const kitted = new Set(kits.flat());
  const shared = all.filter((each) => !kitted.has(each));
  const models = sum(bodies.map(numberOf));
  // What the unit holds is its models' own, when they are all of one kind.
  const carried = bodies.length === 1 ? [all] : [...kits, shared];

  /** Empty when nothing shows which models have it. */
  function reach({ name, holder, personal }: Ability): Branch[] {
    if (models === 1 || (personal === false && !bodies.includes(holder))) return bodies;
    const own = bodies.filter((_, i) => kits[i].includes(holder));
    // Wargear that only some of these models have cannot be given to them all.
    if (own.length > 0) return own.filter((body) => numberOf(holder) >= numberOf(body));
    const named = bodies.filter((body) => name.includes(body.get('name')));
    if (named.length > 0) return named;
    const areAlike = unique(cards.map((card) => card.name)).length === 1;
    return !personal || (holder === top && areAlike) ? bodies : [];
  }

  const abilities = abilitiesOf(all, [top, ...bodies], warn).map((ability) => {
    const reached = ability.gives ? reach(ability) : [];
    if (ability.gives && !reached.length) warn(`nothing shows which models have ${ability.name}; not applied`);
    return { ...ability, reached };
  });
  const groups = bodies.map((body, i) => {
    const own = kits[i].flatMap(cardsOf);
    const defences = abilities.filter(({ reached }) => reached.includes(body)).map(({ gives }) => gives!);
    return groupOf(body, cardFor(body.get('name'), own.length > 0 ? own : cards), defences, warn);
  });

  const keywords = unique([top, ...bodies].flatMap(categoriesOf).map((name) => name.replace(/^Faction: /, '')));
  const carriers = carried.map((kit, i) => ({
    models: bodies[i] ? numberOf(bodies[i]) : models,
    arms: kit.flatMap((each) => armsOf(each, all, warn)),
  }));
  const unit = {
    name: top.get('name'),
    points: pointsOf(all),
    keywords,
    groups: pooled(groups),
    weapons: loadoutOf(carriers, keywords.includes('Monster') || keywords.includes('Vehicle')),
    abilities: unique(abilities.filter(({ reached }) => !reached.length).map(({ name }) => name.slice(0, 200))),
  };
  return check(unitSchema, unit, 'the unit');
}
