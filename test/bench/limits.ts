import { join } from 'node:path';
import { worstFight, worstShoot } from '../games/kill-team/worst-cases';
import { command, costOf, describeCost, evalCost } from './command';
import { print } from './measure';
import { millionSweep } from './runs';

const REFUSED = 2;
const rules = { sustainedHits: 1, lethalHits: true, devastatingWounds: true };
const THOUSAND_ATTACKS = {
  game: 'warhammer-40k',
  weapons: [{ count: 100, attacks: 10, skill: 3, strength: 5, ap: -1, damage: 'D3', rules }],
  target: { models: 50, toughness: 4, save: 3, wounds: 10 },
};
const TEN_TIMES = {
  'attacker.damage.0': [1, 20],
  'attacker.damage.1': [1, 20],
  'defender.wounds': [1, 50],
  'defender.rules.cover': [0, 1],
};

export function limits(scratch: string): void {
  const evaluated = (work: string, scenario, status = 0): void =>
    print(work, describeCost(evalCost(scratch, scenario, status)), status === REFUSED ? 'refused' : '');
  evaluated('Shoot, 8 dice against 4, every rule', worstShoot(8, 4));
  evaluated('The same over 10 rounds, playing to kill 60 wounds', worstShoot(8, 4, 60, 10));
  evaluated('Shoot, 12 dice against 6, every rule', worstShoot(12, 6), REFUSED);
  evaluated('Fight, 8 dice and 25 wounds a side, every rule', worstFight(8, 25));
  evaluated('Fight, 9 dice and 60 wounds a side, every rule', worstFight(9, 60), REFUSED);
  evaluated('40k, 1,000 attacks into 500 wounds', THOUSAND_ATTACKS);

  const stored = command(scratch, 'sweep', millionSweep(scratch, TEN_TIMES), '--db', join(scratch, 'limits.db'));
  print('10 million cells, stored and written as CSV', describeCost(stored), '');
  const workbook = costOf('sweep', millionSweep(scratch), '--format', 'xlsx', '--out', join(scratch, 'rows.xlsx'));
  print('A million cells, written as xlsx', describeCost(workbook), '');
}
