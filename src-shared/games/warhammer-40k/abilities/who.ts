// The phrases that name models and their weapons.
import type { KeywordTest } from '../keywords';
import type { WeaponTest } from '../modifiers/schema';
import { isWeaponRule, warhammerRules } from '../rules';
import type { Context, Reach, Who } from './context';
import { keywordsOf, KEYWORDS, whole } from './facts';
import { KEYWORD } from './tidy';

export const MODEL: Who = { covers: 'bearer', models: 'one', facts: [] };
export const UNIT: Who = { covers: 'unit', facts: [] };
export const ARMY: Who = { covers: 'army', facts: [] };

/** A name has none of the small words that would make it a clause. */
const isName = (text: string): boolean =>
  /^[\p{L}' -]+$/u.test(text) &&
  !/\b(?:a|an|that|this|those|these|its|their|with|in|by|or|one|each|all|any|other|another|enemy|friendly|if|is|are|has|have|to|for|from|not|non|until|while|add|select|can|such|same|selected|units?|models?)\b/i.test(
    text,
  );

const KINDS = new RegExp(`^((?:${KEYWORD} )*)(.*?)((?: ${KEYWORD})*)$`, 'i');

/** "Khorne Legiones Daemonica Infantry" is three keywords. */
export function readUnits(text = '', excluded?: string): KeywordTest | false | undefined {
  const none = excluded && { none: keywordsOf(excluded) };
  if (!text) return none || undefined;
  if (whole(KEYWORDS).test(text)) return { any: keywordsOf(text), ...none };
  if (!isName(text) || / and /i.test(text)) return false;
  const [, before, name, after] = KINDS.exec(text.toUpperCase())!;
  const kinds = (words: string): string[] => words.match(new RegExp(KEYWORD, 'gi')) ?? [];
  return { all: [...kinds(before), name, ...kinds(after)], ...none };
}

const FRIENDLY = whole(
  `(?:an? |one )?(?:other )?(friendly )?(?:(.+?) )??(?:unit|model)s?(?: \\(excluding (${KEYWORDS})(?: units| models)?\\))?( from your army)?`,
);

/** "A friendly Orks Infantry unit". */
export function readFriendly(text: string, mustSaySo = true): Who | undefined {
  const [found, friendly, kind, excluded, yours] = FRIENDLY.exec(text) ?? [];
  const units = found !== undefined && readUnits(kind, excluded);
  if (units === false || (mustSaySo && !friendly && !yours)) return undefined;
  return { ...ARMY, ...(units && { units }) };
}

export function readWho(phrase: string, context: Context): Who | undefined {
  const text = phrase.replace(/^(?:all |an? )?models? in /i, '');
  if (/^(?:this model|the bearer)$/i.test(text)) return MODEL;
  if (/^(?:this|this model's|the bearer's) unit$/i.test(text)) return UNIT;
  if (/^it$/i.test(text)) return context.it;
  if (/^that enemy unit$/i.test(text)) return context.enemy;
  const [named, kind] = /^that (?:(.+) )?(?:unit|model)$/i.exec(text) ?? [];
  if (named) {
    // "That Character model" in a led unit is not the unit.
    const isPart = context.that?.covers === 'unit' && (kind || /model$/i.test(text));
    return isPart || (kind && !isName(kind)) ? undefined : context.that;
  }
  const [, some] = /^(?:an? )?(.+) models? in this unit$/i.exec(text) ?? /^this unit's (.+) model$/i.exec(text) ?? [];
  if (some)
    return isName(some) && !whole(KEYWORDS).test(some)
      ? { covers: 'bearer', models: [some.toLowerCase()], facts: [] }
      : undefined;
  const [, fact] = /^a friendly model that (disembarked from this model this turn)$/i.exec(text) ?? [];
  return fact ? { ...ARMY, facts: [{ words: `the attacker ${fact}` }] } : readFriendly(text);
}

const WEAPON_RULES = new Map(
  warhammerRules.list.filter(({ key }) => isWeaponRule(key)).map(({ name, key }) => [name.toLowerCase(), key]),
);

/** "Melee weapons", "Psychic weapons", "twin lascannon". */
export function readWeaponKind(phrase: string): WeaponTest | undefined {
  const text = phrase.toLowerCase().replace(/^(?:all|the|an?|its) /, '');
  const [found, kind] = /^(?:\[?(.+?)\]? )?(?:weapon|attack)s?$/.exec(text) ?? [];
  if (found && (!kind || kind === 'ranged and melee')) return {};
  if (kind === 'melee' || kind === 'ranged') return { type: kind };
  if (WEAPON_RULES.has(kind)) return { rule: WEAPON_RULES.get(kind) };
  if (!isName(text) || /\b(?:melee|ranged|attacks?|characteristic|profile)\b/.test(text)) return undefined;
  // Only the datasheet knows whether "weapon" or "and" is part of the name.
  const parts = text.includes(' and ') ? text.split(/ and (?:the )?/) : [];
  return { named: [text, ...(kind ? [kind] : []), ...parts] };
}

/** "Melee weapons equipped by models in that unit", "this model's axe", "those weapons". */
export function readWeapons(text: string, context: Context): Reach | undefined {
  if (/^(?:those weapons|that weapon)$/i.test(text)) return context.weapons;
  const { kind, owner } =
    [
      /^(?<kind>.+?) (?:equipped by|in) (?<owner>.+)$/i,
      /^(?<owner>(?:th(?:is|at) (?:model|unit)|the bearer)(?:'s unit)?)'s (?<kind>.+)$/i,
      /^(?<owner>it)s (?<kind>.+)$/i,
      /^(?<kind>.+) (?<owner>it) is equipped with$/i,
    ]
      .map((shape) => shape.exec(text)?.groups)
      .find(Boolean) ?? {};
  if (!kind) return undefined;
  const [who, weapons] = [readWho(owner, context), readWeaponKind(kind)];
  return who && weapons && { who, side: 'attack', weapons };
}
