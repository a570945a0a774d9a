// The figures that a user sees for what they stored, as plain data, to set against a release's record of them.
import { Matrix } from '@shared/analysis/matchup/matrix';
import { modelOf } from '@shared/analysis/matchup/plan';
import { matrixReport } from '@shared/analysis/matchup/report';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { forPlay } from '@shared/games/roster';
import { evaluate, matrix, plan } from '@shared/index';
import { printedOf, renderBlocks } from '@shared/publish/notes/render';
import { dataRows } from '@shared/tables/table';

/** As JSON holds it, which has no NaN or Infinity. */
const plain = (data) => JSON.parse(JSON.stringify(data));

export function runRows(job, figures) {
  const { columns, size, row } = job.matchup
    ? matrixReport(new Matrix(job.matchup, modelOf(job.matchup, job.mapping), figures)).data
    : dataRows(cubeOf(job, figures));
  return plain(Array.from({ length: size }, (_, i) => Object.fromEntries(row(i).map((v, c) => [columns[c], v]))));
}

/** Only the numbers, since a later release may reword what stands around them. */
export const noteNumbers = (note) =>
  Object.fromEntries(
    Object.entries(printedOf(renderBlocks(note))).map(([name, figures]) => [
      name,
      Object.values(figures)
        .join(' ')
        .match(/[-−]?\d+(\.\d+)?%?/g)
        ?.join(' ') ?? '',
    ]),
  );

export function scenarioFigures(scenario) {
  const result = evaluate(scenario);
  const sides = 'attacker' in result ? [result.attacker, result.defender] : [result];
  return sides.map(({ expectedDamage, killChance }) => ({ expectedDamage, killChance }));
}

export function planFigures(input) {
  return Object.fromEntries(Object.entries(plan(input)).filter(([, value]) => typeof value === 'number'));
}

/** The damage that it deals when it shoots at itself, with its rules on. */
export function rosterFigures(roster) {
  const side = [forPlay(roster)];
  return matrix({ attackers: side, defenders: side }).rows.map(({ expectedDamage }) => expectedDamage);
}
