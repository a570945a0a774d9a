import { describe, expect, test } from 'vitest';
import { reviewAnswer } from '@shared/analysis/review/answer';
import { isRival, reviewSource, withReviewInputs } from '@shared/analysis/review/source';
import { BUILT_IN_TEAMS, STANDARD_TARGETS } from '@shared/games/kill-team/roster/built-in';
import { evaluate } from '@shared/index';
import { namesUsed, readSource, writeSource } from '@shared/publish/notes/note';
import { renderBlocks } from '@shared/publish/notes/render';
import { reviewNote } from '@shared/publish/notes/review';
import { operative, teamOf, weapon } from './matchup/pack-teams';

const arm = (name, type, attacks, hit, damage) => ({ name, type, attacks, hit, damage, rules: {}, unmodelled: [] });
const rifle = arm('Rifle', 'ranged', 4, 3, [3, 4]);
const club = arm('Club', 'melee', 3, 4, [3, 4]);
const claw = arm('Claw', 'melee', 4, 3, [4, 5]);
const guard = { name: 'Guard', count: 3, save: 4, wounds: 8, weapons: [rifle, club] };
const beast = { name: 'Beast', count: 2, save: 5, wounds: 12, weapons: [claw] };
const rosterOf = (name, ...operatives) => ({ name, game: 'kill-team', operatives });
const [guards, beasts] = [rosterOf('Guards', guard), rosterOf('Beasts', beast)];

const answer = (part, team, targets = STANDARD_TARGETS, opponents = []) =>
  reviewAnswer(reviewSource(part, { team, targets, opponents }));
const heads = ({ list }) => list.rows.map(([head]) => head);
const figures = ({ list }, row = 0) => list.rows[row].slice(1).map(({ value }) => value);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 10));

const stats = ({ attacks, hit, damage, rules }) => ({ attacks, hit, damage, rules });
const shoot = (gun, { save, wounds }, objective = 'damage') =>
  evaluate({
    game: 'kill-team',
    action: 'shoot',
    attacker: stats(gun),
    defender: { save, wounds },
    play: { objective },
  });
const fighter = ({ weapons, wounds }) => ({ ...stats(weapons.at(-1)), wounds });
const fight = (a, b) => evaluate({ game: 'kill-team', action: 'fight', attacker: fighter(a), defender: fighter(b) });

test.each([
  ['guns', (target) => shoot(rifle, target, 'kill').killChance],
  ['gun-damage', (target) => shoot(rifle, target).expectedDamage],
  ['durability', (target) => shoot(target.weapons[0], guard, 'kill').killChance],
  ['melee', (target) => fight(guard, target).attacker.killChance],
  ['retaliating', (target) => fight(target, guard).attacker.killChance],
])('%s agrees with evaluate', (part, expected) => {
  expect(figures(answer(part, guards))).toEqual(closeTo(STANDARD_TARGETS.operatives.map(expected)));
});

test('a matchup is in shares of each team’s wounds, and an unarmed team deals nothing', () => {
  const lost = ({ distribution }, wounds) =>
    distribution.reduce((sum, p, damage) => sum + p * Math.min(damage, wounds), 0);
  const [charge, charged] = [fight(guard, beast), fight(beast, guard)];
  const shot = (3 * lost(shoot(rifle, beast), 12)) / 24;
  const dealt = (3 * lost(charge.attacker, 12) + 2 * lost(charged.defender, 12)) / 2 / 24;
  const taken = (3 * lost(charge.defender, 8) + 2 * lost(charged.attacker, 8)) / 2 / 24;
  const edge = (shot + dealt - taken) / 2;
  expect(figures(answer('matchups', guards, undefined, [beasts]))).toEqual(closeTo([edge, shot, 0, dealt, taken]));
  expect(figures(answer('matchups', beasts, undefined, [guards]))).toEqual(closeTo([-edge, 0, shot, taken, dealt]));
});

test('only the ends of a long ranking are shown, and no opponent gives no rows', () => {
  const packs = Array.from({ length: 12 }, (_, i) => rosterOf(`Pack of ${12 - i}`, { ...beast, count: 12 - i }));
  expect(heads(answer('matchups', guards, undefined, packs))).toEqual(
    [1, 2, 3, 4, 5, 8, 9, 10, 11, 12].map((place) => `${place}. Pack of ${place}`),
  );
  expect(answer('matchups', guards)).toMatchObject({
    sentences: [expect.stringContaining('no other team')],
    list: { rows: [] },
  });
});

test('a weapon has one row, unless it plays differently in some hands, and none if it is stowed', () => {
  const team = rosterOf(
    'Mixed',
    guard,
    { ...guard, name: 'Scout', weapons: [{ ...claw, type: 'ranged', stowed: true }, rifle, club] },
    { ...guard, name: 'Marksman', rules: { balanced: true } },
  );
  expect(heads(answer('guns', team))).toEqual([
    'Rifle of Marksman: 4 dice, 3+, 3/4',
    'Rifle of Guard and Scout: 4 dice, 3+, 3/4',
  ]);
  expect(heads(answer('durability', team))).toEqual([
    'Marksman: Save 4+, 8 wounds',
    'Guard and Scout: Save 4+, 8 wounds',
  ]);
  expect(answer('guns', beasts).sentences).toEqual(['Beasts has no gun.']);
  expect(answer('durability', guards, beasts).list.rows).toEqual([]);
});

describe('a team with rules', () => {
  const arms = [weapon('Boltgun', 'ranged'), weapon('Chainsword', 'melee')];
  const team = teamOf('plague-marines', [operative('Plague Marine Champion', arms)]);

  test.each(['guns', 'durability', 'melee', 'options'])('has the same %s from its trimmed copy', (part) => {
    const source = reviewSource(part, { team, targets: guards, opponents: [] });
    expect(JSON.stringify(source.team).length).toBeLessThan(JSON.stringify(team).length);
    // Only a whole copy knows whether it is a legal team, which the caption says before this.
    const fromRules = ({ caption, ...rest }) => ({ ...rest, caption: /Team rules are on.*/.exec(caption)[0] });
    expect(fromRules(reviewAnswer(source))).toEqual(fromRules(reviewAnswer({ ...source, team })));
  });

  test('is no rival of its own faction', () => {
    expect([{ ...team, name: 'Mine' }, guards].map((other) => isRival(team, other))).toEqual([false, true]);
    expect(answer('matchups', team, undefined, [team]).list.rows).toEqual([]);
  });
});

test('a block takes only the inputs that it holds', () => {
  const inputs = { team: guards, targets: guards, opponents: [] };
  const source = reviewSource('guns', inputs);
  expect(withReviewInputs(source, { opponents: [beasts] })).toBe(source);
  expect(withReviewInputs(source, { targets: beasts })).toEqual(reviewSource('guns', { ...inputs, targets: beasts }));
});

test('a review survives its source, and each of its tables fits the page', () => {
  const team = { ...BUILT_IN_TEAMS[0], name: '{{odd}} *name*' };
  const note = reviewNote({ team, targets: STANDARD_TARGETS, opponents: [beasts] });
  expect(readSource(writeSource(note))).toEqual(note);
  expect(namesUsed(note.text)).toEqual(Object.keys(note.blocks));
  const tables = [...renderBlocks(note).values()].map(({ html }) => html.split('<table').length - 1);
  expect(tables).toEqual([0, 1, 1, 1, 1, 1, 1, 0, 1]);
  expect(() => reviewNote({ team: rosterOf('Empty'), targets: guards, opponents: [] })).toThrow(
    'Empty has no operatives',
  );
});
