import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { evaluate } from '@shared/games';
import { STUDIES } from '@shared/analysis/studies';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import { groupShape, playSchema, situationSchema, weaponShape } from '@shared/games/warhammer-40k/schema';

const manual = readFileSync('docs/warhammer-40k.md', 'utf8');

it.each([
  ['rule', [...warhammerRules.byKey.keys()]],
  ['field', Object.keys({ ...weaponShape, ...groupShape, ...situationSchema.shape, ...playSchema.shape })],
  ['study', STUDIES.filter(({ base }) => base.game === 'warhammer-40k').map(({ id }) => id)],
])('the 40k page names every %s', (_, keys) => {
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

it("the page's example runs, with every rule modelled", () => {
  const { notes, expectedDamage } = evaluate(JSON.parse(/```json([^`]+)```/.exec(manual)![1]));
  expect(notes).toEqual([]);
  expect(expectedDamage).toBeGreaterThan(0);
});
