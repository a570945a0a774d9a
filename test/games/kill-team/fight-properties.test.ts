import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { roundOf } from '@shared/games/kill-team/engine/fight/fight';
import { evaluate, solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { figuresOf, ranksOf, slowFight } from '../../reference/fight';
import { expectFigures, TOLERANCE } from '../../reference/figures';
import { DICE_RULES, HABITS, int, someOf } from './arbitraries';

// For a longer hunt: FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/games/kill-team/fight-properties --testTimeout 0
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 2024);
const holds = (runs, ...property) => fc.assert(fc.property(...property), { seed, numRuns: runs * scale });

const on = fc.constant(true);
/** These leave nothing to choose in the dice step, where the rules do not settle every tie. */
const MELEE = {
  lethal: int(2, 6),
  autoCrits: int(1, 2),
  devastating: int(1, 3),
  curseOfRot: on,
  ignoreInjury: on,
  brutal: on,
  shock: on,
  justAScratch: on,
  justAScratchNormals: on,
  saintlyRelics: int(1, 2),
  feelNoPain: int(2, 6),
  feelNoPainFrom: int(2, 4),
};
const seal = fc.constantFrom(true, 'ones', 'retained', 'ones-retained');
const EVERY_RULE = { ...MELEE, ...DICE_RULES, accurate: int(1, 3), puritySeal: seal };

const DAMAGE_STANCES = ['aggressive', 'defensive', 'strike'];
const stancesOf = (...names) =>
  fc.record({ attackerStance: fc.constantFrom(...names), defenderStance: fc.constantFrom(...names) });
const anyStances = stancesOf('duel', ...DAMAGE_STANCES);
/** Both players rank by the same figures, so a tie for one is a tie for the other. */
const likeStances = fc.oneof(stancesOf('duel'), stancesOf(...DAMAGE_STANCES));

function fights({ attacks = 4, wounds = 14, rules, stances = anyStances, habits = 0, rounds = fc.constant(1) }) {
  const fighter = fc
    .tuple(int(1, attacks), int(2, 6), int(0, 5), int(0, 6), int(1, wounds), fc.oneof(int(0, 0), int(0, wounds)), rules)
    .map(([attacks, hit, normal, crit, wounds, lost, rules]) => {
      return { attacks, hit, damage: [normal, crit], wounds, woundsLeft: wounds - (lost % wounds), rules };
    });
  const play = fc
    .tuple(stances, someOf(HABITS, habits), fc.boolean())
    .map(([chosen, habit, alternate]) => ({ ...chosen, ...habit, alternate }));
  const [game, action] = [fc.constant('kill-team'), fc.constant('fight')];
  return fc.record({ game, action, attacker: fighter, defender: fighter, play, rounds });
}

const rankedBy = (stance, mine, theirs) =>
  ranksOf(stance, mine.killChance, theirs.killChance, mine.expectedDamage, theirs.expectedDamage);

test('the engine equals the slow solver on every figure, under any melee rules and stances', () =>
  holds(150, fights({ rules: someOf(MELEE, 9) }), (scenario) =>
    expectFigures(evaluate(scenario), slowFight(scenario)),
  ));

test('the engine equals the slow solver on every figure, over rounds', () =>
  holds(50, fights({ attacks: 2, wounds: 8, rules: someOf(MELEE, 9), rounds: int(2, 4) }), (scenario) =>
    expectFigures(evaluate(scenario), slowFight(scenario)),
  ));

test('the engine equals the slow solver on the figures ranked, under any rules and habits', () =>
  holds(80, fights({ attacks: 3, rules: someOf(EVERY_RULE, 12), stances: likeStances, habits: 4 }), (scenario) => {
    const [fast, slow] = [evaluate(scenario), slowFight(scenario)].map(({ attacker, defender }) =>
      rankedBy(scenario.play.attackerStance, attacker, defender),
    );
    expectFigures(fast, slow);
  }));

test('chances sum to 1, and every figure is that of the wounds left', () =>
  holds(80, fights({ rules: someOf(EVERY_RULE, 10), habits: 3, rounds: fc.constantFrom(1, 1, 2) }), (scenario) => {
    const odds = evaluate(scenario);
    expect(Math.min(...odds.woundsLeft.flat())).toBeGreaterThanOrEqual(0);
    expectFigures(odds, figuresOf(scenario, odds.woundsLeft));
    expectFigures(
      odds.woundsLeft.flat().reduce((sum, p) => sum + p),
      1,
    );
  }));

test('a round played forwards gives the worth that was solved backwards', () =>
  holds(100, fights({ attacks: 6, wounds: 25, rules: someOf(EVERY_RULE, 14), habits: 3 }), (scenario) => {
    const { attacker, defender } = evaluate(scenario);
    expectFigures(
      [attacker.killChance, defender.killChance, attacker.expectedDamage, defender.expectedDamage],
      roundOf(parseScenario(scenario)).payoff,
    );
  }));

// Only where the enemy opposes the same figure. Elsewhere, committing to strike can change its replies for the better.
test.each([
  ['duel', 'duel'],
  ['aggressive', 'defensive'],
  ['defensive', 'aggressive'],
  ['duel', 'strike'],
])('%s against %s is never worse than always striking', (stance, enemyStance) => {
  // One that always strikes has no say at all if its dice are alike and it has no rules.
  const disarmed = (who) =>
    enemyStance === 'strike' ? { ...who, rules: { lethal: 2 }, damage: [who.damage[1], who.damage[1]] } : who;
  holds(30, fights({ rules: someOf(EVERY_RULE, 10) }), fc.boolean(), (scenario, attacking) => {
    const [me, you] = attacking ? ['attacker', 'defender'] : ['defender', 'attacker'];
    const [chosen, striking] = [stance, 'strike'].map((mine) => {
      const play = { [`${me}Stance`]: mine, [`${you}Stance`]: enemyStance };
      const odds = evaluate({ ...scenario, [you]: disarmed(scenario[you]), play });
      return rankedBy(stance, odds[me], odds[you])[0];
    });
    expect(chosen - striking).toBeGreaterThanOrEqual(-TOLERANCE);
  });
});

test('cached results equal cold ones, when fighters meet several enemies and stances', () => {
  const one = fights({ attacks: 3, wounds: 9, rules: someOf(EVERY_RULE, 8), habits: 2, rounds: int(1, 2) });
  holds(10, fc.tuple(one, one), (inputs) => {
    const parsed = inputs.map(parseScenario);
    const fighters = parsed.flatMap(({ attacker }) => [attacker, { ...attacker, attacks: 4, wounds: 12 }]);
    const mixed = parsed.flatMap((base) =>
      fighters.flatMap((attacker) => parsed.map(({ defender }) => ({ ...base, attacker, defender }))),
    );
    const warm = mixed.map(solve);
    const cold = mixed.map((scenario) => {
      clearCaches();
      return solve(scenario);
    });
    expect(warm).toEqual(cold);
  });
});

test('one die at 4+, injured by the first round, scores 1/2 + 1/3 hits over two', () => {
  const scenario = {
    game: 'kill-team',
    action: 'fight',
    attacker: { attacks: 1, hit: 4, damage: [1, 1], wounds: 10 },
    defender: { attacks: 1, hit: 4, damage: [6, 6], wounds: 20, rules: { autoCrits: 1 } },
    play: { attackerStance: 'strike', defenderStance: 'strike' },
    rounds: 2,
  };
  for (const odds of [evaluate(scenario), slowFight(scenario)]) expectFigures(odds.attacker.expectedDamage, 5 / 6);
});
