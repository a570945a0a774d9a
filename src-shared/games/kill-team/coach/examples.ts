import type { Shooter, ShootScenario, Target } from '../schema';
import type { Roll } from './schema';

export interface Example {
  title: string;
  scenario: ShootScenario;
  attacker: Roll;
  defender: Roll;
}

type Rules = Shooter['rules'];

const shot = (attacker: Partial<Shooter>, defender: Partial<Target>): ShootScenario => ({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 1, hit: 3, damage: [3, 4], ...attacker },
  defender: { save: 3, wounds: 12, dice: 0, ...defender },
});

const rollOf = (faces: number[], locked: number): Roll => ({ unrolled: { crits: 0, locked }, faces });

/** Attack dice against no defence dice. */
const attack = (title: string, rules: Rules, faces: number[], accurate = 0): Example => ({
  title,
  scenario: shot({ attacks: faces.length + accurate, rules }, {}),
  attacker: rollOf(faces, accurate),
  defender: { faces: [] },
});

/** Defence dice with one promotion. */
const save = (title: string, hits: number[], faces: number[], cover = 0): Example => ({
  title,
  scenario: shot(
    { attacks: hits.length },
    { dice: faces.length + cover, rules: { normsToCrits: 1, ...(cover ? { cover } : {}) } },
  ),
  attacker: { faces: hits },
  defender: rollOf(faces, cover),
});

/** The cases in which it matters that a die is retained only once. */
export const EXAMPLES: Example[] = [
  save('A cover save cannot be promoted', [6], [], 1),
  save('A rolled save can be promoted', [6], [4]),
  save('A cover save and a rolled save', [6, 4], [4], 1),
  attack('Punishing locks its die against Rending', { punishing: true, rending: true }, [6, 2]),
  attack('Declining Punishing for two crits', { punishing: true, rending: true, failsToNorms: 1 }, [6, 2]),
  attack('Severe takes the Accurate die', { accurate: 1, severe: true, normsToCrits: 1 }, [4], 1),
  attack('Rending cannot take an Accurate die', { accurate: 1, rending: true }, [6], 1),
  attack('Mystic Scry locks the die it rescues', { mysticScry: true, rending: true }, [6, 2]),
  attack('Severe bars Rending and Punishing', { severe: true, rending: true, punishing: true }, [4, 5, 2]),
  {
    title: 'Rolling instead of using Accurate',
    scenario: shot({ hit: 2, rules: { accurate: 1, normsToCrits: 1 } }, {}),
    attacker: { faces: [] },
    defender: { faces: [] },
  },
];
