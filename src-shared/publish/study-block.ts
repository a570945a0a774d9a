import { placeOn } from '../analysis/studies/grid';
import { studyLayout, studySweep, type Study } from '../analysis/studies/study';
import { kindOf, type Scenario } from '../games/scenario';
import { betterFor } from '../model/metrics';
import type { Block } from './block';
import { metricOf } from '../games/kinds';

/** The study as a table with its verdicts, which can also be shown as its chart or as any one figure. */
export function studyBlock(study: Study, inputs: Scenario, metric?: string): Block {
  const sweep = studySweep(study, inputs);
  const { x, y, panels } = studyLayout(study, '');
  const shown = metric ?? sweep.metrics[0];
  const prepared = study.prepare?.(inputs) ?? inputs;
  const compared = {
    columns: study.options.path,
    difference: true,
    share: study.share,
    verdict: !study.share,
    bold: true,
    words: study.verdicts,
    keep: { [study.options.path]: [0, 1] },
  };
  return {
    source: { kind: 'sweep', sweep },
    look: {
      show: 'table',
      metrics: [shown],
      better: betterFor(study.player, metricOf(kindOf(inputs), shown)!),
      ...compared,
      at: Object.fromEntries(sweep.axes.slice(0, -1).map((axis) => [axis.path, placeOn(axis, prepared)])),
      x,
      y,
      panels,
    },
  };
}
