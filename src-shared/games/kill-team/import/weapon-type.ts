import type { Rules } from '../../../model/registry';
import type { Weapon } from '../roster/team';
import { tidy } from '../../../import/source';

type WeaponType = Weapon['type'];

/** The type that each name is marked with, or undefined where its marks disagree. */
export type KnownTypes = ReadonlyMap<string, WeaponType | undefined>;

const MARK = /^([\u2316\u2694])[\ufe0e\ufe0f]?/;
const RANGED_RULES = ['blast', 'torrent', 'heavy', 'silent', 'seek', 'saturate', 'piercing', 'piercingCrits', 'hot'];
const MELEE_RULES = ['brutal', 'shock'];
const MELEE_WORDS =
  /(blade|sword|knife|knive|dagger|axe|fist|claw|talon|butt|bayonet|maul|mace|hammer|club|baton|staff|stave|bash)s?\b/i;
const RANGED_WORDS = /(gun|pistol|rifle|carbine|cannon|launcher|flamer|bolt|bolter|blaster|grenade|bow|revolver)s?\b/i;

/** A name as typed, split into the mark that leads it and the rest. */
export function splitMark(typed: string): { name: string; mark: WeaponType | undefined } {
  const text = tidy(typed);
  const symbol = MARK.exec(text)?.[1];
  return { name: text.replace(MARK, '').trim(), mark: symbol ? (symbol === '\u2316' ? 'ranged' : 'melee') : undefined };
}

export function knownTypes(typedNames: string[]): KnownTypes {
  const known = new Map<string, WeaponType | undefined>();
  for (const { name, mark } of typedNames.map(splitMark)) {
    const key = name.toLowerCase();
    if (mark) known.set(key, known.has(key) && known.get(key) !== mark ? undefined : mark);
  }
  return known;
}

/** By the firmest evidence there is, or undefined when there is none. */
export function weaponType(typedName: string, rules: Rules, known: KnownTypes): WeaponType | undefined {
  const { name, mark } = splitMark(typedName);
  // These two outrank the mark, which is sometimes the wrong one.
  const stated = /\((ranged|melee)\)/i.exec(name);
  if (stated) return stated[1].toLowerCase() as WeaponType;
  if (rules.range) return 'ranged';
  if (mark) return mark;
  if (RANGED_RULES.some((key) => rules[key])) return 'ranged';
  if (MELEE_RULES.some((key) => rules[key])) return 'melee';
  // Melee words first, for the sake of "Gun butt".
  const worded = MELEE_WORDS.test(name) ? 'melee' : RANGED_WORDS.test(name) ? 'ranged' : undefined;
  return known.get(name.toLowerCase()) ?? worded;
}
