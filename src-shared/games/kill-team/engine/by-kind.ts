import type { NamedClause } from '../effects/clauses';
import type { Clause, Edit } from '../effects/edits';

/** What resolving reads of a clause, with the bit that using it spends, or 0. */
export interface PricedClause<E extends Edit = Edit> extends Pick<
  NamedClause,
  'name' | 'key' | 'optional' | 'uses' | 'shares' | 'banked'
> {
  edit: E;
  spends: number;
}

export type ByKind = { [E in Edit as E['kind']]: PricedClause<E>[] };

/** Sorts clauses by their kind of edit, and keeps their order within each. */
export function byKind(clauses: NamedClause[], priceOf: (clause: Clause) => number): ByKind {
  const sorted: ByKind = {
    rule: [],
    stat: [],
    reroll: [],
    face: [],
    dice: [],
    'enemy-dice': [],
    damage: [],
    inflict: [],
    survive: [],
    move: [],
  };
  for (const clause of clauses) {
    const { edit, name, key, optional, uses, shares, banked } = clause;
    const alike: PricedClause[] = sorted[edit.kind];
    alike.push({ edit, name, key, optional, uses, shares, banked, spends: priceOf(clause) });
  }
  return sorted;
}
