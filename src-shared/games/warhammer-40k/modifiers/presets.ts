import type { Edit, Modifier, Side } from './schema';

const preset =
  (side: Side) =>
  (name: string, edit: Edit, more?: Partial<Modifier>): Modifier => ({ name, side, ...more, edits: [edit] });
const [attack, defence] = [preset('attack'), preset('defence')];

/** Modifiers that most armies have in some form. */
export const PRESETS: Modifier[] = [
  attack('Command Re-roll', { kind: 'rerollOne', rolls: ['attacks', 'hit', 'wound', 'damage'] }),
  attack('Re-roll 1s to hit', { kind: 'rules', rules: { hitReroll: 'ones' } }),
  attack('Re-roll 1s to wound', { kind: 'rules', rules: { woundReroll: 'ones' } }),
  attack('Re-roll hits', { kind: 'rules', rules: { hitReroll: 'best' } }),
  attack('Re-roll wounds', { kind: 'rules', rules: { woundReroll: 'best' } }),
  attack('+1 to hit', { kind: 'roll', roll: 'hit', by: 1 }),
  attack('+1 to wound', { kind: 'roll', roll: 'wound', by: 1 }),
  attack('Critical hits on 5+', { kind: 'rules', rules: { criticalHit: 5 } }),
  attack('Improve AP', { kind: 'change', stat: 'ap', by: 1 }),
  attack(
    '+1 Damage against monsters and vehicles',
    { kind: 'change', stat: 'damage', by: 1 },
    { when: { target: { any: ['MONSTER', 'VEHICLE'] } } },
  ),
  attack('Grenades', { kind: 'mortalWounds', dice: 6, faces: [0, 0, 0, 1, 1, 1] }, { weapons: { type: 'ranged' } }),
  defence('-1 to be hit', { kind: 'roll', roll: 'hit', by: -1 }),
  defence(
    '-1 to be wounded by stronger attacks',
    { kind: 'roll', roll: 'wound', by: -1 },
    { when: { strength: 'above' } },
  ),
  defence('Worsen AP', { kind: 'change', stat: 'ap', by: -1 }),
  defence('-1 Damage', { kind: 'rules', rules: { reduceDamage: 1 } }),
  defence('4+ invulnerable save', { kind: 'set', stat: 'invulnerable', to: 4 }),
  defence('Feel No Pain 5+', { kind: 'rules', rules: { feelNoPain: 5 } }),
];
