import { describe, expect, it } from 'vitest';
import { readAbility } from '../../../../src-shared/games/warhammer-40k/abilities/read';
import { modifiersSchema } from '../../../../src-shared/games/warhammer-40k/modifiers/schema';
import { hasCatalogues, realAbilities } from './real-abilities';

describe.skipIf(!hasCatalogues)('the real catalogues', () => {
  it('has 70% of the datasheet abilities that may change dice as sound modifiers', { timeout: 60_000 }, () => {
    const readAll = (abilities) => abilities.map(({ name, text }) => ({ text, ...readAbility(name, text) }));
    const { datasheet, others } = realAbilities();
    const readings = readAll(datasheet);
    const count = (wanted) => readings.filter(({ status }) => status === wanted).length;
    expect(count('modelled') / (count('modelled') + count('not-modelled'))).toBeGreaterThan(0.7);

    for (const { text, status, modifiers = [] } of [...readings, ...readAll(others)]) {
      expect(modifiersSchema.safeParse(modifiers).success, text).toBe(true);
      // What reaches other units always hangs on a range or a choice.
      expect(
        modifiers.filter((each) => each.covers === 'army' && !each.switch),
        text,
      ).toEqual([]);
      if (status === 'no-dice') expect(text).not.toMatch(/(hit|wound) roll|invulnerable|feel no pain/i);
    }
  });
});
