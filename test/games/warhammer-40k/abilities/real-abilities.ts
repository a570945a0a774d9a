// The distinct abilities of the real catalogues, read from their raw JSON.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const FOLDER = '../shared/data/40k-catalogues';
const CHILDREN = ['profiles', 'infoLinks', 'infoGroups', 'entryLinks', 'selectionEntries', 'selectionEntryGroups'];
const NOT_DATASHEET = /enhancement|crusade|battle (trait|scar|honour)|relics$|boarding|specialism|detachment/i;

export const hasCatalogues = existsSync(FOLDER);

/** `datasheet` holds those that a unit or a model reaches, and `others` the enhancements, Crusade rules and the like. */
export function realAbilities() {
  const byId = new Map();
  for (const file of readdirSync(FOLDER))
    JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'), (_, node) => (node?.id && byId.set(node.id, node), node));
  const isUnit = (node) => node.type === 'unit' || node.type === 'model';
  const reached = new Set();
  const walk = (node) => {
    if (!node || reached.has(node) || (!isUnit(node) && !node.typeName && NOT_DATASHEET.test(node.name))) return;
    reached.add(node);
    [byId.get(node.targetId), ...CHILDREN.flatMap((key) => node[key] ?? [])].forEach(walk);
  };
  [...byId.values()].filter(isUnit).forEach(walk);
  const distinct = (nodes) => [
    ...new Map(
      nodes
        .filter((node) => node.typeName === 'Abilities')
        .map((node) => ({ name: node.name, text: node.characteristics.map((each) => each.$text ?? '').join(' ') }))
        .map((ability) => [JSON.stringify(ability), ability]),
    ).values(),
  ];
  return {
    datasheet: distinct([...reached]),
    others: distinct([...byId.values()].filter((node) => !reached.has(node))),
  };
}
