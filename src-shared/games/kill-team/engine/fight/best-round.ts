// Solves a round for each set of up-front options, on tables that fights share and within the budget.
import { Cache } from '../../../../base/cache';
import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import type { Pairings } from '../resolve-effects';
import type { ResolvedOperative } from '../resolved-operative';
import { COST, Effort } from './effort';
import { fighterRulesOf } from './fighter';
import { Round, type Entry } from './round';
import { prefers } from './stance';
import { FightTable } from './table';

const tables = new Cache<string, string, Map<string, FightTable>>(2_000_000, (byStances) =>
  byStances.forEach((table) => table.release()),
);
const SMALL = { dice: 8, wounds: 25 };

function solveRound(sides: ResolvedOperative[], entry: Entry, effort: Effort): Round {
  const [a, b] = sides;
  const own = effort.tables;
  const home = own ?? tables.get(a.fightKey, b.fightKey) ?? tables.set(a.fightKey, b.fightKey, new Map(), 100);
  const stances = entry.stances[0] === entry.stances[1] ? entry.stances[0] : entry.stances.join();
  const key = own ? a.fightKey + b.fightKey + stances : stances;
  const table = home.get(key) ?? new FightTable(sides.map(fighterRulesOf), entry.stances);
  const small = sides.every(({ pool }, who) => pool.dice <= SMALL.dice && entry.wounds[who] <= SMALL.wounds);
  table.limit = small && !own ? BUDGET.smallFightStates : BUDGET.fightStates;
  const { weight } = table;
  const before = table.states.size;
  const round = new Round(sides, entry, table);
  effort.spend(round.steps);
  try {
    round.solve();
  } catch (error) {
    // A table that fails midway is not kept.
    home.delete(key);
    // States left by other fights must not count against this one.
    if (error instanceof BudgetError && before > 0 && !own) return solveRound(sides, entry, new Effort());
    throw error;
  }
  home.set(key, table);
  if (own) effort.spend((table.states.size - before) * COST.state);
  else tables.weigh(table.weight - weight);
  return round;
}

/** The round as played: the attacker picks its up-front options, and the defender answers with its own. */
export function bestRound(pairings: Pairings, entry: Entry, effort?: Effort): Round {
  // Up-front options multiply the tables, so their states are counted together.
  effort ??= new Effort(pairings.length * pairings[0].length > 1 ? new Map() : undefined);
  const pick = (who: number, rounds: Round[]): Round =>
    rounds.reduce((best, round) => (prefers(entry.stances[who], who, round.payoff, best.payoff) ? round : best));
  return pick(
    0,
    pairings.map((answers) =>
      pick(
        1,
        answers.map((sides) => solveRound(sides, entry, effort)),
      ),
    ),
  );
}
