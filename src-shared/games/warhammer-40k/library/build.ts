import { jsonTree } from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { readUnit } from '../import/unit';
import type { ArmyUnit } from '../roster/army';
import { isHidden, valueOf } from './changes';
import { defaultChoices, pointsOf } from './choices';
import type { Choices, Datasheet, Enhancement, Row } from './datasheet';
import { nameKey } from './names';
import { countOf, membersOf, slotsOf, type Slot } from './options';

export * from './choices';

function profileOf({ name, type, stats, changes }: Row, choices: Choices): object {
  const cell = (field: string, text: string): string => valueOf(field, text, changes, { choices });
  const characteristics = Object.entries(stats).map(([column, text]) => ({ name: column, $text: cell(column, text) }));
  return { name: cell('name', name), typeName: type, characteristics, description: stats.DESCRIPTION };
}

/** What a roster's JSON would hold for this option. */
function selectionOf(slot: Slot, choices: Choices): { selections: object[] } & Record<string, unknown> {
  const { name, kind, keywords = [], rows = [] } = slot.option;
  const shown = rows.filter((row) => !isHidden(row, { choices }));
  return {
    name,
    type: kind,
    number: countOf(slot, choices),
    categories: keywords.map((keyword) => ({ name: keyword })),
    profiles: shown.filter(({ type }) => type !== 'Rule').map((row) => profileOf(row, choices)),
    rules: shown.filter(({ type }) => type === 'Rule').map((row) => profileOf(row, choices)),
    selections: slot.children
      .flatMap(membersOf)
      .filter((child) => countOf(child, choices) > 0)
      .map((child) => selectionOf(child, choices)),
  };
}

/** A datasheet as a unit, read as a roster's would be. Throws an InputError if its models have no usable stats. */
export function buildUnit(
  datasheet: Datasheet,
  choices: Choices = defaultChoices(datasheet),
  warn: Warn = () => {},
  enhancement?: Enhancement,
): ArmyUnit {
  const top = selectionOf(slotsOf(datasheet.entry)[0], choices);
  if (enhancement) {
    const { name, text } = enhancement;
    const profiles = [profileOf({ name, type: 'Abilities', stats: { DESCRIPTION: text } }, choices)];
    top.selections.push({ name, type: 'upgrade', number: 1, profiles });
  }
  const costs = [{ name: 'pts', value: pointsOf(datasheet, choices) + (enhancement?.points ?? 0) }];
  for (const note of datasheet.notes ?? []) warn(note);
  return readUnit(jsonTree({ ...top, name: datasheet.name, costs }), warn);
}

/** Whether a character may be attached to a unit, as its Leader or as Support. */
export function mayLead(
  leader: Pick<Datasheet, 'leads' | 'supports'>,
  unit: Pick<Datasheet, 'name' | 'keywords'>,
): boolean {
  const names = [unit.name, ...unit.keywords].map(nameKey);
  return [...(leader.leads ?? []), ...(leader.supports ?? [])].some((name) => names.includes(nameKey(name)));
}
