import { listed, plural } from '@shared/base/words';
import type { RuleCounts } from '@shared/model/game';

/** "12 rules modelled, 1 not modelled and 9 with no effect on the dice". */
export function countsText({ modelled, noDice, notModelled, unknown, wordingChanged }: RuleCounts): string {
  const count = ({ length }: string[], what: string): string[] =>
    length ? [`${length.toLocaleString('en')} ${what}`] : [];
  const parts = [
    `${plural(modelled.length, 'rule')} modelled`,
    ...count(notModelled, 'not modelled'),
    ...count(unknown, 'unknown to Critmap'),
    ...count(noDice, 'with no effect on the dice'),
  ];
  return listed(parts) + (wordingChanged.length ? `; the wording of ${wordingChanged.length} has changed` : '');
}
