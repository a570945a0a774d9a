// What one attack leaves for the next, in plans whose value can be worked out by hand.
import { expect, test } from 'vitest';
import { plan } from '@shared/index';
import { slowPlan } from '../../../reference/plan';
import { attacker, byHand, planOf, shot, target } from './plans';

const sure = (fields = {}, rules = {}) => shot({ ...fields, rules: { accurate: 1, ...rules } });
const [oak, pine] = [target('Oak'), target('Pine')];
const limited = (kind, per, clause, fields = {}) => ({
  teamRules: [
    { id: 'once', name: 'Once', status: 'modelled', kind, limit: { uses: 1, per }, clauses: [clause], ...fields },
  ],
  picks: { once: true },
});
const BONUS = { when: ['shooting'], edit: { kind: 'stat', stat: 'damage', by: 1 }, optional: true };
const SHRUG = { when: ['shot'], edit: { kind: 'damage', op: 'ignore', die: 'any' }, optional: true, uses: 1 };

/** Two sure shots, each of which kills its target only with the bonus. */
const withBonus = (kind, fields = {}) =>
  planOf(
    ['Ash', 'Birch'].map((name, i) =>
      attacker(name, [sure({ targets: [['Oak', 'Pine'][i]] })], limited(kind, 'battle', BONUS, fields)),
    ),
    [oak, pine].map((who) => ({ ...who, wounds: 2 })),
  );
const shrugging = (per, attackers) => planOf(attackers, [target('Oak', limited('ability', per, SHRUG))]);
/** Its crits deal nothing, so that no roll gets past cover. */
const spread = (rules) =>
  planOf(
    [attacker('Ash', [sure({ damage: [1, 0], targets: ['Oak'], furtherTargets: ['Pine'] }, rules)])],
    [target('Oak', { dice: 1, rules: { cover: 1 } }), target('Pine', { dice: 1 })],
  );

test.each([
  ['one target and a point', byHand('Oak'), 7 / 8],
  ['two targets and a point', byHand('Oak', 'Pine'), 11 / 8],
  [
    'a success that damages poisons, and Toxic then applies',
    planOf(
      [attacker('Ash', [shot({ rules: { poison: true } }), sure({}, { toxic: true })])],
      [target('Oak', { wounds: 3 })],
    ),
    1 / 2,
  ],
  [
    'a success that deals no damage does not poison',
    planOf(
      [attacker('Ash', [sure({ damage: [0, 0] }, { poison: true }), sure({}, { toxic: true })])],
      [target('Oak', { wounds: 2 })],
    ),
    0,
  ],
  [
    'Hot is rolled once, after all of the targets',
    planOf(
      [attacker('Ash', [sure({ targets: ['Oak'], furtherTargets: ['Pine'] }, { hot: true })], { wounds: 2, worth: 1 })],
      [oak, pine],
    ),
    2 - 1 / 2,
  ],
  ...['shoot', 'fight']
    .flatMap((action) => [
      [action, 0],
      [action, 1],
    ])
    .map(([action, devastating]) => [
      `damage that Feel No Pain stops does not poison: ${action}, Devastating ${devastating}`,
      planOf(
        [
          attacker('Ash', [
            shot({ action, damage: [0, 1 - devastating], rules: { autoCrits: 1, poison: true, devastating } }),
            sure({}, { toxic: true }),
          ]),
        ],
        [target('Oak', { wounds: 2, rules: { feelNoPain: 4 } })],
      ),
      1 / 2,
    ]),
  ['Blast gives the others the cover of the one picked', spread({ blast: 2 }), 0],
  ['Torrent does not', spread({ torrent: 2 }), 5 / 6],
  ['a second shot may change target', planOf([attacker('Ash', [sure(), sure()])], [oak, pine]), 2],
  ['but not with sameTarget', planOf([attacker('Ash', [sure(), sure({ sameTarget: true })])], [oak, pine]), 1],
  ["an ability's limit is its operative's", withBonus('ability'), 2],
  ["a shared ability's is the team's", withBonus('ability', { shared: true }), 1],
  ...['ploy', 'equipment', 'faction'].map((kind) => [`a limit of kind ${kind} is the team's`, withBonus(kind), 1]),
  ['a limit by activation holds within one', shrugging('activation', [attacker('Ash', [sure(), sure()])]), 1],
  [
    'and starts afresh with the next',
    shrugging('activation', [attacker('Ash', [sure()]), attacker('Birch', [sure()])]),
    0,
  ],
  ['a limit by battle does not', shrugging('battle', [attacker('Ash', [sure()]), attacker('Birch', [sure()])]), 1],
])('%s', (_name, input, value) => {
  expect([plan(input).value, slowPlan(input)]).toEqual([expect.closeTo(value, 12), expect.closeTo(value, 12)]);
});
