import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { writeCsv } from '@shared/analysis/rosters/write';
import { attack } from '@shared/games/warhammer-40k/engine/sequence';
import { warhammerModel } from '@shared/games/warhammer-40k/matchup-model';
import { file } from '../../../analysis/rosters/invent';

async function open(name) {
  const path = `test/fixtures/40k-rosters/${name}.json`;
  return (await readRosters([{ name: path, bytes: readFileSync(path) }])).rosters;
}
const throughCsv = async (armies) => (await readRosters([file('a.csv', writeCsv(armies))])).rosters;

/** A unit's best damage into Straw giant (Infantry, T6) and Tin wagon (Vehicle, T12), neither with a save. */
function damage(action, attackers, targets, unit) {
  const model = warhammerModel(action, attackers, targets, {});
  return [0, 1].map((target) => {
    const scenarios = model.attackers[unit].choices.flatMap((_, choice) => model.scenariosOf(unit, choice, target));
    return Math.max(...scenarios.map((scenario) => attack(scenario).expectedDamage));
  });
}

test.each([
  ['hunter-mode', 'fight', 0, [1.5, 4.5]],
  ['conditional-keywords', 'shoot', 0, [8 / 3, 1]],
  ['conditional-keywords', 'shoot', 1, [5, 5]],
  ['conditional-keywords', 'shoot', 2, [1, 4]],
  ['reference-weapons', 'shoot', 0, [1, 1 / 3]],
  ['count-in-name', 'shoot', 0, [3, 1]],
  // Of 36 rolls of 2D6, those that wound T6 on 6+ to 2+ are 3, 7, 5, 20 and 1; and T12, 15, 20 and 1.
  ['random-strength', 'shoot', 0, [(1.5 * 117) / 216, (1.5 * 58) / 216]],
])('%s, %s with unit %i, has the right figures, and so has its CSV', async (name, action, unit, right) => {
  const [attackers, targets] = [await open(name), await open('targets')];
  const close = right.map((each) => expect.closeTo(each, 9));
  expect(damage(action, attackers, targets, unit)).toEqual(close);
  expect(damage(action, await throughCsv(attackers), await throughCsv(targets), unit)).toEqual(close);
});
