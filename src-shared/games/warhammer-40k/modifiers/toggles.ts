// Modifiers as the toggles of a form.
import { groupBy } from '../../../base/lists';
import { getAt, setAt } from '../../../base/paths';
import type { Field } from '../../../model/field';
import { FLAG } from '../../../model/values';
import { idOf, labelOf } from './picks';
import { SIDES, type Modifier, type Picks, type Side } from './schema';
import { sentenceOf } from './words';

/** A scenario, or a matchup's switches. */
export interface Modified {
  modifiers?: Modifier[];
  picks?: Picks;
}

/** One side's modifiers, with those that go on and off together in one list. */
export const togglesOf = (modifiers: Modifier[] = [], side: Side): Modifier[][] => [
  ...groupBy(
    modifiers.filter((each) => each.side === side),
    idOf,
  ).values(),
];

export const pickPath = (modifier: Modifier): string => `picks.${modifier.side}.${idOf(modifier)}`;

export const wordsOf = (toggle: Modifier[]): string => [...new Set(toggle.map(sentenceOf))].join(' ');

export function pickField(toggle: Modifier[], heading = ''): Field {
  const [first] = toggle;
  return {
    path: pickPath(first),
    label: labelOf(first),
    spec: FLAG,
    fallback: !first.switch,
    common: true,
    help: [wordsOf(toggle), first.text && `From: “${first.text}”`].filter(Boolean).join(' '),
    uncaptioned: true,
    pick: { heading },
  };
}

/** Whether it can bear on an attack with weapons of these types. */
export const suits = ({ weapons }: Modifier, types: string[]): boolean =>
  !weapons?.type || types.includes(weapons.type);

/** With another list. The picks of those that have gone go too, so that one that comes back starts afresh. */
export function withModifiers<T extends Modified>(holder: T, modifiers: Modifier[]): T {
  const kept = new Set(modifiers.map(pickPath));
  const gone = (holder.modifiers ?? [])
    .map(pickPath)
    .filter((path) => !kept.has(path) && getAt(holder, path) !== undefined);
  const next = gone.reduce((rest, path) => setAt(rest, path, undefined), holder);
  const hasPicks = SIDES.some((side) => Object.keys(next.picks?.[side] ?? {}).length);
  return setAt(
    hasPicks ? next : setAt(next, 'picks', undefined),
    'modifiers',
    modifiers.length ? modifiers : undefined,
  );
}
