import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';
import { teamRulesOf } from '@shared/games/kill-team/teams/match';
import { withPack } from '@shared/games/kill-team/teams/packs';
import { oddsOf, shootOf } from '../scenarios';

/** An operative of a shipped pack, with all that is on by default and the rules named. */
function member(packId, name, ...using) {
  const operative = { name, weapons: [] };
  const { keywords, teamRules } = teamRulesOf(withPack({ name: 'A team', packId, operatives: [operative] }), operative);
  const picks = Object.fromEntries(using.map((name) => [teamRules.find((rule) => rule.name === name).id, true]));
  return { keywords, teamRules, picks };
}
const piercing = (value) => ({ rules: { piercing: value } });
const implacable = () => member('legionaries', 'Legionary Warrior', 'Implacable');
const eliminating = (weapon) => ({ ...member('kasrkin', 'Trooper', 'Elimination Pattern'), weapon });
const champion = (...using) => member('plague-marines', 'Plague Marine Champion', ...using);
const RESILIENT = { rules: { feelNoPain: 4, feelNoPainFrom: 3 } };
const COVER = { rules: { cover: 1 } };
const INJURED = { wounds: 9, woundsLeft: 4, tokens: { poison: 1 } };

test.each([
  ['a Plague Marine', [{}, champion()], [{}, RESILIENT]],
  ['a Cold-Blood', [{}, member('farstalker-kinband', 'Kroot Cold-Blood')], [{ damage: [3, 3] }]],
  ['an Aegis Veteran', [piercing(2), member('deathwatch', 'Aegis Veteran')], [piercing(1)]],
  ['Implacable against Piercing 1', [piercing(1), implacable()], [{ rules: { piercingCrits: 1 } }]],
  ['Implacable against no Piercing', [{}, implacable()], []],
  ['Implacable against Piercing 2', [piercing(2), implacable()], [piercing(2)]],
  ['Contagion on the injured', [INJURED, champion('Contagion')], [{ hit: 4 }, RESILIENT]],
  ['Elimination Pattern in the open', [eliminating('Hot-shot lasgun')], [{ rules: { piercingCrits: 1 } }]],
  ['Elimination Pattern in cover', [eliminating('Hot-shot lasgun'), COVER], [{}, COVER]],
  ['Elimination Pattern on a flamer', [eliminating('Flamer')], []],
  ['Curse of Rot when shot', [{}, champion('Curse of Rot')], [{}, RESILIENT]],
])('%s equals its plain case', (_, [attacker, defender], plain) => {
  const { distribution, selfDamage } = oddsOf(...plain);
  expect(oddsOf(attacker, defender, { distance: 2 })).toMatchObject({
    distribution: distribution.map((p) => expect.closeTo(p, 12)),
    selfDamage,
  });
});

test('a rule that is not modelled is named only where it could matter', () => {
  const fighter = { attacks: 2, hit: 3, damage: [3, 4], wounds: 8 };
  const fight = { game: 'kill-team', action: 'fight', attacker: fighter, defender: { ...fighter, ...champion() } };
  expect(evaluate(fight).notes).toEqual(["Grandfather's Blessing"]);
  expect(evaluate(shootOf({}, champion())).notes).toEqual([]);
});
