import { distinct } from '../../../import/names';
import { killTeamRules } from '../rules';
import { unique } from '../../../base/lists';
import { check, nameSchema } from '../../../base/check';
import { readRuleText } from '../../../model/rule-text';
import { teamSchema, type Operative, type Team, type Weapon } from '../roster/team';
import { orSkip, type Warn } from '../../../import/source';
import { readDamage, readStat } from '../../../import/stats';
import { splitMark, weaponType, type KnownTypes } from './weapon-type';

/** A datacard's row as typed, with its stats under their upper-case column names. */
export interface Row {
  name: string;
  stats: Record<string, string | undefined>;
}

export interface Card extends Row {
  weapons: Weapon[];
  abilities: string[];
  keywords: string[];
}

const operativeSchema = teamSchema.shape.operatives.element;
const weaponSchema = operativeSchema.shape.weapons.element;
/** The lengths that the roster's schema allows. */
const MOST = { operatives: 1000, weapons: 100, abilities: 100 };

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
export function readOperative({ name, stats, weapons, abilities, keywords }: Card, warn: Warn): Operative[] {
  return orSkip(name || 'an operative', warn, () => {
    // A leading star is the footnote mark of a weapon rule.
    const names = abilities.map((ability) => ability.replace(/^[*\s]+/, ''));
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
      ...(keywords.some((keyword) => /^psyker$/i.test(keyword)) && { switches: { psyker: true } }),
      ...(sound.length > 0 && { abilities: capped(sound, MOST.abilities, `abilities of ${name}`, warn) }),
    };
    return check(operativeSchema, operative, 'the operative');
  });
}

/** Removes repeats, checks the whole, and names the rules that the odds leave out. */
export function finishTeam({ operatives, equipment = [], ...rest }: Team, warn: Warn): Team {
  const whole = {
    ...rest,
    operatives: capped(distinct(operatives), MOST.operatives, 'operatives', warn),
    ...(equipment.length > 0 && { equipment: capped(distinct(equipment), MOST.weapons, 'equipment weapons', warn) }),
  };
  const team = check(teamSchema, whole, 'the team');
  nameUnmodelled(team, warn);
  return team;
}

export function nameUnmodelled(team: Team, warn: Warn): void {
  const weapons = [...team.operatives.flatMap(({ weapons }) => weapons), ...(team.equipment ?? [])];
  for (const rule of unique(weapons.flatMap(({ unmodelled }) => unmodelled))) {
    const names = weapons.filter(({ unmodelled }) => unmodelled.includes(rule)).map(({ name }) => name);
    warn(`"${rule}" is not modelled (${unique(names).join(', ')})`);
  }
}
