import { describe, expect, it } from 'vitest';
import { planCoach, planCoachSchema } from '@shared/games/kill-team/coach/plan';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { solvePlan } from '@shared/games/kill-team/plan/solve';

const FACES = [1, 2, 3, 4, 5, 6];
const shoot = (more = {}) => ({ action: 'shoot', attacks: 2, hit: 4, damage: [3, 4], ...more });
const fight = (more = {}) => ({ action: 'fight', attacks: 2, hit: 3, damage: [3, 5], ...more });
const attacker = (name, steps, more = {}) => ({ name, wounds: 6, activations: [steps], ...more });
const target = (more = {}) => ({
  name: 'Ogre',
  save: 4,
  dice: 1,
  wounds: 8,
  melee: { attacks: 1, hit: 3, damage: [4, 6] },
  ...more,
});
const planOf = (attackers, targets, more = {}) =>
  planSchema.parse({ game: 'kill-team', commandPoints: 1, attackers, targets, ...more });
const once = (name, edit, when, more = {}) => ({
  teamRules: [
    {
      id: 'once',
      name,
      kind: 'ability',
      status: 'modelled',
      limit: { uses: 1, per: 'battle' },
      clauses: [{ edit, when, optional: true, ...more }],
    },
  ],
  picks: { once: true },
});
const twice = (effect) => planOf([attacker('Ann', [shoot(), shoot()], effect)], [target()]);

const PLANS = {
  'a Shoot and a Fight': planOf(
    [attacker('Ann', [shoot({ rules: { balanced: true } })]), attacker('Bo', [fight()], { worth: 0.5 })],
    [target({ dice: 2, rules: { cover: 1 } })],
    { commandPoints: 2 },
  ),
  'Hot, Poison and Devastating': planOf(
    [
      attacker('Ann', [shoot({ rules: { hot: true, ceaseless: true, toxic: true } })], { worth: 0.3 }),
      attacker('Bo', [fight({ rules: { poison: true, devastating: 1 } })]),
    ],
    [target()],
  ),
  'a kill already made': planOf(
    [attacker('Ann', [shoot()]), attacker('Bo', [fight(), shoot()])],
    [target({ wounds: 5 }), target({ name: 'Imp', wounds: 3, worth: 0.4 })],
    { commandPoints: 2, played: [{ attacker: 'Ann', activation: 0, target: 'Imp', targetWounds: 0, pointsSpent: 1 }] },
  ),
  'Poison from a Fight': planOf(
    [attacker('Ann', [fight({ rules: { poison: true } }), shoot({ rules: { toxic: true } })])],
    [target()],
  ),
  "a target's limited downgrade": planOf(
    [attacker('Ann', [shoot({ damage: [2, 5] }), shoot({ damage: [2, 5] })])],
    [target(once('Ward', { kind: 'enemy-dice', op: 'downgrade' }, ['shot'], { uses: 1 }))],
    { commandPoints: 0 },
  ),
  'a rule declined before the roll': planOf(
    [
      attacker(
        'Ann',
        [shoot({ attacks: 1 }), shoot()],
        once('Rage', { kind: 'stat', stat: 'damage', by: 1 }, ['shooting']),
      ),
    ],
    [target()],
  ),
  'a limited single re-roll': twice(once('Luck', { kind: 'reroll', right: 'one' }, ['shooting'])),
  'a limited re-roll of any dice': twice(once('Fury', { kind: 'reroll', right: 'any' }, ['shooting'])),
  'a limited change to a die': twice(
    once('Aim', { kind: 'dice', wording: 'change', from: 'fail', to: 'normal' }, ['shooting'], { uses: 1 }),
  ),
};

const attackOf = ({ attacker, activation, step, target }) => ({ attacker, activation, step, target });
const ask = (plan, option, dice = {}) =>
  planCoach({ plan, attack: attackOf(option), attacker: { faces: [] }, defender: { faces: [] }, ...dice });
const meanOverFaces = (valueOf) => FACES.reduce((total, face) => total + valueOf(face) / 6, 0);

