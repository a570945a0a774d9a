import { groupBy } from '@shared/base/lists';
import { ABILITIES_NOTE } from '@shared/import/source';

/** An import's warnings under the file that each starts with, less those that the report's table gives. */
export function warningsByFile(warnings: string[]): { file: string; notes: string[] }[] {
  const parted = warnings
    .filter((warning) => !warning.includes(`: ${ABILITIES_NOTE}`))
    .map((warning) => /^(?:(.*?): )?(.*)$/s.exec(warning)!);
  return [...groupBy(parted, ([, file = '']) => file)].map(([file, own]) => ({
    file,
    notes: own.map(([, , note]) => note),
  }));
}
