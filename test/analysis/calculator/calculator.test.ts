import { expect, test } from 'vitest';
import { compare } from '@shared/analysis/compare/a-versus-b';
import { STARTERS } from '@shared/games/kinds';
import { evaluate } from '@shared/games';
import { insights } from '@shared/analysis/calculator/insights';
import { spreadCube } from '@shared/analysis/calculator/spread';
import { summaryOf } from '@shared/analysis/calculator/summary';
import { setAt } from '@shared/base/paths';
import { parseScenario } from '@shared/games/scenario';

const shot = parseScenario({
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: 'Lethal 4+, Range 8"' },
  defender: { save: 3, wounds: 12, rules: { cover: 1, normsToCrits: 2 } },
});

test('each rule is worth the result without it, and habits cost what the spec says', () => {
  const { rules, changes, habits } = insights(shot);
  expect(rules.map(({ label }) => label)).toEqual(['Lethal 4+', 'Cover 1', 'Promotions 2']);
  expect(rules[1].figures[0]).toBeCloseTo(3.265, 3);
  expect(habits.map(({ label, figures }) => [label, figures[0].toFixed(3)])).toEqual([
    ['Always take cover', '3.728'],
    ['Never take cover', '3.265'],
  ]);
  expect(changes).toHaveLength(10);
  for (const { owner, scenario, figures, gaps } of changes) {
    expect(evaluate(scenario).expectedDamage).toBeCloseTo(figures[0], 12);
    expect(Math.sign(gaps[0])).toBe(owner === 'Attacker' ? 1 : -1);
  }
});

test('what helps a side has a worth above zero, and a habit one below', () => {
  const { rules, changes, habits } = insights(shot);
  for (const { worths, gaps } of [...rules, ...changes]) expect(worths[0]).toBe(Math.abs(gaps[0]));
  expect(habits[0].worths[0]).toBeCloseTo(-0.765, 3);
});

test('a change that gets a 40k target wiped out sooner is not offered to it', () => {
  const changes = insights(STARTERS['40k']).changes.filter(({ owner }) => owner === 'Target');
  expect(changes.length).toBeGreaterThan(2);
  expect(changes.filter(({ gaps }) => gaps[2] > 0)).toEqual([]);
});

test('the summary leaves out an effect and a switch that do nothing', () => {
  const effects = [{ name: 'Parry', when: ['fighting'], edit: { kind: 'stat', stat: 'hit', by: 1 } }];
  const idle = setAt(setAt(shot, 'attacker.effects', effects), 'defender.switches', { poisoned: true });
  expect(summaryOf(idle, evaluate(idle))).toBe(summaryOf(shot, evaluate(shot)));
});

test('an attack combined with itself is two rounds, with the cap on relics shared', () => {
  const relics = { ...setAt(shot, 'defender.rules.saintlyRelics', 2), rounds: 2 };
  expect(compare({ a: relics, b: relics }).combined.expectedDamage).toBeCloseTo(
    evaluate({ ...relics, rounds: 4 }).expectedDamage,
    12,
  );
});

test('the caption of a comparison gives what is shared once, then what differs', () => {
  const { figures } = compare({ a: shot, b: setAt(shot, 'defender.save', 4) });
  expect(figures.caption).toMatch(
    /^Attacker: Attacks 4.* In A, Defender: Save 3\+.* In B, Defender: Save 4\+.*engine \d+\.$/,
  );
});

test('exactly, at least and at most', () => {
  expect([...spreadCube('Damage', [0.25, 0, 0.75]).values]).toEqual([0.25, 1, 0.25, 0.75, 0.75, 1]);
});

test('the summary names all that applied', () => {
  const habit = { ...shot, play: { cover: 'always' } };
  expect(summaryOf(habit, evaluate(habit))).toBe(
    '4 dice, 3+, 3/4, Lethal 4+, Range 8" into Save 3+, 12 wounds, Cover 1, Promotions 2: 3.728 damage, 6.3% to kill (take cover: always).',
  );
});
