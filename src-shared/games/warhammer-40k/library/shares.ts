import { groupBy, range } from '../../../base/lists';
import type { Choices } from './datasheet';
import { countOf, membersOf, type Slot } from './options';

/**
 * The models of one kind, parted into those that carry the same: how many, and what each one has. Choices count
 * wargear for the whole unit, so it is dealt round the models as evenly as it goes.
 */
export function sharesOf(model: Slot, choices: Choices): { models: number; each: Choices }[] {
  const shares = range(1, countOf(model, choices)).map((): Choices => ({ [model.option.id]: 1 }));
  const deal = (holder: Slot, owners: Choices[]): void => {
    for (const child of holder.children) {
      let turn = 0;
      for (const slot of membersOf(child)) {
        const takers = range(1, countOf(slot, choices)).map(() => owners[turn++ % owners.length]);
        for (const share of takers) share[slot.option.id] = (share[slot.option.id] ?? 0) + 1;
        if (takers.length > 0) deal(slot, takers);
      }
    }
  };
  if (shares.length > 0) deal(model, shares);
  const alike = groupBy(shares, (share) => JSON.stringify(share));
  return [...alike.values()].map((same) => ({ models: same.length, each: same[0] }));
}
