import { check } from '@shared/base/check';
import { InputError } from '@shared/base/errors';
import { nameAmong } from '@shared/base/names';
import type { Faction } from '@shared/games/warhammer-40k/library/datasheet';
import { TARGETS_PARTS, TARGETS_TITLES, targetsAnswer } from '@shared/games/warhammer-40k/questions/answers';
import { unitNames } from '@shared/games/warhammer-40k/questions/pairs';
import { targetsSchema } from '@shared/games/warhammer-40k/questions/schema';
import { pickTargets } from '@shared/games/warhammer-40k/questions/targets';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import { STANDARD_TARGETS } from '@shared/games/warhammer-40k/roster/built-in';
import { listTable } from '@shared/tables/text-answer';
import { jsonOf } from '@shared/tables/writers/data';
import { writeReport } from '../../export/write-report';
import { armiesIn, attackFrom, type AttackOptions } from '../armies';
import { libraryOf } from '../data';
import { destinationOf } from '../output';

interface TargetsOptions extends AttackOptions {
  goal: string;
  without?: string[];
  enemyWithout?: string[];
}

async function armyIn(path: string, library: Faction[]): Promise<Army> {
  const { armies } = await armiesIn([path], library);
  if (armies.length !== 1) throw new InputError(`${path} holds ${armies.length} armies; allowed: one roster or list`);
  return armies[0];
}

const unitsNamed = (typed: string[] | undefined, army: Army, flag: string): string[] | undefined =>
  typed?.map((name) => nameAmong(name, unitNames(army), flag, `a unit of ${army.name}`));

export default async function targets(a: string, b: string | undefined, options: TargetsOptions): Promise<void> {
  const { format, write } = destinationOf(options);
  const library = await libraryOf(options);
  const [mine, theirs] = [await armyIn(a, library), b ? await armyIn(b, library) : STANDARD_TARGETS];
  const without = {
    mine: unitsNamed(options.without, mine, '--without'),
    theirs: unitsNamed(options.enemyWithout, theirs, '--enemy-without'),
  };
  const given = { mine, theirs, goal: options.goal, without, ...attackFrom(options) };
  const asked = check(targetsSchema, given, 'the question');
  const result = pickTargets(asked);
  const answers = TARGETS_PARTS.map((part) => targetsAnswer(asked, result, part));
  const [{ title, sentences, caption }] = answers;
  if (format === 'json') return write([`${jsonOf({ ...result, caption })}\n`]);
  const tables = answers.map(({ list }, i) => ({ ...listTable(list), title: TARGETS_TITLES[TARGETS_PARTS[i]] }));
  await write(writeReport({ title, lead: sentences, tables, caption }, format));
}
