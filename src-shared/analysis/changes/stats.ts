import { groupBy } from '../../base/lists';
import { gameOf } from '../../games/any-game';
import { rostersOf, type Roster } from '../../games/roster';
import type { RuleCard } from '../../model/game';
import { merge, type Change } from '../../model/merge';
import { printRules, type Rules } from '../../model/registry';
import { membersOf } from '../rosters/library';
import { changeCells, showStat, statName } from './change-cells';

export const statsAndCards = (roster: Roster): { stats: Roster; cards: RuleCard[] } =>
  rostersOf(roster).statsAndCards?.(roster) ?? { stats: roster, cards: [] };

const STATS = 'apl points models toughness save wounds attacks hit skill strength ap damage'.split(' ');

/** An operative, unit or weapon that came or went, in a line. */
function statLine(item: unknown, roster: Roster): string {
  if (!item) return '';
  const fields = item as Record<string, unknown> & {
    rules?: Rules;
    unmodelled?: string[];
    weapons?: { name: string }[];
  };
  const { rules } = gameOf(roster);
  return [
    ...STATS.flatMap((key) => (fields[key] === undefined ? [] : `${statName(key)} ${showStat(key, fields[key])}`)),
    rules && printRules(rules, fields.rules),
    ...(fields.unmodelled ?? []),
    ...(fields.weapons ?? []).map(({ name }) => name),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Who, which weapon, what, was and now. The same change to a weapon that several hold is one row. */
export function statRows(before: Roster, after: Roster): string[][] {
  const [was, now] = [before, after].map((roster) => statsAndCards(roster).stats);
  const { changes } = (rostersOf(after).merge ?? merge)(was, was, now);
  const members = new Set([was, now].flatMap(membersOf).map(({ name }) => name));
  function rowOf(change: Change): string[] {
    const { names, field, from, to } = change;
    const [who, ...parts] = members.has(names[0]) ? names : ['Whole roster', ...names];
    const [, what, ...values] = changeCells(change);
    const shown = field.length ? values.slice(0, 2) : [from, to].map((item) => statLine(item, after));
    return [who, parts.join(': '), what, ...shown];
  }
  const alike = groupBy(changes.map(rowOf), (row) => JSON.stringify(row[1] ? row.slice(1) : row));
  return [...alike.values()].map((rows) => [rows.map(([who]) => who).join(', '), ...rows[0].slice(1)]);
}
