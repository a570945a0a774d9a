import { clearCaches } from '@shared/cache';
import type { FightScenario } from '@shared/kill-team/schema';
import { solve } from '@shared/scenario/evaluate';
import { parseScenario } from '@shared/scenario/scenario';
import { slowFight } from '../reference/fight';
import type { Row } from './measure';

const RULES = ['', 'Brutal', 'Shock', 'Lethal 5+', 'Rending', 'Balanced', 'Ceaseless', 'Just a Scratch'];
const BODIES = [
  { attacks: 3, hit: 4, damage: [2, 3], wounds: 7 },
  { attacks: 4, hit: 4, damage: [3, 4], wounds: 8 },
  { attacks: 4, hit: 3, damage: [4, 5], wounds: 10 },
  { attacks: 5, hit: 3, damage: [4, 6], wounds: 14 },
];

/** Every fighter against every other, sharing their objects as the cells of a run do. */
function cells(): FightScenario[] {
  const mirrors = RULES.flatMap((rules) =>
    BODIES.map((body) =>
      parseScenario({ game: 'kill-team', action: 'fight', attacker: { ...body, rules }, defender: { ...body, rules } }),
    ),
  );
  return mirrors.flatMap((base) => mirrors.map(({ defender }) => ({ ...base, defender })));
}

export const fightRow: Row<FightScenario> = {
  name: 'Fight grid',
  cells,
  paths: {
    solve: (cell) => solve(cell).edge,
    'solve with nothing cached': (cell) => {
      clearCaches();
      return solve(cell).edge;
    },
  },
  slow: (cell) => slowFight(cell).edge,
  sample: 20,
};
