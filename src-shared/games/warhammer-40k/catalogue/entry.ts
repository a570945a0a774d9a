import { maxBy, sum, unique } from '../../../base/lists';
import { nameOf, type Element } from '../../../import/catalogue';
import { listed, type Links, type Place } from '../../../import/catalogue-links';
import { withKeywords } from '../library/changes';
import type { Change, Option } from '../library/datasheet';
import { nameKey } from '../library/names';
import { allOf, modifiersOf, perOf, reachOf, type Modifier } from './conditions';
import { limitsFromError, limitsOf } from './limits';
import { answersTo, attributeOf, downFrom, entryOf, heldBy, nameAt, startsHidden, upFrom, type Node } from './nodes';
import { cardsOf, changeOf, modify, rowOf, settle, type Card, type Context } from './rows';

/** What is gathered for a node, from its own modifiers and from those of others. */
interface Draft {
  cards: Card[];
  changes: Change[];
}

/** The id of the cost type "pts". */
const POINTS = '51b2-306e-1021-d207';

export function pointsAt(place: Place): number {
  const costs = listed(place, 'costs').filter(({ attributes }) => attributes.typeId === POINTS);
  return Number(costs.at(-1)?.attributes.value) || 0;
}

/** Empty for a hidden category, which is the catalogue's own bookkeeping. */
const keywordOf = (category: Element): string =>
  category.attributes.hidden === 'true' ? '' : nameOf(category).replace(/^Faction: ?/, '');

/** A modifier on one option that changes another applies only while its own is taken. */
function whileTaken(modifier: Modifier, from: Node, to: Node): Modifier {
  const source = entryOf(from);
  if (upFrom(to).includes(source)) return modifier;
  const shared = upFrom(source).find((node) => upFrom(to).includes(node))!;
  const taken = { of: [source.id], ...perOf(shared), is: 'greaterThan', value: 0 } as const;
  const when = allOf([{ ...taken, of: [...taken.of] }, modifier.when ?? true]);
  return typeof when === 'boolean' ? modifier : { ...modifier, when };
}

/** Hands each of a node's modifiers to the options or profiles that it changes. */
function handOut(node: Node, drafts: Map<Node, Draft>, context: Context): void {
  for (const modifier of modifiersOf(listed(node.place, 'modifiers', 'modifierGroups'), node, context)) {
    const { field, type, value, affects = '' } = modifier.attributes;
    if (field !== 'category' && !affects) {
      drafts.get(node)!.changes.push(changeOf(modifier, field === POINTS ? 'points' : field));
      continue;
    }
    const reach = reachOf(modifier, node);
    for (const target of reach.nodes) {
      const { cards, changes } = drafts.get(target)!;
      const bound = whileTaken(modifier, node, target);
      const category = field === 'category' && context.links.byId(value);
      if (category && (type === 'add' || type === 'remove'))
        changes.push({ ...changeOf(bound, 'keyword'), value: keywordOf(category) });
      else for (const card of cards) if (card.row.type === reach.type) modify(card, bound);
    }
  }
}

function keywordsOf({ place }: Node, links: Links, changes: Change[]): string[] {
  const categories = listed(place, 'categoryLinks').map((link) => links.target(link) ?? link);
  return withKeywords(categories.map(keywordOf), changes).filter(Boolean);
}

/** Without the fields that say nothing, which would double the stored size. */
function compact(option: Option): Option {
  const says = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
  const { id, name, kind } = option;
  return { id, name, kind, ...Object.fromEntries(Object.entries(option).filter(([, value]) => says(value))) };
}

/** Where the catalogue names none: the option that the group is named after, or else the fewest models. */
function defaultOf(group: Node): Node | undefined {
  const offered = heldBy(group, false);
  const id = attributeOf(group.place, 'defaultSelectionEntryId') ?? '';
  const title = nameKey(nameAt(group.place).replace(/^replace /i, ''));
  const sizeOf = ({ place }: Node): number => Number(/^(\d+) models$/i.exec(nameAt(place))?.[1]);
  return (
    offered.find((each) => answersTo(each, id)) ??
    offered.find(({ place }) => nameKey(nameAt(place)) === title) ??
    maxBy(offered.filter(sizeOf), (each) => -sizeOf(each))
  );
}

function optionOf(node: Node, drafts: Map<Node, Draft>, links: Links): Option {
  const { id, kind, place, children } = node;
  const { cards, changes } = drafts.get(node)!;
  const left: Change[] = [];
  const value = (field: string, base: string): string => {
    const { text, rest } = settle(field, base, changes);
    left.push(...rest);
    return text;
  };
  const limits = node.parent ? limitsOf(node, changes) : [];
  for (const error of changes.filter(({ field }) => field === 'error')) {
    const found = error.when ? limitsFromError(node, error.when) : [];
    if (found) limits.push(...found);
    else left.push({ ...error, value: error.value.replaceAll('{this}', nameAt(place)) });
  }
  const rows = cards.map(rowOf);
  const hasKeywords = kind === 'unit' || kind === 'model' || rows.some(({ type }) => type === 'Unit');
  const keywords = hasKeywords ? changes.filter(({ field }) => field === 'keyword') : [];
  left.push(...keywords.filter((change) => change.when && change.value));
  const options = children.map((child) => optionOf(child, drafts, links));
  const amounts = settle('defaultAmount', attributeOf(place, 'defaultAmount') ?? '', changes).text.split(',');
  return compact({
    id,
    name: settle('name', nameAt(place), changes).text,
    kind,
    limits,
    amount: sum(amounts.map(Number)),
    default: kind === 'group' ? defaultOf(node)?.id : undefined,
    points: Number(value('points', String(pointsAt(place)))),
    // Whether the datasheet itself shows depends on the army.
    hidden: !!node.parent && value('hidden', String(startsHidden(place))) === 'true',
    keywords: hasKeywords
      ? keywordsOf(
          node,
          links,
          keywords.filter(({ when }) => !when),
        )
      : [],
    rows,
    changes: left,
    options: options.filter((option) => option.kind !== 'group' || option.options),
  });
}

/** An expanded datasheet as it is stored, and the names of what it links to in files that are not open. */
export function entryFrom(top: Node, context: Context): { entry: Option; lost: string[] } {
  const nodes = downFrom(top);
  const lost = nodes.filter(({ place }) => place.element.name === 'entryLink').map(({ place }) => nameAt(place));
  const drafts = new Map<Node, Draft>(nodes.map((node) => [node, { cards: [], changes: [] }]));
  // A group is never taken itself, so its profiles go to the entry that holds it.
  for (const node of nodes) drafts.get(entryOf(node))!.cards.push(...cardsOf(node, context, (name) => lost.push(name)));
  for (const node of nodes) handOut(node, drafts, context);
  return { entry: optionOf(top, drafts, context.links), lost: unique(lost) };
}
