import { getAt } from '../../../base/paths';
import type { Modifier, Picks } from './schema';

/** What its toggle says. One ability can be several modifiers, and those with one label go on and off together. */
export const labelOf = ({ name, switch: needs }: Modifier): string => (needs ? `${name} (${needs})` : name);

/** Its key in `picks`. It has no dot, so it can end a field's path. */
export const idOf = (modifier: Modifier): string =>
  labelOf(modifier)
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}+]+/gu)
    ?.join('-') ?? 'modifier';

export const isOn = (modifier: Modifier, picks?: Picks): boolean =>
  (picks && (getAt(picks, [modifier.side, idOf(modifier)]) as boolean | undefined)) ?? !modifier.switch;

/** The picks that name one of these modifiers, if any do. */
export function picksAmong(modifiers: Modifier[], picks?: Picks): Picks | undefined {
  let kept: Picks | undefined;
  for (const modifier of modifiers) {
    const [{ side }, id] = [modifier, idOf(modifier)];
    const on = getAt(picks, [side, id]) as boolean | undefined;
    if (on !== undefined) kept = { ...kept, [side]: { ...kept?.[side], [id]: on } };
  }
  return kept;
}
