import { describe, expect, it } from 'vitest';
import { parseJob } from '@shared/analysis/job';
import { product } from '@shared/base/lists';
import { blockText } from '@shared/publish/block';
import { workOut } from '@shared/publish/source';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { NOISE } from '@shared/tables/numbers';
import { evaluate } from '@shared/games';
import { getAt, setAt } from '@shared/base/paths';
import { STUDIES, studyReport, studySweep } from '@shared/analysis/studies';
import { placeOn } from '@shared/analysis/studies/grid';
import { gainCube } from '@shared/analysis/studies/study';
import { studyBlock } from '@shared/publish/study-block';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import { cellCount } from '@shared/analysis/sweep/sweep';

function run(study, inputs?) {
  const job = parseJob({ kind: 'sweep', sweep: studySweep(study, inputs) });
  const scenarioAt = scenariosOf(job.sweep);
  const results = Array.from({ length: cellCount(job.sweep.axes) }, (_, cell) => evaluate(scenarioAt(cell)));
  const cube = cubeOf(job, Float64Array.from(results.flatMap((odds) => study.metrics.map((key) => getAt(odds, key)))));
  const gains = [...gainCube(study, cube).values].filter((_, i) => i % study.metrics.length === 0);
  return { gains, verdict: studyReport(study, cube).lead![0] };
}

/** Each way's figure in each cell, one scenario at a time. */
const byHand = ({ base, grid, options, metrics, player, prepare = (same) => same }) =>
  product(grid.map(({ values }) => values)).map((cell) => {
    const scenario = cell.reduce((next, value, i) => setAt(next, grid[i].path, value), prepare(base));
    const figure = (way) => Number(getAt(evaluate(setAt(scenario, options.path, way)), metrics[0]));
    const ways = Array.isArray(options.values) ? options.values : options.values(scenario);
    return ways.map((way) => (player === 'attacker' ? figure(way) : -figure(way)));
  });

describe.each(STUDIES)('$id', (study) => {
  it('draws and counts what evaluate gives, and best play is never behind', () => {
    const { gains, verdict } = run(study);
    const cells = byHand(study);
    expect(gains).toEqual(
      cells.map(([first, second]) => expect.closeTo((first - second) / (study.share ? first : 1), 9)),
    );
    const losses = cells.filter(([first, second]) => second > first + NOISE).length;
    const wins = cells.filter(([first, second]) => first > second + NOISE).length;
    expect(verdict).toContain(`in ${wins === cells.length ? 'all' : `${losses || wins} of`} ${cells.length} cases`);
    expect(wins).toBeGreaterThan(0);
    if (study.base.action === 'fight' || study.share) return;
    expect(losses).toBeGreaterThan(0);
    if (study.options.labels.length === 2) return;
    for (const [first, second, best] of cells) expect(best).toBeGreaterThan(Math.max(first, second) - NOISE);
  });

  it('opens on a cell of its grid', () => {
    for (const { path, values } of study.grid) expect(values).toContainEqual(getAt(study.base, path));
  });

  it('still has a question to answer for attackers and targets with no rules', () => {
    const holders = study.base.game === 'kill-team' ? ['attacker', 'defender'] : ['weapons.0', 'target'];
    const bare = holders.reduce((next, holder) => setAt(next, `${holder}.rules`, {}), study.base);
    expect(run(study, bare).verdict).not.toContain('no difference');
  });
});

it('striking first copes with a fighter that has more wounds left than the grid gives it', () => {
  const study = STUDIES.find(({ id }) => id === 'striking-first')!;
  expect(run(study, setAt(study.base, 'attacker.woundsLeft', 8))).toEqual(run(study));
});

it('Sustained against Lethal keeps the other rules of the weapon, and asks for one run whichever cell is selected', () => {
  const study = STUDIES.find(({ id }) => id === '40k-sustained-lethal')!;
  const inputs = setAt(study.base, 'weapons.0.rules.criticalHit', 5);
  expect(run(study, inputs).gains).toEqual(run(study).gains.map((gain) => expect.closeTo(2 * gain, 9)));
  expect(studySweep(study, setAt(study.base, 'weapons.0.rules.twinLinked', true))).toEqual(studySweep(study));
});

it.each([
  ['40k-lethal', 'weapons.0.rules.anti', { VEHICLE: 2 }, 'Anti: VEHICLE 2+'],
  ['40k-lethal', 'weapons.0.rules.anti', { INFANTRY: 6 }, 'Anti: INFANTRY 6+'],
  ['40k-lethal', 'weapons.0.rules.anti', undefined, 'Anti-Infantry: off'],
  ['40k-lethal', 'target.save', 7, 'Save: none'],
  ['40k-fishing', 'weapons.0.rules.sustainedHits', 'D3', 'Sustained Hits: D3'],
  ['40k-fishing', 'weapons.0.rules.sustainedHits', undefined, 'Sustained Hits: off'],
  ['40k-fishing', 'weapons.0.rules.criticalHit', undefined, 'Criticals on: 6+'],
  ['40k-cover', 'situation.hitModifier', undefined, 'Hit modifier: 0'],
  ['accurate', 'attacker.damage', [1, 0], 'Critical damage: 0'],
  ['accurate', 'attacker.rules.lethal', 2, 'Lethal: 2+'],
  ['accurate', 'attacker.rules.lethal', undefined, 'Lethal: off'],
])('the selected cell of %s is the inputs themselves, with %s at %j', (id, path, value, words) => {
  const study = STUDIES.find((each) => each.id === id)!;
  const base = id === '40k-lethal' ? setAt(study.base, 'target.keywords', ['VEHICLE']) : study.base;
  const inputs = setAt(base, path, value);
  const prepared = study.prepare?.(inputs) ?? inputs;
  const { source, look } = studyBlock(study, inputs);
  expect(source.sweep.axes.slice(0, 3).map((axis) => placeOn(axis, prepared))).not.toContain(-1);
  const { text, about } = blockText(workOut(source), { ...look, show: 'figure', difference: false, decimals: 9 });
  const { expectedDamage } = evaluate(setAt(prepared, study.options.path, study.options.values[0]));
  expect(Number(text)).toBeCloseTo(expectedDamage, 8);
  expect(about).toContain(words);
});
