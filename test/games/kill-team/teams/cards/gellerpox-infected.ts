const FIGHT = ['fighting', 'retaliating'];
const ATTACK = ['shooting', 'fighting', 'retaliating'];
const STRUCK = ['shot', 'fighting', 'retaliating'];
const gains = (rules) => ({ own: { rules } });
const enemyLoses = (rule) => ({ enemy: { rules: { [rule]: false } } });
const edit = (when, edit, more) => ({ own: { effects: [{ name: 'Restated', when, edit, ...more }] } });
const FLESHMELDED = { weapon: 'Fleshmelded weapons' };

export default {
  'Plague Bellows': [
    { as: 'shot', distance: 7, own: { dice: 1 }, same: { own: { save: 3 } } },
    {
      as: 'shot',
      distance: 7,
      same: edit(
        ['shot'],
        { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal', face: 3 },
        { uses: 1, optional: true },
      ),
    },
    { as: 'shot', distance: 6, same: {} },
    { who: 'Glitchling', as: 'shot', distance: 7, same: {} },
  ],
  'Engineered: Normal Dmg': [
    { as: FIGHT, own: FLESHMELDED, same: { own: { damage: [5, 5] } } },
    { as: ATTACK, same: {} },
  ],
  'Engineered: Critical Dmg': [
    { as: FIGHT, own: FLESHMELDED, same: { own: { damage: [4, 6] } } },
    { as: ATTACK, same: {} },
  ],
  'Engineered: Balanced': [
    { as: FIGHT, own: FLESHMELDED, same: gains({ balanced: 1 }) },
    { as: ATTACK, same: {} },
  ],
  'Engineered: Brutal': [
    { as: FIGHT, own: FLESHMELDED, same: gains({ brutal: true }) },
    { as: ATTACK, same: {} },
  ],
  'Engineered: Lethal 5+': [
    { as: FIGHT, own: FLESHMELDED, same: gains({ lethal: 5 }) },
    { as: ATTACK, same: {} },
  ],
  'Engineered: Rending': [
    { as: FIGHT, own: FLESHMELDED, same: gains({ rending: true }) },
    { as: ATTACK, same: {} },
  ],
  'Revoltingly Resilient': [
    { as: STRUCK, enemy: { damage: [2, 3] }, same: gains({ feelNoPain: 4, feelNoPainFrom: 3 }) },
    { who: 'Mutant w/ heavy axe', as: STRUCK, same: gains({ feelNoPain: 4, feelNoPainFrom: 3 }) },
    { who: 'Glitchling', as: STRUCK, same: {} },
  ],
  'Gellercaust Masks': [
    { who: 'Mutant w/ heavy axe', as: STRUCK, same: { enemy: { damage: [4, 4] } } },
    { who: 'Mutant w/ improvised weapon', as: 'shot', enemy: { damage: [5, 2] }, same: {} },
    { as: 'shot', same: {} },
  ],
  Daemonic: [
    { who: 'Glitchling', as: 'shot', enemy: { rules: { piercing: 2 } }, same: enemyLoses('piercing') },
    { who: 'Glitchling', as: 'shot', enemy: { rules: { piercingCrits: 1 } }, same: enemyLoses('piercingCrits') },
    { as: 'shot', enemy: { rules: { piercing: 1 } }, same: {} },
  ],
  Barrelwarp: [
    { as: 'shot', distance: 2, places: false, same: { enemy: { attacks: 3 } } },
    { who: 'Glitchling', as: 'shot', distance: 3, places: false, same: { enemy: { attacks: 3 } } },
    { who: 'Cursemite', as: 'shot', distance: 9, same: { enemy: { attacks: 3 } } },
    { who: 'Cursemite', as: 'shot', distance: 2, places: false, same: {} },
    { as: STRUCK, distance: 3, places: false, same: {} },
  ],
  'Screaming Rustspikes': [
    { as: FIGHT, places: false, own: { attacks: 1 }, enemy: { attacks: 1 }, figures: { dealt: 13 / 6 + 1 / 2 } },
    { as: FIGHT, places: false, same: edit(FIGHT, { kind: 'inflict', on: 'any-enemy-fail', amount: 1 }) },
    { who: 'Cursemite', as: FIGHT, places: false, same: {} },
    { as: 'shot', distance: 1, same: {} },
  ],
  'Spread the Glorious Gifts': [
    {
      as: FIGHT,
      also: ['Screaming Rustspikes'],
      own: { attacks: 1 },
      enemy: { attacks: 1 },
      figures: { dealt: 13 / 6 + 2 / 2 },
    },
    { as: 'shot', also: ['Barrelwarp'], distance: 9, same: { enemy: { attacks: 3 } } },
    { as: STRUCK, distance: 9, same: {} },
  ],
  'Blessings Of Infection': [
    {
      as: FIGHT,
      own: { attacks: 3 },
      same: edit(
        FIGHT,
        { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal', discard: 'fail', needs: 'three-fails' },
        { uses: 1, optional: true },
      ),
    },
    {
      as: FIGHT,
      same: {
        own: {
          effects: [
            {
              name: 'Fails',
              when: FIGHT,
              uses: 1,
              optional: true,
              edit: {
                kind: 'dice',
                wording: 'retain',
                from: 'fail',
                to: 'normal',
                discard: 'fail',
                needs: 'three-fails',
              },
            },
            {
              name: 'Successes',
              when: FIGHT,
              uses: 1,
              optional: true,
              edit: {
                kind: 'dice',
                wording: 'retain',
                from: 'normal',
                to: 'crit',
                discard: 'fail',
                needs: 'three-successes',
              },
            },
          ],
        },
      },
    },
    { as: FIGHT, own: { attacks: 2 }, same: {} },
    { as: ['shooting', 'shot'], same: {} },
  ],
  'Plagueridden Determination': [
    { as: 'shot', own: { facts: { order: 'engage' } }, same: gains({ balanced: 1 }) },
    { as: 'shot', own: { facts: { order: 'conceal' } }, same: {} },
    { who: 'Cursemite', as: 'shot', own: { facts: { order: 'engage' } }, same: {} },
  ],
  'Rust Emanations': [
    { as: 'fighting', enemy: { hit: 3 }, same: { enemy: { hit: 4 } } },
    { as: ['shot', 'retaliating'], enemy: { hit: 3 }, same: {} },
    { who: 'Glitchling', as: 'fighting', enemy: { hit: 3 }, same: {} },
  ],
  'Caustic Demise': [
    {
      who: 'Sludge-grub',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 1 / 2 / 2 },
    },
    { who: 'Sludge-grub', as: 'shot', own: { woundsLeft: 1, dice: 0 }, enemy: { attacks: 1 }, distance: 3, same: {} },
  ],
  'Putrescent Demise': [
    {
      who: 'Vulgrar Thrice-cursed',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 2 / 2 },
    },
    {
      who: 'Vulgrar Thrice-cursed',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 3,
      same: {},
    },
    {
      who: 'Mutant w/ heavy axe',
      as: 'shot',
      own: { woundsLeft: 1, dice: 0 },
      enemy: { attacks: 1 },
      distance: 2,
      figures: { taken: 1 / 2 },
    },
    { who: 'Sludge-grub', as: 'fighting', same: {} },
  ],
};
