import { expect, test } from 'vitest';
import { matchupName, switchSections } from '@shared/analysis/matchup/matchup';
import { sweepName } from '@shared/analysis/sweep/name';
import { remarked, withWeapon } from '@shared/base/names';
import { setAt } from '@shared/base/paths';
import { BUILT_IN } from '@shared/games/roster';
import { choicesOf } from '@shared/model/field';
import { shootOf } from '../games/kill-team/scenarios';

test.each(['kill-team', 'warhammer-40k'].flatMap((game) => ['shoot', 'fight'].map((action) => [game, action])))(
  "every switch shows in a matchup's name: %s, %s",
  (game, action) => {
    const side = [BUILT_IN.find((roster) => roster.game === game)];
    const matchup = { name: '', action, attackers: side, defenders: side, switches: { cover: true } };
    const unsaid = switchSections(matchup)
      .flatMap(({ fields }) => fields)
      .filter((field) => {
        const other = choicesOf(field).findLast((each) => each !== field.fallback) ?? { Vehicle: 4 };
        const value = field.path === 'cover' ? false : other;
        return (
          matchupName({ ...matchup, switches: setAt(matchup.switches, field.path, value) }) === matchupName(matchup)
        );
      });
    expect(unsaid.map(({ path }) => path)).toEqual([]);
  },
);

test('a sweep is named for its axes, and for what sets it apart from their earlier sweeps', () => {
  const sweepOf = (base, values = [2, 3, 4]) => ({
    name: '',
    base,
    axes: [{ path: 'defender.save', values }],
    metrics: [],
  });
  const first = sweepOf(shootOf({ rules: { rending: true } }));
  expect(sweepName(first, [])).toBe('Save');
  expect(sweepName(first, [first])).toBe('Save');
  expect(sweepName(sweepOf(shootOf({ attacks: 7 })), [first])).toBe('Save (Attacks 7, no Attacker Rending)');
  expect(sweepName(sweepOf(first.base, [3, 4, 5]), [first])).toBe('Save (Save 3+ to 5+)');
  expect(sweepName(sweepOf(shootOf({ name: 'Gunner: Lance', attacks: 7 })), [first])).toBe('Save (Gunner: Lance)');
});

test('a name keeps the remarks that it has room for', () =>
  expect(remarked('A', ['b', 'c'.repeat(200), 'd'])).toBe('A (b and 2 more)'));

test.each([
  ['Gunner with lance', 'Lance (focused)', 'Gunner: Lance (focused)'],
  ['Gunner (Lance)', 'Lance', 'Gunner: Lance'],
  ['Gunner with lance', 'Fists', 'Gunner with lance: Fists'],
  ['Gunner with bolt', 'Boltgun', 'Gunner with bolt: Boltgun'],
])('%s with its %s is %s', (name, weapon, both) => expect(withWeapon(name, weapon)).toBe(both));
