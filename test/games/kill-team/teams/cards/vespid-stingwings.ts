export default {
  'Warrior Instincts': [
    {
      who: 'Vespid Warrior',
      as: 'shooting',
      places: false,
      own: { weapon: 'Neutron blaster' },
      same: { own: { rules: { accurate: 1 } } },
    },
    {
      who: 'Vespid Warrior',
      as: 'shooting',
      also: ['Communion'],
      own: { weapon: 'Neutron blaster' },
      same: { own: { rules: { balanced: 1 } } },
    },
    { who: 'Vespid Warrior', as: ['shooting', 'fighting'], places: false, same: {} },
    { who: 'Vespid Strain Leader', as: 'shooting', places: false, own: { weapon: 'Neutron blaster' }, same: {} },
  ],
  'Evasive Drone': [
    {
      who: 'Oversight Drone',
      as: 'shot',
      enemy: { rules: { piercing: 2 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Oversight Drone',
      as: 'shot',
      enemy: { rules: { piercingCrits: 1 } },
      same: { enemy: { rules: { piercingCrits: false } } },
    },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Aerial Guidance': [
    { as: 'shooting', enemy: { rules: { cover: 1 } }, same: { own: { rules: { lethal: 5, saturate: true } } } },
    { as: 'shooting', places: false, same: {} },
    { as: 'fighting', same: {} },
  ],
  Camouflaged: [
    {
      who: 'Vespid Shadestrain',
      as: 'shot',
      enemy: { rules: { piercing: 1 } },
      same: { enemy: { rules: { piercing: false } } },
    },
    {
      who: 'Vespid Shadestrain',
      as: 'shot',
      own: { rules: { cover: 1 } },
      same: { own: { rules: { cover: false, autoCrits: 1 } } },
    },
    {
      who: 'Vespid Shadestrain',
      as: 'shot',
      own: { rules: { cover: 1 } },
      enemy: { rules: { saturate: true } },
      same: {},
    },
    { as: 'shot', own: { rules: { cover: 1 } }, enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  'Aggression Stimulant': [
    { as: 'fighting', same: { own: { rules: { ceaseless: true } } } },
    { as: ['retaliating', 'shooting'], same: {} },
    { who: 'Oversight Drone', as: 'fighting', same: {} },
  ],
  'Neutron Charge': [
    {
      as: 'shooting',
      own: { weapon: 'Neutron blaster', facts: { movement: 'dashed' } },
      same: { own: { rules: { piercing: 1 } } },
    },
    { as: 'shooting', places: false, own: { weapon: 'Neutron blaster', facts: { movement: 'stationary' } }, same: {} },
    { as: 'shooting', own: { facts: { movement: 'moved' } }, same: {} },
  ],
  Communion: [
    { as: 'shooting', own: { rules: { balanced: 1 } }, same: { own: { rules: { balanced: 2 } } } },
    { as: ['fighting', 'shot'], same: {} },
  ],
  'Aerial Agility': [
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 1, facts: { movement: 'dashed' } },
      figures: { dealt: (2 / 6) * 4 * (4 / 6) + (1 / 6) * 5 },
    },
    // Each die is an ignorable normal with chance (2/6) * (2/6), and one at most is ignored.
    {
      as: 'shot',
      own: { dice: 0 },
      enemy: { attacks: 2, facts: { movement: 'moved' } },
      figures: { dealt: 2 * ((2 / 6) * 4 + (1 / 6) * 5) - 4 * (1 - (8 / 9) ** 2) },
    },
    { as: 'shot', places: false, enemy: { facts: { movement: 'stationary' } }, same: {} },
    { as: 'retaliating', enemy: { facts: { movement: 'charged' } }, same: {} },
  ],
  'Airborne Predators': [
    {
      as: ['shooting', 'fighting'],
      own: { facts: { movement: 'charged' } },
      same: { own: { rules: { balanced: 1 } } },
    },
    { as: 'shooting', own: { facts: { movement: 'dashed' } }, same: { own: { rules: { balanced: 1 } } } },
    { as: 'shooting', own: { facts: { movement: 'stationary' } }, same: {} },
    { as: 'retaliating', own: { facts: { movement: 'moved' } }, same: {} },
  ],
  'Hardened Exoskeleton': [
    { as: ['fighting', 'retaliating'], same: { enemy: { damage: [3, 5] } } },
    { as: 'fighting', enemy: { damage: [3, 5] }, same: {} },
    { as: 'shot', same: {} },
    { who: 'Oversight Drone', as: 'retaliating', same: {} },
  ],
  Sting: [
    {
      as: ['fighting', 'retaliating'],
      own: { weapon: 'Claws' },
      same: { own: { hit: 3, rules: { lethal: 5, shock: true } } },
    },
    { as: ['fighting', 'shooting'], same: {} },
  ],
  'Vicious Venom': [
    {
      as: 'fighting',
      same: {
        own: {
          effects: [
            {
              name: 'Venom',
              when: ['fighting'],
              edit: { kind: 'damage', op: 'add', die: 'crit', amount: 0, dice: 'D3' },
              optional: true,
              uses: 1,
            },
          ],
        },
      },
    },
    { as: ['retaliating', 'shooting'], same: {} },
    { who: 'Oversight Drone', as: 'fighting', same: {} },
  ],
  // 3" of height gives Accurate 1 against an Engage order, and improves the cover of a Conceal order.
  Ocelli: [
    {
      as: 'shooting',
      places: { 'at least 1" above the target': true },
      own: { facts: { movement: 'moved' } },
      enemy: { facts: { order: 'engage' } },
      same: { own: { rules: { accurate: 2 } } },
    },
    {
      as: 'shooting',
      own: { facts: { movement: 'moved' } },
      enemy: { facts: { order: 'engage' } },
      same: { own: { rules: { accurate: 1 } } },
    },
    { as: 'shooting', own: { facts: { movement: 'moved' } }, enemy: { facts: { order: 'conceal' } }, same: {} },
    {
      as: 'shooting',
      places: false,
      own: { facts: { movement: 'stationary' } },
      enemy: { facts: { order: 'engage' } },
      same: {},
    },
  ],
  'Neutron Overload': [
    {
      as: 'shooting',
      distance: 4,
      own: { weapon: 'Neutron blaster', attacks: 2, hit: 6, facts: { movement: 'dashed' } },
      enemy: { dice: 0, wounds: 20 },
      figures: { dealt: (2 / 6) * 5 + (11 / 36) * 2 },
    },
    { as: 'shooting', distance: 5, own: { weapon: 'Neutron blaster', facts: { movement: 'moved' } }, same: {} },
    { as: 'shooting', distance: 4, own: { weapon: 'Neutron blaster', facts: { movement: 'stationary' } }, same: {} },
    { as: 'shooting', distance: 4, own: { facts: { movement: 'moved' } }, same: {} },
  ],
};
