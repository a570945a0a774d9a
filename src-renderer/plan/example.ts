import type { Plan, PlanAttacker, PlanStep, PlanTarget } from '@shared/games/kill-team/plan/schema';

export const NEW_STEPS: Record<PlanStep['action'], PlanStep> = {
  shoot: { action: 'shoot', attacks: 4, hit: 3, damage: [3, 4] },
  fight: { action: 'fight', attacks: 4, hit: 3, damage: [3, 4] },
};
export const NEW_MELEE: NonNullable<PlanTarget['melee']> = { attacks: 4, hit: 3, damage: [3, 4] };
export const NEW_ATTACKER: PlanAttacker = { name: 'Attacker', wounds: 8, activations: [[NEW_STEPS.shoot]] };
export const NEW_TARGET: PlanTarget = { name: 'Target', save: 4, wounds: 10, melee: NEW_MELEE };

export const EXAMPLE: Plan = {
  game: 'kill-team',
  commandPoints: 1,
  attackers: [
    {
      name: 'Gunner',
      wounds: 8,
      activations: [
        [{ action: 'shoot', name: 'Arc cannon', attacks: 4, hit: 3, damage: [4, 6], rules: { piercing: 1 } }],
      ],
    },
    {
      name: 'Rifleman',
      wounds: 8,
      activations: [[{ action: 'shoot', name: 'Long rifle', attacks: 4, hit: 3, damage: [3, 4] }]],
    },
    {
      name: 'Sergeant',
      wounds: 9,
      worth: 0.5,
      activations: [
        [{ action: 'shoot', name: 'Pistol', attacks: 4, hit: 4, damage: [2, 3] }],
        [{ action: 'fight', name: 'Sabre', attacks: 4, hit: 3, damage: [4, 6] }],
      ],
    },
  ],
  targets: [
    {
      name: 'Warlord',
      save: 3,
      wounds: 15,
      rules: { cover: 1 },
      melee: { name: 'Maul', attacks: 5, hit: 3, damage: [4, 5] },
    },
  ],
};
