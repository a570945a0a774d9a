import { jsonTree } from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { UNLESS_COUNTED } from '../abilities/read';
import { readUnit } from '../import/unit';
import { PRINTED_WOUNDS } from '../import/wounds';
import type { ArmyUnit } from '../roster/army';
import { isHidden, timesOf, valueOf, withKeywords, type Taken } from './changes';
import { defaultChoices, pointsOf } from './choices';
import type { Choices, Datasheet, Enhancement, Row } from './datasheet';
import { nameKey, wordsOf } from './names';
import { countOf, isModel, membersOf, slotsOf, type Slot } from './options';
import { sharesOf } from './shares';

export * from './choices';

type Selection = { selections: object[] } & Record<string, unknown>;

function profileOf({ name, type, stats, changes }: Row, taken: Taken): object {
  const cell = (field: string, text: string): string => valueOf(field, text, changes, taken);
  const characteristics = Object.entries(stats).map(([column, text]) => ({ name: column, $text: cell(column, text) }));
  if (type === 'Unit') characteristics.push({ name: PRINTED_WOUNDS, $text: stats.W });
  return { name: cell('name', name), typeName: type, characteristics, description: stats.DESCRIPTION };
}

/** What a roster's JSON would hold for this option. Within a model, it is for `models` of them that are alike. */
function selectionOf(slot: Slot, taken: Taken, models = 1): Selection {
  const { name, kind, keywords = [], rows = [], changes = [] } = slot.option;
  const counts = taken.own ?? taken.choices;
  const shown = rows.filter((row) => !isHidden(row, taken));
  const gained = changes.filter((change) => change.field === 'keyword' && timesOf(change, taken) > 0);
  const held = slot.children.flatMap(membersOf).filter((child) => countOf(child, counts) > 0);
  return {
    name,
    type: kind,
    number: models * countOf(slot, counts),
    categories: withKeywords(keywords, gained).map((keyword) => ({ name: keyword })),
    profiles: shown.filter(({ type }) => type !== 'Rule').map((row) => profileOf(row, taken)),
    rules: shown.filter(({ type }) => type === 'Rule').map((row) => profileOf(row, taken)),
    selections: held.flatMap((child) =>
      isModel(child) && !taken.own
        ? sharesOf(child, counts).map((share) => selectionOf(child, { ...taken, own: share.each }, share.models))
        : selectionOf(child, taken, models),
    ),
  };
}

/** A datasheet as a unit, read as a roster's would be. Throws an InputError if its models have no usable stats. */
export function buildUnit(
  datasheet: Datasheet,
  choices: Choices = defaultChoices(datasheet),
  warn: Warn = () => {},
  enhancement?: Enhancement,
): ArmyUnit {
  const top = selectionOf(slotsOf(datasheet.entry)[0], { choices });
  if (enhancement) {
    const { name, text } = enhancement;
    const profiles = [profileOf({ name, type: 'Abilities', stats: { DESCRIPTION: text } }, { choices })];
    top.selections.push({ name, type: 'upgrade', number: 1, profiles });
  }
  const costs = [{ name: 'pts', value: pointsOf(datasheet, choices) + (enhancement?.points ?? 0) }];
  for (const note of datasheet.notes ?? []) warn(note);
  const unit = readUnit(jsonTree({ ...top, name: datasheet.name, costs }), warn);
  // An enhancement comes here as text alone, so no profile includes it.
  for (const each of unit.modifiers ?? [])
    if (each.name === enhancement?.name && each.switch === UNLESS_COUNTED) delete each.switch;
  return unit;
}

/** Whether a phrase is some keywords in a row, as in "Imperium Battleline Infantry". */
function isMadeOf(words: string[], keywords: string[]): boolean {
  const fits = (length: number): boolean =>
    keywords.includes(words.slice(0, length).join('')) && isMadeOf(words.slice(length), keywords);
  return words.length === 0 || words.some((_, i) => fits(i + 1));
}

/** Whether a character may be attached to a unit, as its Leader or as Support. */
export function mayLead(
  leader: Pick<Datasheet, 'leads' | 'supports'>,
  unit: Pick<Datasheet, 'name' | 'keywords' | 'ledAs'>,
): boolean {
  // "Squad" is left off as often as not.
  const keyOf = (name: string): string => nameKey(name.replace(/ squad$/i, ''));
  const names = [unit.name, ...(unit.ledAs ?? [])].map(keyOf);
  const keywords = unit.keywords.includes('Character') ? [] : unit.keywords.map(nameKey);
  return [...(leader.leads ?? []), ...(leader.supports ?? [])].some(
    (name) => names.includes(keyOf(name)) || (keyOf(name) !== '' && isMadeOf(wordsOf(name), keywords)),
  );
}
