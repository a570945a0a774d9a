import { nameSchema } from '../../../base/check';
import { unique } from '../../../base/lists';
import { tidy } from '../../../import/source';
import { CARD_LIMITS, type Card } from '../roster/team';
import { nameKey } from '../teams/match';

/** The core book's weapon rules, which files print beside a team's own. */
const CORE = new Set(
  `accurate balanced blast brutal ceaseless devastating heavy hot lethal limited piercing piercingcrits psychic punishing
   range relentless rending saturate seek seeklight severe shock silent stun torrent`.split(/\s+/),
);

export const isCoreRule = (name: string): boolean => CORE.has(nameKey(name.replace(/ (x|\d+)\W*$/i, '')));

/** A profile that is neither an operative's stats nor a weapon's is a card, of a kind that its type's name gives. */
export function kindOfProfile(type: string): Card['kind'] | undefined {
  if (type === 'Operative' || type === 'Weapons') return undefined;
  if (type === 'Equipment') return 'equipment';
  return type === 'Abilities' || type === 'Unique Actions' ? 'ability' : 'choice';
}

/** A leading star is the footnote mark of a weapon rule. */
export const cardName = (typed: string): string => tidy(typed.replace(/^[*\s]+/, ''));

/** Plain text, without the marks for bold and italics. */
const plainText = (text: string): string =>
  text
    .replace(/\*{2,}|\^\^/g, '')
    .split(/[\r\n]+/)
    .map(tidy)
    .filter(Boolean)
    .join('\n');

/** One card for each name and wording, with every operative that holds it. */
export function gatherCards(found: Card[]): Card[] {
  const cards = new Map<string, Card>();
  for (const each of found) {
    const [name, text] = [cardName(each.name), plainText(each.text).slice(0, CARD_LIMITS.text)];
    // A team's archetypes pick its tac ops, and are no rule.
    if (!text || name === 'Archetypes' || !nameSchema.safeParse(name).success) continue;
    const key = `${name}\n${text}`;
    const card = cards.get(key) ?? { ...each, name, text };
    cards.set(key, each.of ? { ...card, of: unique([...(card.of ?? []), ...each.of]) } : card);
  }
  return [...cards.values()].slice(0, CARD_LIMITS.cards);
}
