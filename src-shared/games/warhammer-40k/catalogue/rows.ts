import { itemsOf, nameOf, type Element } from '../../../import/catalogue';
import { follow, lineage, listed, type Links, type Place } from '../../../import/catalogue-links';
import { changed } from '../library/changes';
import type { Change, Row } from '../library/datasheet';
import { modifiersOf, type Modifier, type Setting } from './conditions';
import { isNeverShown } from './expand';
import { nameAt, startsHidden, type Node } from './nodes';

export interface Context extends Setting {
  links: Links;
  /** The game system's elements. The text of its core rules is not kept. */
  core?: ReadonlyMap<string, Element>;
}

/** A profile or a rule, with the name of each column by its type's id. */
export interface Card {
  row: Row;
  columns: Map<string, string>;
}

export function changeOf({ attributes, when, repeat }: Modifier, field: string = attributes.field ?? ''): Change {
  const { type = '', value = '', join, arg } = attributes;
  return {
    field,
    type,
    value,
    ...(join !== undefined && { join }),
    ...(arg && { arg }),
    ...(when && { when }),
    ...(repeat && { repeat }),
  };
}

/** A field with its changes worked in, up to the first that hangs on the unit's choices. */
export function settle(field: string, base: string, changes: Change[]): { text: string; rest: Change[] } {
  const rest = changes.filter((change) => change.field === field);
  let text = base;
  while (rest.length > 0 && !rest[0].when && !rest[0].repeat) text = changed(text, rest.shift()!);
  return { text, rest };
}

/** Adds a modifier to a card, if it is for the card's name, one of its columns, or whether it shows. */
export function modify({ row, columns }: Card, modifier: Modifier): void {
  const { field } = modifier.attributes;
  const column = field === 'name' || field === 'hidden' ? field : columns.get(field);
  if (column) (row.changes ??= []).push(changeOf(modifier, column));
}

/** A card's row, once it has all its modifiers. */
export function rowOf({ row: { name, type, stats, hidden = false, changes = [] } }: Card): Row {
  const left: Change[] = [];
  const value = (field: string, base: string): string => {
    const { text, rest } = settle(field, base, changes);
    left.push(...rest);
    return text;
  };
  return {
    name: value('name', name),
    type,
    stats: Object.fromEntries(Object.entries(stats).map(([column, text]) => [column, value(column, text)])),
    ...(value('hidden', String(hidden)) === 'true' && { hidden: true }),
    ...(left.length > 0 && { changes: left }),
  };
}

function cardAt(place: Place, node: Node, context: Context): Card {
  const { name: tag, attributes } = place.element;
  const cells = itemsOf(place.element, 'characteristics');
  const stats = Object.fromEntries(cells.map((cell) => [nameOf(cell).toUpperCase(), cell.text.trim()]));
  if (attributes.description && !context.core?.has(attributes.id)) stats.DESCRIPTION = attributes.description.trim();
  const card: Card = {
    row: {
      name: nameAt(place),
      type: tag === 'profile' ? (attributes.typeName ?? '') : 'Rule',
      stats,
      hidden: startsHidden(place),
    },
    columns: new Map(cells.map((cell) => [cell.attributes.typeId, nameOf(cell).toUpperCase()])),
  };
  // A group of profiles that is hidden hides them all.
  const groups = lineage(place).filter(({ element }) => element.name === 'infoGroup');
  for (const each of [place, ...groups]) {
    const wanted = (field: string): boolean => each === place || field === 'hidden';
    const items = listed(each, 'modifiers', 'modifierGroups');
    for (const modifier of modifiersOf(items, node, context, wanted)) modify(card, modifier);
  }
  return card;
}

/** A node's profiles and rules. `lost` hears the name of each profile that is in a file which is not open. */
export function cardsOf(node: Node, context: Context, lost: (name: string) => void): Card[] {
  const cards: Card[] = [];
  const holders = [node.place];
  for (const holder of holders) {
    for (const item of listed(holder, 'profiles', 'rules', 'infoGroups', 'infoLinks')) {
      const place = follow(item, holder, context.links);
      const { name, attributes } = place.element;
      if (isNeverShown(node, context, place) || holders.some(({ element }) => element === place.element)) continue;
      if (name === 'infoGroup') holders.push(place);
      else if (name === 'infoLink' && attributes.type !== 'rule') lost(nameAt(place));
      else cards.push(cardAt(place, node, context));
    }
  }
  // The rules on a weapon only explain its keywords.
  const isWeapon = node.kind === 'upgrade' && cards.some(({ row }) => 'AP' in row.stats);
  return isWeapon && !cards.some(({ row }) => row.type === 'Unit')
    ? cards.filter(({ row }) => row.type !== 'Rule')
    : cards;
}
