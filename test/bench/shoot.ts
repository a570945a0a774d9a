import type { ShootScenario } from '@shared/kill-team/schema';
import { evaluate, solve } from '@shared/scenario/evaluate';
import { parseScenario } from '@shared/scenario/scenario';
import { slowShoot } from '../reference/shoot';
import type { Row } from './measure';

const RULES = [
  '',
  'Piercing 1',
  'Piercing Crits 1',
  'Lethal 5+',
  'Rending',
  'Severe',
  'Saturate',
  'Balanced',
  'Ceaseless',
  'Relentless',
  'Accurate 1, Punishing',
  'Devastating 3, Piercing 2',
];
const DAMAGE = [
  [2, 3],
  [3, 4],
  [4, 5],
  [5, 6],
  [6, 3],
];

const parse = (attacker = { attacks: 4, hit: 3, damage: [3, 4] }, defender = { save: 3, wounds: 12 }) =>
  parseScenario({ game: 'kill-team', action: 'shoot', attacker, defender });

/** Parsed scenarios that share their attacker and defender objects, as the cells of a run do. */
function cells(): ShootScenario[] {
  const attackers = RULES.flatMap((rules) =>
    DAMAGE.flatMap((damage) =>
      [4, 5].flatMap((attacks) => [2, 3, 4].map((hit) => parse({ attacks, hit, damage, rules }).attacker)),
    ),
  );
  const defenders = [2, 3, 4, 5, 6].flatMap((save) =>
    [7, 8, 9, 10, 12, 14, 18].flatMap((wounds) =>
      [0, 1].map((cover) => parse(undefined, { save, wounds, rules: { cover } }).defender),
    ),
  );
  const base = parse();
  return attackers.flatMap((attacker) => defenders.map((defender) => ({ ...base, attacker, defender })));
}

export const shootRow: Row<ShootScenario> = {
  name: 'Shoot grid',
  cells,
  paths: { solve: (cell) => solve(cell).expectedDamage, evaluate: (cell) => evaluate(cell).expectedDamage },
  slow: (cell) => slowShoot(cell).expectedDamage,
  sample: 40,
};
