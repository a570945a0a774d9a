import { expect, test } from 'vitest';
import { withFieldNames } from '@shared/analysis/field-names';
import { parseJob } from '@shared/analysis/job';
import { messageOf } from '@shared/base/errors';
import { answer } from '@shared/questions';
import { shootOf } from '../games/kill-team/scenarios';

const gun = { attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };
const volley = (...weapons) => ({
  game: 'warhammer-40k',
  weapons,
  target: { models: 1, toughness: 4, save: 3, wounds: 1 },
});

function shown(work, input) {
  try {
    work(input);
  } catch (error) {
    return withFieldNames(messageOf(error), { channel: 'one', sent: input });
  }
}

test.each([
  [shootOf({ attacks: 13 }), 'Attacks is 13; allowed: a whole number from 1 to 12'],
  [shootOf({}, { woundsLeft: 13 }), 'Wounds left is 13; allowed: 1 to its wounds, 12'],
  [shootOf({}, {}, { rounds: 11 }), 'Rounds is 11; allowed: a whole number from 1 to 10'],
  [volley(gun, { ...gun, skill: undefined }), 'Weapon 2 Skill is missing; allowed'],
  [shootOf({ hit: 'defender.save is 4' }), 'Hit is "defender.save is 4"; allowed'],
])('a field of a scenario is named as its form names it: %#', (input, message) =>
  expect(shown(answer, { topic: 'evaluate', input })).toContain(message),
);

test.each([
  [volley(gun, gun), /^Axis 1 \(Weapon 2 Strength\): Weapon 2 Strength is 99; allowed/],
  [volley(gun), /^Axis 1 \(Weapon 2, Strength\): /],
])("a sweep's axis is named by its field: %#", (base, message) => {
  const sweep = { base, axes: [{ path: 'weapons.1.strength', values: [99] }] };
  expect(shown(parseJob, { kind: 'sweep', sweep })).toMatch(message);
});

test('an item of a list goes by its name', () => {
  const roster = { operatives: [{ name: 'Gunner', weapons: [{}, { hit: 9 }] }] };
  expect(withFieldNames('roster.operatives.0.weapons.1.hit is 9; allowed: 2 to 6', { roster })).toBe(
    'Roster, Gunner, Weapon 2, Hit is 9; allowed: 2 to 6',
  );
});

test.each([
  'note.md: permission denied',
  'Could not save /home/me/note.text: the disk is full',
  'note.txet is not a known field; allowed here: text',
  'note is too long',
])('what is no field of a form stays as it is: %s', (message) =>
  expect(withFieldNames(message, { note: { text: '' } })).toBe(message),
);
