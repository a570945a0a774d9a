import { expect, test } from 'vitest';
import { PRESETS } from '@shared/games/warhammer-40k/modifiers/presets';
import { modifierSchema } from '@shared/games/warhammer-40k/modifiers/schema';
import { editWords, sentenceOf } from '@shared/games/warhammer-40k/modifiers/words';

const edits = [{ kind: 'roll', roll: 'hit', by: -1 }];

test.each([
  [{}, 'Attacks'],
  [
    { weapons: { type: 'melee' }, when: { target: { any: ['Monster', 'Vehicle'] } } },
    'Melee attacks against MONSTER or VEHICLE units',
  ],
  [{ when: { target: { all: ['A', 'B'], none: ['C'] } } }, 'Attacks against A B units that are not C'],
  [{ covers: 'bearer', weapons: { named: ['Pike', 'Lash'] } }, 'Attacks by the bearer with Pike or Lash'],
  [
    { covers: 'army', units: { any: ['Walker'] }, weapons: { rule: 'psychic' } },
    "Attacks by the army's WALKER units with Psychic weapons",
  ],
  [
    { covers: 'led', when: { charged: true, halfRange: false } },
    'Attacks, while the unit has a leader, beyond half range, after a charge',
  ],
  [{ when: { targetStrength: ['belowHalf', 'belowStarting'] } }, 'Attacks, if the target is below starting strength'],
  [{ side: 'defence', when: { strength: 'above' } }, 'Attacks against this unit, if Strength is above Toughness'],
  [{ side: 'defence', bearer: 'Warden', switch: 'in a ruin' }, 'Attacks against Warden, when switched on (in a ruin)'],
])('a modifier says whom it reaches and when: %j', (parts, lead) => {
  expect(sentenceOf(modifierSchema.parse({ name: 'X', side: 'attack', edits, ...parts }))).toBe(`${lead}: -1 to hit.`);
});

test.each([
  [
    { kind: 'rules', rules: { hitReroll: 'best', woundReroll: 'ones', lethalHits: true, lance: false } },
    're-roll hits, re-roll wound rolls of 1, Lethal Hits',
  ],
  [{ kind: 'change', stat: 'damage', by: 1 }, '+1 Damage'],
  [{ kind: 'change', stat: 'ap', by: -1 }, 'AP 1 worse'],
  [{ kind: 'set', stat: 'ap', to: 2 }, 'AP becomes -2'],
  [{ kind: 'rerollOne', rolls: ['hit', 'damage'] }, 're-roll one hit or Damage roll'],
  [{ kind: 'mortalWounds', faces: Array(6).fill('D3') }, 'D3 mortal wounds'],
  [
    { kind: 'mortalWounds', faces: [0, 'D3', 'D3', 'D3', 'D3', 3] },
    'roll a D6, for D3 mortal wounds on a 2-5 or 3 on a 6',
  ],
  [
    { kind: 'mortalWounds', faces: [0, 0, 0, 1, 1, 1], perModel: true, most: 6, after: true },
    'roll a D6 for each model, each for 1 mortal wound on a 4+ (at most 6, after the weapons)',
  ],
])('an edit reads as players say it: %j', (edit, words) => expect(editWords(edit)).toBe(words));

test('each preset is valid, and reads like no other', () => {
  expect(PRESETS.map((preset) => modifierSchema.parse(preset))).toEqual(PRESETS);
  expect(new Set(PRESETS.map(sentenceOf)).size).toBe(PRESETS.length);
});
