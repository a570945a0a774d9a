import { describe, expect, test } from 'vitest';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { entriesNamed, playCase } from './restated';

const RESTATED = import.meta.glob('./cards/*.ts', { eager: true, import: 'default' });
const close = (figures) => Object.fromEntries(Object.entries(figures).map(([key, n]) => [key, expect.closeTo(n, 9)]));
const changesDice = ({ same, figures }) => Boolean(figures || same.own || same.enemy);

describe.each(SHIPPED_PACKS.filter(({ id }) => `./cards/${id}.ts` in RESTATED).map((pack) => [pack.id, pack]))(
  '%s',
  (id, pack) => {
    const cards = RESTATED[`./cards/${id}.ts`];

    test.each(Object.keys(cards))('%s', (card) => {
      expect(entriesNamed(pack, card), 'its entries').not.toEqual([]);
      for (const [i, { as, figures, ...each }] of cards[card].entries()) {
        for (const role of [as].flat()) {
          const { withCard, restated, without } = playCase(pack, card, role, each);
          expect(withCard, `case ${i + 1}, ${role}`).toMatchObject(close(figures ?? restated));
          // Stats that the card makes no difference to would prove nothing.
          if (changesDice({ figures, ...each }))
            expect(withCard, `case ${i + 1}, ${role}: any change`).not.toEqual(close(without));
        }
      }
    });

    test('every rule that edits the dice has a case in which it does', () => {
      const restated = Object.entries(cards).flatMap(([card, cases]) =>
        cases.some(changesDice) ? entriesNamed(pack, card) : [],
      );
      expect(
        pack.entries.filter((entry) => entry.clauses && !restated.includes(entry)).map(({ name }) => name),
      ).toEqual([]);
    });
  },
);
