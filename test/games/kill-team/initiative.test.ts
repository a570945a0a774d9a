import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { fightFigures } from '@shared/games/kill-team/engine';
import { habitsIn } from '@shared/games/kill-team/habits';
import { swapFighters } from '@shared/games/kill-team/swap-fighters';
import { slowFight } from '../../reference/fight';
import { expectFigures } from '../../reference/figures';
import { DICE_RULES, HABITS, int, oneOf, record, someOf } from './arbitraries';
import { holds } from './effect-arbitraries';
import { expectSlowMatch } from './slow-match';

const fighter = (rules, attacks = 2) => ({ attacks, hit: 4, damage: [3, 4], wounds: 7, rules });
const fight = (attacker, defender, play, rounds = 1) => ({
  game: 'kill-team',
  action: 'fight',
  attacker,
  defender,
  play,
  rounds,
});
const initiatives = oneOf('attacker', 'defender');
const on = fc.constant(true);
const fighters = record({
  attacks: int(1, 3),
  hit: int(2, 5),
  damage: fc.tuple(int(1, 4), int(2, 6)),
  wounds: int(2, 9),
  rules: fc
    .tuple(
      oneOf({}, { balanced: 1 }, { ceaseless: true }, { relentless: true }, { ceaseless: true, balanced: 1 }),
      someOf({ ...DICE_RULES, accurate: int(1, 2), devastating: int(1, 2), curseOfRot: on, brutal: on }, 3),
    )
    .map(([rerolls, others]) => ({ ...rerolls, ...others })),
});

test('rolling at once equals the slow solver, under any rules and habits', () =>
  holds(15, fighters, fighters, initiatives, someOf(HABITS, 2), (attacker, defender, initiative, habits) => {
    expectSlowMatch(
      fight(
        { ...attacker, attacks: 2 },
        { ...defender, attacks: Math.min(2, defender.attacks) },
        { ...habits, initiative },
      ),
    );
  }));

test('a round played forwards gives the worth that was solved backwards', () =>
  holds(25, fighters, fighters, initiatives, oneOf('duel', 'aggressive'), (a, b, initiative, attackerStance) => {
    const scenario = fight(a, b, { initiative, attackerStance });
    const { attacker, defender } = evaluate(scenario);
    expectFigures(fightFigures(parseScenario(scenario)), {
      kill: attacker.killChance,
      death: defender.killChance,
      dealt: attacker.expectedDamage,
      taken: defender.expectedDamage,
    });
  }));

test.each([false, true])('rounds equal the slow solver, with alternate %s', (alternate) => {
  const scenario = fight(
    fighter({ relentless: true }),
    fighter({ balanced: 1 }),
    { initiative: 'defender', alternate },
    2,
  );
  expectFigures(evaluate(scenario), slowFight(scenario));
});

const REROLLS = ['one', 'any', 'one-result'].map((right) => [right, { kind: 'reroll', right }]);
test.each(REROLLS)('a re-roll of %s, once a battle, against a forced re-roll, equals the slow solver', (_, edit) => {
  const when = ['fighting', 'retaliating'];
  const ploy = {
    id: 'ploy',
    name: 'Ploy',
    kind: 'ability',
    status: 'modelled',
    limit: { uses: 1, per: 'battle' },
    clauses: [{ when, edit }],
  };
  const hex = { name: 'Hex', when, edit: { kind: 'reroll', right: 'force', face: 6 } };
  const attacker = { ...fighter({}), effects: [hex], teamRules: [ploy], picks: { ploy: true } };
  expectSlowMatch(fight(attacker, fighter({ balanced: 1 }, 1), { initiative: 'attacker' }, 2));
});

test('the initiative stays with its player when the fighters swap, and best play keeps it', () => {
  const scenario = parseScenario(fight(fighter({}), fighter({}), { initiative: 'attacker' }));
  expect(swapFighters(scenario).play.initiative).toBe('defender');
  expect(habitsIn(scenario).best.play).toEqual({ initiative: 'attacker' });
});

test('too many re-rolls are refused by name', () => {
  const many = fighter({ relentless: true }, 12);
  expect(() => evaluate(fight(many, many, { initiative: 'attacker' }))).toThrow(/Rolling at once.*play\.initiative/);
});
