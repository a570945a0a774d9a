// Mid-sized counts are the worst, and Relentless is left out: plenty of anything merges states.
const EVERYTHING = {
  balanced: 3,
  ceaseless: true,
  rending: true,
  punishing: true,
  severe: true,
  waaagh: true,
  normsToCrits: 2,
  changeNormsToCrits: 2,
  failsToNorms: 2,
  retainFailsAsNorms: 2,
  mysticScry: true,
  closeAssault: true,
  curseOfRot: true,
};
const GUARDS = { saintlyRelics: 2, feelNoPain: 5, justAScratch: true, justAScratchNormals: true };
export const FIGHT_GUARDS = { shock: true, ...GUARDS };

const onAttack = (attacks) => ({ ...EVERYTHING, accurate: attacks, puritySeal: 'ones' });

export const worstShoot = (attacks, dice, wounds = 25, rounds = 1) => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks, hit: 4, damage: [3, 4], rules: { ...onAttack(attacks), devastating: 2 } },
  defender: { dice, save: 4, wounds, rules: { ...EVERYTHING, ...GUARDS, cover: 2, indomitus: 'ones' } },
  play: { objective: 'kill' },
  rounds,
});

/** With 8 dice and 25 wounds, this damage comes just within the budget. */
export function worstFight(attacks, wounds) {
  const rules = { ...onAttack(attacks), ...FIGHT_GUARDS, devastating: 1 };
  const fighter = { attacks, hit: 4, damage: [7, 9], wounds, rules };
  return { game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter };
}
