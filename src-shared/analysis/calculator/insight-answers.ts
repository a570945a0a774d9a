import type { TextAnswer } from '../../tables/text-answer';
import { SIGNED } from '../../tables/numbers';
import { figure } from '../../tables/table';
import { captionOf } from '../../games/describe';
import type { Scenario } from '../../games/scenario';
import { insights } from './insights';

export const INSIGHTS = {
  rules: {
    title: 'What each rule is worth',
    about: 'The result without it, and the change that makes.',
    none: 'No rule is on.',
  },
  changes: {
    title: 'Which single change helps most',
    about: 'One step on a stat or one more rule, best first for each side.',
    none: 'No single change makes a difference.',
  },
  habits: {
    title: 'What each habit costs',
    about: 'The result with that habit, and its distance from best play by both.',
    none: 'No habit differs from best play here.',
  },
};

export type InsightKind = keyof typeof INSIGHTS;

export function insightAnswer(scenario: Scenario, of: InsightKind): TextAnswer {
  const { metrics, [of]: found } = insights(scenario);
  const { title, about, none } = INSIGHTS[of];
  const rows = found.map(({ owner, label, figures, gaps }) => [
    owner,
    of === 'rules' ? `Without ${label}` : label,
    ...metrics.flatMap((metric, m) => [figure(figures[m], metric), figure(gaps[m], { ...metric, signed: SIGNED })]),
  ]);
  const columns = ['Side', 'What', ...metrics.flatMap(({ label }) => [label, `Change in ${label.toLowerCase()}`])];
  return {
    title,
    sentences: rows.length ? [] : [none],
    list: { columns, heads: 2, rows },
    caption: `${about} ${captionOf(scenario)}`,
  };
}
