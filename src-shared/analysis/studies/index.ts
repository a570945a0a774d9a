import type { Report } from '../../tables/report';
import { tableOf } from '../../tables/table';
import { accurate } from './accurate';
import { cover } from './cover';
import { critFishing } from './crit-fishing';
import { punishing, rending, severe } from './declining';
import { mysticScry } from './mystic-scry';
import { strikingFirst } from './striking-first';
import type { Study } from './study';
import { coverCost, declineLethal, fishing, sustainedOrLethal } from './warhammer';

export { studyReport } from './report';
export { studySweep, type Study } from './study';

export const STUDIES: Study[] = [
  cover,
  accurate,
  punishing,
  severe,
  rending,
  mysticScry,
  critFishing,
  strikingFirst,
  fishing,
  sustainedOrLethal,
  coverCost,
  declineLethal,
];

export function studyList(): Report {
  return {
    title: '',
    caption: '',
    tables: [
      tableOf(
        '',
        ['name', 'title'],
        STUDIES.map(({ id, title }) => [id, title]),
      ),
    ],
  };
}
