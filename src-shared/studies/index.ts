import type { Report } from '../report/report';
import { tableOf } from '../report/table';
import { cover } from './cover';
import type { Study } from './study';

export { studyReport, studySweep, type Study } from './study';

export const STUDIES: Study[] = [cover];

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
