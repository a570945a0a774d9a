import { z } from 'zod';
import { EXPECTED_DAMAGE, KILL_CHANCE } from '@shared/model/metrics';
import { count, schemaOf } from '@shared/model/values';

const COINS = count(1, 9);
const METRICS = [EXPECTED_DAMAGE, KILL_CHANCE];
const KEYS = METRICS.map(({ key }) => key);

/** An invented game: each head deals 1 damage, and all heads kill. */
export const coins = {
  id: 'coins',
  name: 'Coins',
  schema: z.strictObject({ game: z.literal('coins'), coins: schemaOf(COINS) }),
  checkTogether() {},
  solve: ({ coins }) => ({ expectedDamage: coins / 2, killChance: 0.5 ** coins }),
  unmodelledIn: () => [],
  notesOn: () => ({ notes: [] }),
  kinds: {
    toss: {
      name: 'Toss',
      starter: { game: 'coins', coins: 2 },
      metrics: METRICS,
      headline: () => METRICS,
      keys: { main: 'expectedDamage', killChance: 'killChance', sweep: KEYS, compared: KEYS },
      distributions: {},
      targets: [],
    },
  },
  kindOf: () => 'toss',
  sectionsOf: () => [{ title: 'Toss', fields: [{ path: 'coins', label: 'Coins', spec: COINS }] }],
  paths: { attacker: 'coins', defender: 'foe', defenderChoices: [] },
  summarise: ({ coins }) => `${coins} coins`,
};
