import { parseDice, printDice, type Dice } from '../../../dice/expression';
import { InputError } from '../../../base/errors';
import { check } from '../../../base/check';
import { readRuleText } from '../../../model/rule-text';
import { warhammerRules } from '../rules';
import { armySchema, type ArmyWeapon } from '../roster/army';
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
const MODE_MARK = /^➤\s*/;

/** By its columns, since some datasheets give their special attacks a profile type of their own. */
export const isWeapon = ({ stats }: Profile): boolean => ['A', 'S', 'AP', 'D'].every((column) => column in stats);

/** A star points to a footnote, which is prose. The printed value stands. */
export function unstarred(label: string, typed = '', warn: Warn): string {
  const text = typed.replace(/(?<=[\d+]) ?\*+$/, '');
  if (text !== typed) warn(`${label} is "${typed}"; read as ${text}, without its footnote`);
  return text;
}

function readDice(label: string, text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new InputError(`${label} is "${text}", not a number or dice such as 2D6+3`);
  return printDice(parsed);
}

function readMode({ name: typed, type, stats }: Profile, warn: Warn): ArmyWeapon[] {
  const name = typed.replace(MODE_MARK, '');
  const cell = (column: string): string => unstarred(`${name}: ${column}`, stats[column], warn);
  return orSkip(name || 'a weapon', warn, () => {
    const { rules, unmodelled } = readRuleText(warhammerRules, stats.KEYWORDS ?? '');
    const skill = 'WS' in stats ? 'WS' : 'BS';
    const weapon = {
      name,
      type: type === 'Melee Weapons' || skill === 'WS' ? 'melee' : 'ranged',
      attacks: readDice('A', cell('A')),
      ...(!(rules.torrent && !/\d/.test(stats[skill] ?? '')) && { skill: readStat(skill, cell(skill)) }),
      strength: readStat('S', cell('S')),
      ap: -readStat('AP', stats.AP === '-' ? '0' : cell('AP').replace(/^[-‐-―−]/, '')) || 0,
      damage: readDice('D', cell('D')),
      rules,
      ...(unmodelled.length > 0 && { unmodelled }),
    };
    return check(weaponSchema, weapon, 'the weapon');
  });
}

/** The weapons of one selection, which may hold several, each with modes or without. */
export function readArms(selection: string, profiles: Profile[], count: number, warn: Warn): Arm[] {
  const arms = new Map<string, Arm>();
  for (const profile of profiles.filter(isWeapon)) {
    for (const mode of readMode(profile, warn)) {
      // Older files leave out the mark, and only name their modes "Gun - mode".
      const name = /^(.+) [-–—] /.exec(mode.name)?.[1] ?? (MODE_MARK.test(profile.name) ? selection : mode.name);
      const optional = !/^(Ranged|Melee) Weapons$/.test(profile.type);
      if (optional) warn(`${mode.name} is listed under ${profile.type}, so it is stowed until you take it`);
      const key = `${mode.type} ${name}`;
      arms.set(key, { name, modes: [...(arms.get(key)?.modes ?? []), mode], count, optional });
    }
  }
  return [...arms.values()];
}
