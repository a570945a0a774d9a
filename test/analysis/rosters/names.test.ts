import { expect, test } from 'vitest';
import { shelve, sourceOf } from '@shared/analysis/rosters/library';
import { withOwnName } from '@shared/analysis/rosters/names';
import { DOCUMENTS } from '@shared/documents';

const team = (name, wounds = 8, member = 'Trooper') => ({
  name,
  game: 'kill-team',
  operatives: [{ name: member, count: 1, save: 4, wounds, weapons: [] }],
});
const entryOf = (body) => ({ roster: body.roster, saved: { body } });
const rename = (body, name, others = []) => withOwnName(body, { ...body, roster: { ...body.roster, name } }, others);

test('a name that is taken, by a built-in roster too, gets a number', () => {
  const red = { roster: team('Red') };
  expect(rename(red, 'Blue', [{ name: 'Blue' }, { name: 'Blue 2' }]).roster.name).toBe('Blue 3');
  expect(rename(red, 'Elite').roster.name).toBe('Elite 2');
  const { rosters } = shelve([], { rosters: [team('Elite')], warnings: [], kinds: ['json'] }, () => 1);
  expect(rosters[0].name).toBe('Elite 2');
});

test('an import that renames a team leaves a roster of that name alone', () => {
  const [was, now] = ['Red', 'Blue'].map((name) => ({ ...team(name), catalogue: 'one' }));
  const stored = [
    { id: 1, name: 'Red', body: { roster: was, imported: { original: was, kinds: ['cat'] } } },
    { id: 2, name: 'Blue', body: { roster: team('Blue') } },
  ];
  const { rosters } = shelve(stored, { rosters: [now], warnings: [], kinds: ['cat'] }, (_, id) => id);
  expect(rosters).toMatchObject([{ id: 1, name: 'Blue 2' }]);
});

test('namesakes from release 1.0 are edited under their own name, and each is found by its runs', () => {
  const [one, other] = [8, 9].map((wounds) => entryOf({ roster: team('Red', wounds) }));
  const edited = { roster: team('Red', 10) };
  expect(withOwnName(one.saved.body, edited, [other.roster])).toEqual(edited);
  expect(sourceOf(team('Red', 9), [one, other])).toBe(other);
});

test('a run finds its roster after renames and an edit, and not a stranger that took the name', () => {
  const renamed = rename(rename({ roster: team('Red') }, 'Green'), 'Blue');
  const mine = entryOf(DOCUMENTS.roster.parse(withOwnName(renamed, { roster: team('Blue', 12) }, [])));
  const stranger = entryOf({ roster: team('Red', 8, 'Scout') });
  for (const name of ['Red', 'Green', 'Blue']) expect(sourceOf(team(name), [stranger, mine])).toBe(mine);
  expect(sourceOf(team('Grey'), [stranger, mine])).toBeUndefined();
});
