import type { TextAnswer } from '../../tables/text-answer';
import { SIGNED } from '../../tables/numbers';
import { figure } from '../../tables/table';
import { captionOf } from '../../games/describe';
import type { Scenario } from '../../games/scenario';
import type { Metric } from '../../model/metrics';
import { insights } from './insights';

export const INSIGHTS = {
  rules: {
    title: 'What each rule is worth',
    about: 'The result without it, and its worth to its side. Plus helps that side.',
    none: 'No rule is on.',
  },
  changes: {
    title: 'Which single change helps most',
    about: 'One step on a stat or one more rule, best first for each side. Plus helps that side.',
    none: 'No single change makes a difference.',
  },
  habits: {
    title: 'What each habit costs',
    about: 'The result with that habit, and its worth to its side against best play by both. Minus costs that side.',
    none: 'No habit differs from best play here.',
  },
};

export type InsightKind = keyof typeof INSIGHTS;

export function insightAnswer(scenario: Scenario, of: InsightKind): TextAnswer {
  const { metrics, [of]: found } = insights(scenario);
  const { title, about, none } = INSIGHTS[of];
  const rows = found.map(({ owner, label, figures, worths }) => [
    owner,
    label,
    ...metrics.flatMap((metric, m) => [figure(figures[m], metric), figure(worths[m], { ...metric, signed: SIGNED })]),
  ]);
  // Stored notes know their rows by these.
  const keys = found.map(({ owner, label }) => [owner, of === 'rules' ? `Without ${label}` : label]);
  const headings = ({ label }: Metric): string[] => [
    of === 'rules' ? `${label} without it` : label,
    `Worth in ${label.toLowerCase()}`,
  ];
  const columns = ['Side', 'What', ...metrics.flatMap(headings)];
  return {
    title,
    sentences: rows.length ? [] : [none],
    list: { columns, heads: 2, rows, keys },
    caption: `${about} ${captionOf(scenario)}`,
  };
}
