import { expect, test } from 'vitest';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { solvePlan } from '@shared/games/kill-team/plan/solve';
import { teamRulesOf } from '@shared/games/kill-team/teams/match';
import { withPack } from '@shared/games/kill-team/teams/packs';

test("an attacker's Command Re-roll comes from the plan's points, and never from a pick", () => {
  const trooper = { name: 'Trooper', weapons: [] };
  const { teamRules } = teamRulesOf(withPack({ name: 'A team', packId: 'kasrkin', operatives: [trooper] }), trooper);
  const picks = { [teamRules.find(({ name }) => name === 'Command Re-roll').id]: true };
  const shot = { action: 'shoot', attacks: 1, hit: 4, damage: [1, 1] };
  const valueWith = (commandPoints) =>
    solvePlan(
      planSchema.parse({
        game: 'kill-team',
        commandPoints,
        attackers: [{ name: 'Ash', wounds: 8, teamRules, picks, activations: [[shot]] }],
        targets: [{ name: 'Oak', save: 6, dice: 0, wounds: 1 }],
      }),
    ).value;
  expect([0, 1].map(valueWith)).toEqual([expect.closeTo(1 / 2, 12), expect.closeTo(3 / 4, 12)]);
});
