// Team rules as plain effects, and their limits from round to round.

const switchesIn = (condition, wanted = true): string[] => {
  if (!condition) return [];
  if (condition.not) return switchesIn(condition.not, !wanted);
  if (condition.all || condition.any)
    return (condition.all ?? condition.any).flatMap((part) => switchesIn(part, wanted));
  const name = condition.switch ?? (condition.fact === 'switch' && condition.name);
  return name && wanted && condition.of !== 'enemy' ? [name] : [];
};

const isBought = ({ kind, cp }) => kind === 'ploy' || kind === 'equipment' || cp > 0;
const isFree = (rule) => !isBought(rule) && !rule.group && (rule.limit?.per ?? 'activation') === 'activation';

/** An operative in a round of a scenario. `spent` has an entry's id once for each earlier round in which it counted. */
export function inRound(who, spent: string[], { bare = false, rounds = 1 }) {
  if (bare || !who.teamRules) return who;
  const on = who.teamRules.filter((rule) => who.picks?.[rule.id] ?? isFree(rule));
  const places = on.filter(isBought).flatMap(({ clauses = [] }) => clauses.flatMap((c) => switchesIn(c.condition)));
  const effects = on
    .filter(({ id, limit }) => !limit || spent.filter((other) => other === id).length < limit.uses)
    .flatMap(({ id, limit, exclusive, clauses = [] }) =>
      clauses.map((clause) => ({ ...clause, limit: rounds > 1 && limit && id, shares: exclusive && id })),
    );
  return {
    ...who,
    effects: [...(who.effects ?? []), ...effects],
    switches: { ...Object.fromEntries(places.map((name) => [name, true])), ...who.switches },
    picks: Object.fromEntries(on.map(({ id }) => [id, true])),
  };
}

/** The limited entries that count in this round, with some more. An edit with no limit has no id. */
export const counting = (spent: string[], ...ids: (string | undefined)[]): string[] =>
  [...new Set([...spent, ...ids.filter(Boolean)])].sort();

/** Whether a limited clause counts only in a round where it is used. */
export function countsWhenUsed({ edit }): boolean {
  if (edit.kind === 'reroll') return edit.right !== 'deny' && edit.right !== 'force';
  if (edit.kind === 'move') return edit.move !== 'brutal' && edit.move !== 'resolve-first';
  return ['dice', 'damage', 'survive'].includes(edit.kind) || edit.op === 'downgrade';
}
