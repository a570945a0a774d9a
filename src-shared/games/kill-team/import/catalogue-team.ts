import { InputError } from '../../../base/errors';
import type { Card, Operative, Team, Weapon } from '../roster/team';
import { absentFrom, listed, rootsOf, walk, type Links, type Place } from '../../../import/catalogue-links';
import { packOfCatalogue } from '../teams/packs';
import { gatherCards } from './cards';
import { profileCards, rulesOf } from './catalogue-cards';
import { finishTeam, readAntiPsyker, readOperative, readWeapon } from './rows';
import { isHidden, rowAt } from './modifiers';
import type { Warn } from '../../../import/source';
import type { KnownTypes } from './weapon-type';
import { itemsOf, nameOf, type Catalogue, type Element } from '../../../import/catalogue';

export interface Context {
  links: Links;
  known: KnownTypes;
  warn: Warn;
}

const isModel = ({ name, attributes }: Element): boolean => name === 'selectionEntry' && attributes.type === 'model';

/** The key to the datacards' symbols is an Operative profile too, with no digit in it. */
const isSymbolKey = (profile: Element): boolean =>
  !itemsOf(profile, 'characteristics').some(({ text }) => /\d/.test(text));

function ofType(profiles: Place[], ...types: string[]): Place[] {
  return profiles.filter(({ element }) => types.includes(element.attributes.typeName));
}

/** The models under a place, and the profiles that belong to none of them. */
function contentsOf(start: Place, links: Links): { models: Place[]; profiles: Place[] } {
  const models: Place[] = [];
  const profiles: Place[] = [];
  walk(start, links, (place) => {
    if (isHidden(place)) return false;
    if (isModel(place.element)) models.push(place);
    else if (place.element.name === 'profile') profiles.push(place);
    else return true;
    return false;
  });
  return { models, profiles };
}

function weaponsOf(profiles: Place[], { known, warn }: Context): Weapon[] {
  return ofType(profiles, 'Weapons').flatMap((place) => readWeapon(rowAt(place, warn), known, warn));
}

function operativesOf(model: Place, profiles: Place[], context: Context): Operative[] {
  // The entry's name, since several entries share one profile, and some profiles were copied with the wrong name.
  const name = nameOf(model.element);
  const warn: Warn = (message) => context.warn(`${name}: ${message}`);
  const cards = ofType(profiles, 'Operative').filter(({ element }) => !isSymbolKey(element));
  if (cards.length === 0) context.warn(`skipped ${name}: it has no Operative profile`);
  const weapons = weaponsOf(profiles, { ...context, warn });
  const abilities = ofType(profiles, 'Abilities', 'Unique Actions').map(({ element }) => nameOf(element));
  const keywords = listed(model, 'categoryLinks').map((link) => nameOf(context.links.target(link) ?? link));
  const byProfile = new Map(cards.map((card) => [card.element, card]));
  return [...byProfile.values()].flatMap((card) => {
    const row = rowAt(card, warn);
    const title = byProfile.size > 1 ? row.name : name;
    return readOperative({ name: title, stats: row.stats, weapons, abilities, keywords }, context.warn);
  });
}

function nameUnreached(roots: Element[], { links, warn }: Context): void {
  const absent = absentFrom(roots, links);
  if (absent.length > 0) warn(`needs catalogues that were not imported with it: ${absent.join(', ')}`);
  if (links.unreached.size > 0)
    warn(`could not reach ${[...links.unreached].join(', ')}; open the whole folder, with its .gst, to include them`);
}

export function readTeam(catalogue: Catalogue, context: Context): Team {
  const { root } = catalogue;
  const roots = rootsOf(catalogue, context.links);
  const tops = roots.map((element) => contentsOf({ element }, context.links));
  // A library offers its models to other catalogues, and links to none of them itself.
  const offered = root.attributes.library === 'true' ? itemsOf(root, 'sharedSelectionEntries').filter(isModel) : [];
  const models: Place[] = [...tops.flatMap((top) => top.models), ...offered.map((element) => ({ element }))];
  const read = new Set<Element>();
  const operatives: Operative[] = [];
  const found: Card[] = roots.flatMap((element) => rulesOf(element, context.links));
  for (const model of models) {
    const key = model.link ?? model.element;
    if (read.has(key)) continue;
    read.add(key);
    const contents = contentsOf(model, context.links);
    models.push(...contents.models);
    operatives.push(...operativesOf(model, contents.profiles, context));
    found.push(...profileCards(contents.profiles, nameOf(model.element).slice(0, 200)));
  }
  const equipment = tops.flatMap(({ profiles }) => weaponsOf(profiles, context));
  nameUnreached(roots, context);
  if (operatives.length === 0) throw new InputError('holds no operative with stats');
  const cards = gatherCards([...found, ...tops.flatMap(({ profiles }) => profileCards(profiles))]);
  const [name, id] = [nameOf(root), root.attributes.id];
  const pack = packOfCatalogue(id, name);
  readAntiPsyker(operatives, cards, pack);
  const team: Team = {
    name,
    game: 'kill-team',
    operatives,
    equipment,
    cards,
    catalogue: id,
    ...(pack && { packId: pack.id }),
  };
  return finishTeam(team, context.warn);
}
