import { distinct } from '../../../import/names';
import { killTeamRules } from '../rules';
import { unique } from '../../../base/lists';
import { check, nameSchema } from '../../../base/check';
import { readRuleText } from '../../../model/rule-text';
import { teamSchema, type Card, type Operative, type Team, type Weapon } from '../roster/team';
import { entriesFor, nameKey } from '../teams/match';
import { fullPackOf } from '../teams/packs';
import type { Pack } from '../teams/schema';
import { cardName } from './cards';
import { orSkip, tidy, type Warn } from '../../../import/source';
import { readDamage, readStat } from '../../../import/stats';
import { splitMark, weaponType, type KnownTypes } from './weapon-type';

/** A datacard's row as typed, with its stats under their upper-case column names. */
export interface Row {
  name: string;
  stats: Record<string, string | undefined>;
}

export interface Datacard extends Row {
  weapons: Weapon[];
  abilities: string[];
  keywords: string[];
}

const operativeSchema = teamSchema.shape.operatives.element;
const weaponSchema = operativeSchema.shape.weapons.element;
/** The lengths that the roster's schema allows. */
const MOST = { operatives: 1000, weapons: 100, abilities: 100, keywords: 100 };

function capped<T>(items: T[], most: number, what: string, warn: Warn): T[] {
  if (items.length > most) warn(`skipped ${items.length - most} ${what} past the limit of ${most}`);
  return items.slice(0, most);
}

/** The row's weapon, or none and a warning. */
export function readWeapon({ name: typed, stats }: Row, known: KnownTypes, warn: Warn): Weapon[] {
  const { name } = splitMark(typed);
  return orSkip(name || 'a weapon', warn, () => {
    const { rules, unmodelled } = readRuleText(killTeamRules, stats.WR ?? '');
    const type = weaponType(typed, rules, known);
    const numbers = {
      attacks: readStat('ATK', stats.ATK),
      hit: readStat('HIT', stats.HIT),
      damage: readDamage('DMG', stats.DMG),
    };
    const weapon = check(weaponSchema, { name, type: type ?? 'melee', ...numbers, rules, unmodelled }, 'the weapon');
    if (!type) warn(`nothing shows whether ${name} is ranged or melee; guessed melee`);
    return weapon;
  });
}

/** The card's operative, or none and a warning. */
export function readOperative({ name, stats, weapons, abilities, keywords }: Datacard, warn: Warn): Operative[] {
  return orSkip(name || 'an operative', warn, () => {
    const names = abilities.map(cardName);
    const words = unique(keywords.map((keyword) => tidy(keyword).toUpperCase().slice(0, 200))).filter(Boolean);
    const sound = unique(names).flatMap((ability) =>
      orSkip(`an ability of ${name}`, warn, () => check(nameSchema, ability, 'its name')),
    );
    const operative = {
      name,
      count: 1,
      save: readStat('Save', stats.SAVE),
      wounds: readStat('Wounds', stats.WOUNDS),
      ...(stats.APL && { apl: readStat('APL', stats.APL) }),
      weapons: capped(distinct(weapons), MOST.weapons, `weapons of ${name}`, warn),
      ...(words.includes('PSYKER') && { switches: { psyker: true } }),
      ...(words.length > 0 && { keywords: capped(words, MOST.keywords, `keywords of ${name}`, warn) }),
      ...(sound.length > 0 && { abilities: capped(sound, MOST.abilities, `abilities of ${name}`, warn) }),
    };
    return check(operativeSchema, operative, 'the operative');
  });
}

/** Two teams print different rules under this one name. The card's wording tells which it is, or else the pack does. */
export function readAntiPsyker(operatives: Operative[], cards: Card[], pack?: Pack): void {
  const wording = cards.find(({ name }) => nameKey(name) === 'antipsyker')?.text;
  const isLethalOnly = wording
    ? !/dmg|damage/i.test(wording)
    : pack?.entries.some(({ rule }) => rule === 'antiPsykerLethal');
  if (!isLethalOnly) return;
  for (const weapon of operatives.flatMap(({ weapons }) => weapons)) {
    const { antiPsyker, ...others } = weapon.rules;
    if (antiPsyker) weapon.rules = { ...others, antiPsykerLethal: true };
  }
}

/** Removes repeats, checks the whole, and names the rules that the odds leave out. */
export function finishTeam({ operatives, equipment = [], cards = [], ...rest }: Team, warn: Warn): Team {
  const whole = {
    ...rest,
    operatives: capped(distinct(operatives), MOST.operatives, 'operatives', warn),
    ...(equipment.length > 0 && { equipment: capped(distinct(equipment), MOST.weapons, 'equipment weapons', warn) }),
    ...(cards.length > 0 && { cards }),
  };
  const team = check(teamSchema, whole, 'the team');
  nameUnmodelled(team, warn);
  return team;
}

export function nameUnmodelled(team: Team, warn: Warn): void {
  const weapons = [...team.operatives.flatMap(({ weapons }) => weapons), ...(team.equipment ?? [])];
  const pack = fullPackOf(team);
  for (const rule of unique(weapons.flatMap(({ unmodelled }) => unmodelled))) {
    if (pack && entriesFor(pack, rule).length) continue;
    const names = weapons.filter(({ unmodelled }) => unmodelled.includes(rule)).map(({ name }) => name);
    warn(`"${rule}" is not modelled (${unique(names).join(', ')})`);
  }
}
