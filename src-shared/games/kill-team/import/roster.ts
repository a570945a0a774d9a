import { InputError } from '../../../base/errors';
import type { Card, Operative, Team, Weapon } from '../roster/team';
import { packOfCatalogue } from '../teams/packs';
import { gatherCards, isCoreRule, kindOfProfile } from './cards';
import { finishTeam, readAntiPsyker, readOperative, readWeapon } from './rows';
import { categoriesOf, descend, numberOf, profilesOf, type Branch, type Profile } from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { knownTypes, type KnownTypes } from './weapon-type';

const isModel = (selection: Branch): boolean => selection.get('type') === 'model';

const ofType = (profiles: Profile[], ...types: string[]): Profile[] =>
  profiles.filter(({ type }) => types.includes(type));

/** The upgrades among some selections and under them, short of any model. */
function upgradesIn(selections: Branch[]): Branch[] {
  return descend(selections, 'selections', (each) => !isModel(each)).filter((each) => !isModel(each));
}

function weaponsOf(profiles: Profile[], known: KnownTypes, warn: Warn): Weapon[] {
  return ofType(profiles, 'Weapons').flatMap((profile) => readWeapon(profile, known, warn));
}

function operativeOf(model: Branch, known: KnownTypes, warn: Warn): Operative[] {
  const name = model.get('name');
  const profiles = [model, ...upgradesIn(model.items('selections'))].flatMap(profilesOf);
  // The key to the datacards' symbols is an Operative profile too, with no digit in it.
  const cards = ofType(profiles, 'Operative').filter(({ stats }) => /\d/.test(Object.values(stats).join()));
  if (cards.length === 0) warn(`skipped ${name}: it has no Operative profile with stats`);
  if (cards.length > 1) warn(`${name} has ${cards.length} Operative profiles; read the first, ${cards[0].name}`);
  const weapons = weaponsOf(profiles, known, (message) => warn(`${name}: ${message}`));
  const abilities = ofType(profiles, 'Abilities', 'Unique Actions').map((ability) => ability.name);
  return cards
    .slice(0, 1)
    .flatMap(({ stats }) => readOperative({ name, stats, weapons, abilities, keywords: categoriesOf(model) }, warn))
    .map((operative) => ({ ...operative, count: numberOf(model) }));
}

/** Identical operatives become one with a count, in whatever order their weapons were chosen. */
function counted(operatives: Operative[]): Operative[] {
  const kept = new Map<string, Operative>();
  for (const operative of operatives) {
    const weapons = operative.weapons.map((weapon) => JSON.stringify(weapon)).sort();
    const key = JSON.stringify({
      ...operative,
      count: 0,
      keywords: undefined,
      weapons,
      abilities: operative.abilities?.toSorted(),
    });
    const twin = kept.get(key);
    if (twin) twin.count += operative.count;
    else kept.set(key, operative);
  }
  return [...kept.values()];
}

function ruleCards(holder: Branch, kind: Card['kind']): Card[] {
  return holder
    .items('rules')
    .map((rule) => ({ name: rule.get('name'), kind, text: rule.child('description') }))
    .filter(({ name }) => !isCoreRule(name));
}

function cardsOf(selections: Branch[], holder?: string): Card[] {
  const profiles = selections.flatMap(profilesOf).flatMap(({ name, type, stats }) => {
    const kind = kindOfProfile(type);
    return kind ? { name, kind, text: Object.values(stats).join('\n'), ...(holder && { of: [holder] }) } : [];
  });
  return [...profiles, ...selections.flatMap((selection) => ruleCards(selection, 'weapon'))];
}

export function readKillTeamRoster(name: string, selections: Branch[], warn: Warn, forces: Branch[]): Team {
  const all = descend(selections, 'selections');
  const known = knownTypes(ofType(all.flatMap(profilesOf), 'Weapons').map((weapon) => weapon.name));
  const notes: string[] = [];
  const models = all.filter((each) => isModel(each) && numberOf(each) !== 0);
  const operatives = counted(models.flatMap((model) => operativeOf(model, known, (note) => void notes.push(note))));
  if (operatives.length === 0) throw new InputError(`holds no operative with stats${notes[0] ? ` (${notes[0]})` : ''}`);
  for (const note of notes) warn(note);
  const equipment = weaponsOf(upgradesIn(selections).flatMap(profilesOf), known, warn);
  const cards = gatherCards([
    ...forces.flatMap((force) => ruleCards(force, 'faction')),
    ...models.flatMap((model) =>
      cardsOf([model, ...upgradesIn(model.items('selections'))], model.get('name').slice(0, 200)),
    ),
    ...cardsOf(upgradesIn(selections)),
  ]);
  const [pack] = forces.flatMap((force) => packOfCatalogue(force.get('catalogueId'), force.get('catalogueName')) ?? []);
  readAntiPsyker(operatives, cards, pack);
  return finishTeam({ name, game: 'kill-team', operatives, equipment, cards, ...(pack && { packId: pack.id }) }, warn);
}
