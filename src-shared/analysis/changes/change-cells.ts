import type { Change } from '../../model/merge';
import { showValue } from '../../model/values';
import { capital } from '../../base/words';
import { GAMES } from '../../games/any-game';

const LABELS: Record<string, string> = { apl: 'APL', ap: 'AP', modeOf: 'Mode of', unmodelled: 'Rules not modelled' };
const ROLLS = ['hit', 'save', 'skill', 'invulnerable'];

export const statName = (key: string): string => LABELS[key] ?? capital(key);

export function showStat(key: string, value: unknown): string {
  if (Array.isArray(value)) return value.join(key === 'damage' ? '/' : ', ') || 'none';
  if (value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return ROLLS.includes(key) ? `${value}+` : String(value);
}

/** A change as a row: what, which stat, before, after, and the user's own value if that stands. */
export function changeCells({ names, field, from, to, kept }: Change): string[] {
  const place = names.join(': ');
  if (!field.length) return [place, to ? 'Added' : 'Removed', '', '', kept ? 'kept' : ''];
  const key = field.at(-1)!;
  // The workings of an effect have no notation of their own.
  if ([from, to].flat().some((value) => typeof value === 'object'))
    return [place, 'Changed', '', '', kept ? 'kept' : ''];
  const rule = field[0] === 'rules' ? GAMES.map(({ rules }) => rules?.byKey.get(key)).find(Boolean) : undefined;
  // Anti holds a roll for each keyword.
  const anti = field[1] === 'anti' ? `Anti-${key}` : undefined;
  const text = (value: unknown): string => (rule ? showValue(rule.value, value) : showStat(anti ? 'hit' : key, value));
  return [place, anti ?? rule?.name ?? statName(key), text(from), text(to), kept ? `kept ${text(kept.value)}` : ''];
}
