import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';

const tenRounds = (rules) => ({
  game: 'kill-team',
  action: 'shoot',
  rounds: 10,
  play: { objective: 'kill' },
  attacker: { attacks: 12, hit: 4, damage: [9, 14], rules: { curseOfRot: true } },
  defender: { save: 4, wounds: 60, dice: 6, rules },
});

test('ten rounds to kill at the limits run when plain, and are refused when each would be heavy', () => {
  expect(evaluate(tenRounds({ cover: 1 })).killChance).toBeGreaterThan(0.99);
  expect(() => evaluate(tenRounds({ justAScratch: true, saintlyRelics: 2, feelNoPain: 4 }))).toThrow(
    /Playing to kill over several rounds needs more solver states/,
  );
});
