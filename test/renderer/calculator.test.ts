import { expect, test } from 'vitest';
import { versus } from '@shared/analysis/compare/a-versus-b';
import { blockReport } from '@shared/publish/block';
import { workOut } from '@shared/publish/source';
import { optionsAt, versusBlock, versusTable } from '../../src-renderer/calculator/comparison-view';
import { evaluate } from '@shared/index';
import { STARTERS } from '@shared/games/kinds';
import { oddsBlock, oddsTiles } from '../../src-renderer/calculator/odds-view';

const fighter = { attacks: 4, hit: 3, damage: [4, 5], wounds: 8 };
const a = { game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter };
const b = { ...a, attacker: { ...fighter, hit: 5 } };

test.each(['Damage dealt', 'Damage taken'])('%s is A less B, on screen and in the export', (label) => {
  const { source } = versusBlock(versus(a, b), [{ key: 'edge' }]);
  const cube = workOut(source);
  const m = cube.metrics.findIndex((metric) => metric.label === label);
  const [, ofA, ofB, gap] = versusTable(cube).row(m);
  expect(Math.abs(gap.value)).toBeGreaterThan(0.1);
  expect(gap.value).toBeCloseTo(ofA.value - ofB.value, 12);

  const [exported] = blockReport(cube, versusBlock(versus(a, b), [cube.metrics[m]]).look).tables;
  expect(exported.row(0).at(-1).value).toBeCloseTo(gap.value, 12);
});

test('a spot opens both options, with one axis or two', () => {
  const axes = [
    { path: 'defender.wounds', values: [7, 9, 11] },
    { path: 'defender.hit', values: [2, 4] },
  ];
  const spot = (count, x, y) => optionsAt({ ...versus(a, b), axes: axes.slice(0, count) }, { panel: 0, x, y });
  const defender = { wounds: 11, hit: 4 };
  expect(spot(2, 2, 1)).toMatchObject([
    { attacker: { hit: 3 }, defender },
    { attacker: { hit: 5 }, defender },
  ]);
  expect(spot(1, 1, 0)[0].defender).toMatchObject({ wounds: 9, hit: 3 });
});

test.each([
  ['shoot', 3, ['Expected damage', 'Kill chance', 'Injury chance']],
  ['40k', 3, ['Expected damage', 'Models slain', 'Chance to wipe']],
  [
    'fight',
    4,
    [
      'Kill chance',
      'Death chance',
      'Damage dealt',
      'Damage taken',
      'Kill less death chance',
      'Chance to injure',
      'Chance to end injured',
    ],
  ],
])('the odds of %s show its main figures, and export the first %i', (kind, count, labels) => {
  expect(oddsTiles(STARTERS[kind], evaluate(STARTERS[kind])).map(({ label }) => label)).toEqual(labels);
  const { source, look } = oddsBlock(STARTERS[kind]);
  expect(look.metrics).toEqual(source.sweep.metrics.slice(0, count));
});
