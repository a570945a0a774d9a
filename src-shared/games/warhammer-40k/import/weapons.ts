import { parseDice, printDice, type Dice } from '../../../dice/expression';
import { InputError } from '../../../base/errors';
import { check } from '../../../base/check';
import { nameKey, splitMode } from '../library/names';
import { armySchema, type ArmyWeapon } from '../roster/army';
import { readWeaponText } from '../weapon-text';
import type { Profile } from '../../../import/selections';
import { orSkip, type Warn } from '../../../import/source';
import { readStat } from '../../../import/stats';

/** One weapon as it is carried: its modes, of which only one attacks, and how many there are. */
export interface Arm {
  name: string;
  modes: ArmyWeapon[];
  count: number;
  /** Left to the user to take. */
  optional?: boolean;
}

const weaponSchema = armySchema.shape.units.element.shape.weapons.element;
const MODE_MARK = /^[➤►▶]\s*/;
/** "1-2 Gun - wide" is the mode that a roll of 1 or 2 gives. */
const MODE_ROLL = /^[1-6]-[1-6] /;
const isRolled = (name: string): boolean => MODE_ROLL.test(name) && splitMode(name).mode !== '';
const NUMBERS = ['two', 'three', 'four', 'five', 'six'];
const COUNTED = new RegExp(`^(\\d+|${NUMBERS.join('|')}) ?[x×]? (.+)$`);

/** It belongs to models that the unit does not start with. */
export const isReference = (name: string): boolean => /\bref(\.|erence)? only\b/i.test(name);

/** How many of a weapon a label such as "2 Big guns and claw", "Two big guns" or "Big gun x2" gives. */
export function countIn(label: string, weapon: string): number {
  for (const part of label.toLowerCase().split(/, | and | & | w\/ ?| with /)) {
    const [, count, name] = COUNTED.exec(part.replace(/^(.+) \(?[x×] ?(\d+)\)?$/, '$2 $1')) ?? [];
    if (count && nameKey(name) === nameKey(weapon)) return Number(count) || NUMBERS.indexOf(count) + 2;
  }
  return 1;
}

/** By its columns, since some datasheets give their special attacks a profile type of their own. */
export const isWeapon = ({ stats }: Profile): boolean => ['A', 'S', 'AP', 'D'].every((column) => column in stats);

/** A star points to a footnote, which is prose. The printed value stands. */
export function unstarred(label: string, typed = '', warn: Warn): string {
  const text = typed.replace(/(?<=[\d+]) ?\*+$/, '');
  if (text !== typed) warn(`${label} is "${typed}"; read as ${text}, without its footnote`);
  return text;
}

export function readDice(label: string, text: string): Dice {
  const parsed = parseDice(text);
  if (!text) throw new InputError(`${label} is missing`);
  if (!parsed) throw new InputError(`${label} is "${text}", not a number or dice such as 2D6+3`);
  return printDice(parsed);
}

const isHunter = (text: string): boolean => /^hunter( ?[:(]|$)/i.test(text);

/** Throws an InputError if a stat cannot be read. */
export function readMode({ name: typed, type, stats }: Profile, warn: Warn): ArmyWeapon {
  const name = typed.replace(MODE_MARK, '');
  const cell = (column: string): string => unstarred(`${name}: ${column}`, stats[column], warn);
  const hunts = /\((hunter ?:[^)]*)\)/i.exec(name)?.[1];
  const { rules, unmodelled, targets, against } = readWeaponText([stats.KEYWORDS, hunts].join(','));
  if (isRolled(name)) unmodelled.push('A roll picks the mode');
  // Taken as an ordinary mode, it would be used against everything.
  const isUnaimed = !targets && [splitMode(name).mode, ...unmodelled].some(isHunter);
  if (isUnaimed) warn(`nothing shows what ${name} may target, so it is stowed until you take it`);
  const skill = 'WS' in stats ? 'WS' : 'BS';
  const weapon = {
    name,
    type: type === 'Melee Weapons' || skill === 'WS' ? 'melee' : 'ranged',
    attacks: readDice('A', cell('A')),
    ...(!(rules.torrent && !/\d/.test(stats[skill] ?? '')) && { skill: readStat(skill, cell(skill)) }),
    strength: readDice('S', cell('S').replace(/\+$/, '')),
    ap: -readStat('AP', stats.AP === '-' ? '0' : cell('AP').replace(/^[-‐-―−]/, '')) || 0,
    damage: readDice('D', cell('D')),
    rules,
    ...(targets && { targets }),
    ...(against && { against }),
    ...(isUnaimed && { stowed: true }),
    ...(unmodelled.length > 0 && { unmodelled }),
  };
  return check(weaponSchema, weapon, 'the weapon');
}

/** Older files leave out the mark, and only name their modes "Gun - mode" or "Gun (mode)". */
export function weaponOfMode(mode: string): string {
  const name = isRolled(mode) ? mode.replace(MODE_ROLL, '') : mode;
  return splitMode(name.replace(/(?<=\S) \(.*\)$/, '')).weapon;
}

/** The weapons of one selection, which may hold several, each with modes or without. */
export function readArms(selection: string, profiles: Profile[], count: number, warn: Warn): Arm[] {
  const arms = new Map<string, Arm>();
  for (const profile of profiles.filter(isWeapon)) {
    for (const mode of orSkip(profile.name.replace(MODE_MARK, '') || 'a weapon', warn, () => readMode(profile, warn))) {
      const stem = weaponOfMode(mode.name);
      const name = MODE_MARK.test(profile.name) && stem === mode.name ? selection : stem;
      const listed = isReference(mode.name) ? 'only for reference' : `under ${profile.type}`;
      const optional = isReference(mode.name) || !/^(Ranged|Melee) Weapons?$/i.test(profile.type);
      if (optional) warn(`${mode.name} is listed ${listed}, so it is stowed until you take it`);
      const key = `${mode.type} ${optional} ${name.toLowerCase()}`;
      arms.set(key, { name, modes: [...(arms.get(key)?.modes ?? []), mode], count, optional });
    }
  }
  return [...arms.values()];
}