/** The mean, over every roll, of the plan's value once the coach has been followed and its result entered. */
function worthOfFollowing(plan, option) {
  const solved = new Map();
  const settled = new Map();
  const entered = (entry) => {
    const played = [...(plan.played ?? []), { ...attackOf(option), ...entry }];
    const key = JSON.stringify(entry);
    if (!solved.has(key)) solved.set(key, solvePlan({ ...plan, played }).value);
    return solved.get(key);
  };
  const from = (dice) => {
    const advice = ask(plan, option, dice);
    if (advice.entry) return entered(advice.entry);
    if (advice.melee) {
      const pick = advice.melee.prompt.options.findIndex(({ best }) => best);
      return from({ ...dice, picks: [...(dice.picks ?? []), pick] });
    }
    const who = advice.defender ? 'defender' : 'attacker';
    const roll = dice[who];
    const reroll = advice[who].rerolls[0]?.reroll;
    const withFace = (face) =>
      reroll ? { ...roll, rerolls: [...(roll.rerolls ?? []), { ...reroll, face }] } : { faces: [...roll.faces, face] };
    // What follows the attack roll turns on its result alone.
    const key = JSON.stringify(
      advice.defender ? [advice.attacker.hand, roll] : { ...roll, faces: reroll ? roll.faces : roll.faces.toSorted() },
    );
    if (!settled.has(key))
      settled.set(
        key,
        meanOverFaces((face) => from({ ...dice, [who]: withFace(face) })),
      );
    return settled.get(key);
  };
  return from({ attacker: { faces: [] }, defender: { faces: [] } });
}

describe('the coach in a plan', () => {
  it.each(Object.keys(PLANS))('values each opening as the plan does: %s', (name) => {
    const openings = solvePlan(PLANS[name]).openings.filter(({ target }) => target);
    expect(openings.length).toBeGreaterThan(0);
    for (const option of openings)
      expect(ask(PLANS[name], option).attacker.openings[0].figures[0]).toBeCloseTo(option.value, 10);
  });

  it.each(Object.keys(PLANS).filter((name) => !name.startsWith('Hot')))(
    'is worth that when it is followed: %s',
    (name) => {
      for (const option of solvePlan(PLANS[name]).openings)
        expect(worthOfFollowing(PLANS[name], option)).toBeCloseTo(option.value, 10);
    },
    60_000,
  );

  const oneDie = (name, hit) => attacker(name, [shoot({ attacks: 1, hit })]);
  const ANN = { attacker: 'Ann', activation: 0, step: 0, target: 'Ogre' };
  const frail = target({ wounds: 1, dice: 0 });

  it('keeps a point that a later attack needs more', () => {
    const { rerolls } = ask(planOf([oneDie('Ann', 5), oneDie('Bo', 4)], [frail]), ANN, {
      attacker: { faces: [1] },
    }).attacker;
    expect(rerolls.map(({ label }) => label)).toEqual(['Keep these dice', 'Re-roll a 1 with Command Re-roll']);
    expect(rerolls[0].figures[0]).toBeCloseTo(3 / 4, 12);
    expect(rerolls[1].figures[0]).toBeCloseTo(1 / 3 + 2 / 3 / 2, 12);
  });

  it('keeps a point that gains nothing, and counts one that is spent all the same', () => {
    const plan = planOf([oneDie('Ann', 4), oneDie('Bo', 4)], [frail]);
    expect(ask(plan, ANN, { attacker: { faces: [1] } }).entry).toMatchObject({ targetWounds: 1, pointsSpent: 0 });
    const attacker = { faces: [1], rerolls: [{ die: 0, right: 'balanced', face: 5 }] };
    expect(ask(plan, ANN, { attacker }).entry).toEqual({
      attackerWounds: 6,
      targetWounds: 0,
      pointsSpent: 1,
      used: [],
    });
  });

  it("leaves a Hot shooter's wounds to be entered", () => {
    const plan = planOf([attacker('Ann', [shoot({ attacks: 1, rules: { hot: true } })])], [frail]);
    const { entry, shot } = ask(plan, ANN, { attacker: { faces: [6] } });
    expect(entry).toMatchObject({ attackerWounds: undefined, targetWounds: 0 });
    expect(shot.notes.join()).toContain('Roll for Hot');
  });

  it('refuses an attack that cannot be made, and a question with no target', () => {
    const plan = PLANS['a kill already made'];
    expect(() => ask(plan, ANN)).toThrow('Ann cannot make that attack on Ogre');
    const question = { plan, attack: ANN, attacker: { faces: [] }, defender: { faces: [] } };
    expect(planCoachSchema.safeParse(question).success).toBe(true);
    expect(planCoachSchema.safeParse({ ...question, attack: { ...ANN, target: undefined } }).success).toBe(false);
  });
});
