import { expect, test } from 'vitest';
import { realFight, realShoot } from '@shared/games/kill-team/engine';
import { realRoll } from '@shared/games/kill-team/engine/advice/roll';
import { volleyOf } from '@shared/games/kill-team/engine/shoot/shoot';

const result = (crits, normals) => ({ crits, normals, cursed: 0 });
const shot = (attacker) => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 2, hit: 3, damage: [2, 5], ...attacker },
  defender: { save: 3, wounds: 10 },
});

test('two normal saves stop a crit when that saves more', () => {
  expect(realShoot(shot()).outcome(result(1, 1), result(0, 2))).toMatchObject({
    blocks: { pairOnCrit: 1, normalOnNormal: 0, through: { crits: 0, normals: 1 } },
    figures: { damage: 2, kill: 0 },
    certain: true,
  });
});

test('a roll is valued by any payoff', () => {
  const [shooter] = volleyOf(shot({ attacks: 1, rules: { balanced: 1 } })).sides;
  const bestFor = (key) => {
    const roll = realRoll(shooter, 1, (end) => ({ ranks: [end[key]], figures: { wanted: end[key] } }));
    return roll.rolled(roll.openings()[0], [4]).options()[0];
  };
  expect(bestFor('normals')).toEqual({ figures: { wanted: 1 }, best: true });
  expect(bestFor('crits')).toMatchObject({
    reroll: { rule: 'Balanced' },
    figures: { wanted: expect.closeTo(1 / 6, 12) },
  });
});

test('a Fight position lists its moves, and each leads to the next position', () => {
  const fighter = { attacks: 2, hit: 3, damage: [3, 4], wounds: 4 };
  const fight = realFight({ game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter });
  let position = fight.start(result(1, 0), result(0, 2));
  while (position.turn.kind === 'opening-damage') position = position.turn.outcomes[0].next();
  const [strike, block] = position.turn.moves;
  expect(strike).toMatchObject({ kind: 'strike', best: true, figures: { kill: 1, death: 0, dealt: 4, taken: 0 } });
  expect(block).toMatchObject({ kind: 'block', best: false, cancels: { crits: 0, normals: 1 }, figures: { taken: 3 } });
  const end = strike.responses[0].outcomes[0].next();
  expect([end.turn, end.fighters[1].wounds]).toEqual([undefined, 0]);
});
