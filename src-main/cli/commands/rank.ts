import { check } from '@shared/base/check';
import { InputError } from '@shared/base/errors';
import { unique } from '@shared/base/lists';
import { listed } from '@shared/base/words';
import { nameAmong } from '@shared/base/names';
import { unitRankingAnswer, unrankedSentences } from '@shared/games/warhammer-40k/questions/answers';
import { armyOfOne, datasheetsIn, libraryArmies } from '@shared/games/warhammer-40k/questions/library-armies';
import { unitNames } from '@shared/games/warhammer-40k/questions/pairs';
import { rankUnits } from '@shared/games/warhammer-40k/questions/ranking';
import { unitRankingSchema } from '@shared/games/warhammer-40k/questions/schema';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import { STANDARD_TARGETS } from '@shared/games/warhammer-40k/roster/built-in';
import { listTable } from '@shared/tables/text-answer';
import { jsonOf } from '@shared/tables/writers/data';
import { writeReport } from '../../export/write-report';
import { armiesIn, attackFrom, type Armies, type AttackOptions } from '../armies';
import { libraryOf } from '../data';
import { destinationOf } from '../output';
import { warn } from '../print';

interface RankOptions extends AttackOptions {
  unit: string;
  from?: string;
  reverse?: boolean;
  faction?: string;
  legends?: boolean;
  top?: number;
}

/** All of them, or only the army or faction that a flag names. */
function narrowed({ armies, factions }: Armies, typed: string | undefined, flag: string): Armies {
  if (typed === undefined) return { armies, factions };
  const names = [...armies, ...factions].map(({ name }) => name);
  const chosen = nameAmong(typed, names, flag, 'one of these armies or factions');
  const isChosen = ({ name }: { name: string }): boolean => name === chosen;
  return { armies: armies.filter(isChosen), factions: factions.filter(isChosen) };
}

function unitIn({ armies, factions }: Armies, typed: string): { army: Army; unit: string } {
  const all = [
    ...armies.flatMap((army) =>
      unitNames(army).map((name) => ({ name, from: army.name, take: () => ({ army, unit: name }) })),
    ),
    ...datasheetsIn(factions).map((held) => ({
      name: held.sheet.name,
      from: held.faction.name,
      take() {
        const army = armyOfOne(held);
        return { army, unit: army.units[0].name };
      },
    })),
  ];
  const name = nameAmong(typed, unique(all.map((each) => each.name)), '--unit', 'a unit there');
  const found = all.filter((each) => each.name === name);
  const sources = unique(found.map(({ from }) => from));
  if (sources.length > 1) throw new InputError(`${name} is in ${listed(sources)}; choose one with --from`);
  return found[0].take();
}

export default async function rank(a: string, b: string[], options: RankOptions): Promise<void> {
  const { format, write } = destinationOf(options);
  const data = await libraryOf(options);
  const first = await armiesIn([a], data);
  const unit = unitIn(narrowed(first, options.from, '--from'), options.unit);
  const standard = { armies: [STANDARD_TARGETS], factions: [] };
  // The catalogues are slow to read, and are often named twice.
  const known = new Map<string | undefined, Armies>([
    ['', standard],
    [options.data?.join(), { armies: [], factions: data }],
    [a, first],
  ]);
  const second = known.get(b.join()) ?? (await armiesIn(b, data));
  const { armies, factions } = narrowed(second, options.faction, '--faction');
  const library = factions.length ? libraryArmies({ legends: options.legends }, factions) : undefined;
  const others = [...armies, ...(library?.armies ?? [])];
  const role = options.reverse ? 'target' : 'attacker';
  const given = { ...unit, role, others, unbuilt: library?.unbuilt, ...attackFrom(options) };
  const asked = check(unitRankingSchema, given, 'the question');
  const whole = rankUnits(asked);
  const result = { ...whole, rows: whole.rows.slice(0, options.top) };
  const { title, sentences, list, caption } = unitRankingAnswer({ ...asked, outOf: whole.rows.length }, result);
  warn(unrankedSentences(result));
  if (format === 'json') return write([`${jsonOf({ ...result, caption })}\n`]);
  await write(writeReport({ title, lead: sentences, tables: [listTable(list)], caption }, format));
}
