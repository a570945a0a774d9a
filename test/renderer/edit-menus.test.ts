import { expect, test } from 'vitest';
import { EDIT_KINDS, menusOf, withChoice } from '../../src-renderer/effects/edit-menus';
import { PRESETS } from '../../src-shared/games/kill-team/effects/presets';
import { sentenceOf } from '../../src-shared/games/kill-team/effects/words';
import { SHIPPED_PACKS } from '../../src-shared/games/kill-team/teams/packs';

const menus = (edit) => menusOf(edit).filter((part) => typeof part !== 'string');

/** Starts from the kind's first edit and picks from each menu in turn, as a user copying `wanted` would. */
function built(wanted) {
  let edit = EDIT_KINDS[wanted.kind][1];
  for (const { label, value } of menus(wanted)) {
    const menu = menus(edit).find((each) => each.label === label);
    if (menu.options.some(([option]) => option === value)) edit = withChoice(edit, menu, value);
  }
  return edit;
}

test('the menus build every edit of every preset and team rule', () => {
  const clauses = [
    ...PRESETS,
    ...SHIPPED_PACKS.flatMap(({ entries }) => entries.flatMap(({ clauses = [] }) => clauses)),
  ];
  expect(clauses.map((clause) => sentenceOf({ ...clause, edit: built(clause.edit) }))).toEqual(clauses.map(sentenceOf));
});
