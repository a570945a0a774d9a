import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';
import { coachAnswer } from '@shared/games/kill-team/coach/answer';
import { coach } from '@shared/games/kill-team/coach/coach';
import { coachSchema } from '@shared/games/kill-team/coach/schema';
import { expectFigures } from '../../../reference/figures';

const FACES = [1, 2, 3, 4, 5, 6];
const fighter = (rules, attacks = 2, more = {}) => ({ attacks, hit: 4, damage: [3, 5], wounds: 7, rules, ...more });
const fight = (attacker, defender, play) => ({ game: 'kill-team', action: 'fight', attacker, defender, play });
const question = (scenario, a = [], b = [], more = {}) =>
  coachSchema.parse({ scenario, attacker: { faces: a }, defender: { faces: b }, ...more });
const asAttacker = (who, [kill, death, dealt, taken]) =>
  who ? [death, kill, taken, dealt] : [kill, death, dealt, taken];
const mean = (lists) => lists[0].map((_, k) => lists.reduce((total, list) => total + list[k], 0) / lists.length);
const figuresOf = ({ attacker, defender }) => [
  attacker.killChance,
  defender.killChance,
  attacker.expectedDamage,
  defender.expectedDamage,
];

/** What the coach says the attacker can expect, checking each option against the advice that follows it. */
function worthOf(asked, check = false) {
  const { turns, attacker } = coach(asked);
  if (!turns.prompt) return attacker.lines[0].figures;
  const { who, options } = turns.prompt;
  const after = (turn) => worthOf({ ...asked, turns: [...(asked.turns ?? []), turn] }, check);
  for (const { reroll, figures } of check ? options : []) {
    const then = reroll ? mean(FACES.map((face) => after({ who, reroll: { ...reroll, face } }))) : after({ who });
    expectFigures(asAttacker(who, figures), then);
  }
  return asAttacker(who, options[0].figures);
}

const hex = { name: 'Hex', when: ['fighting'], edit: { kind: 'reroll', right: 'force', face: 6 } };

test.each(['attacker', 'defender'])(
  'with the %s first, the advice over every roll averages to the odds',
  (initiative) => {
    const scenario = fight(
      fighter({ ceaseless: true, rending: true }, 2, { effects: [hex] }),
      fighter({ balanced: 1 }, 1),
      { initiative },
    );
    const asked = question(scenario);
    const worths = FACES.flatMap((a) =>
      FACES.flatMap((b) =>
        FACES.map((c) => worthOf({ ...asked, attacker: { faces: [a, b] }, defender: { faces: [c] } })),
      ),
    );
    expectFigures(mean(worths), figuresOf(evaluate(scenario)));
    expectFigures(coach(asked).attacker.openings[0].figures, figuresOf(evaluate(scenario)));
  },
);

test('each turn is worth the advice that follows it', () => {
  const scenario = fight(
    fighter({ balanced: 1, severe: true }, 2, { effects: [hex] }),
    fighter({ ceaseless: true, accurate: 1 }, 3),
    { initiative: 'defender' },
  );
  const asked = question(scenario, [2, 4], [], { defender: { unrolled: { crits: 0, locked: 1 }, faces: [1, 6] } });
  expect(coach(asked).turns.prompt.title).toBe('Defender must re-roll');
  worthOf({ ...asked, turns: [{ who: 1, reroll: { die: 1, right: 'forced', face: 5 } }] }, true);
});

const duel = fight(fighter({ balanced: 1 }), fighter({ balanced: 1 }), { initiative: 'defender', alternate: true });

test('one who passed may re-roll later, and a turn out of order is refused', () => {
  const reroll = { die: 0, right: 'balanced', face: 6 };
  const asked = question(duel, [1, 4], [2, 4], { turns: [{ who: 1 }, { who: 0, reroll }] });
  expect(coach(asked).turns.prompt.title).toBe('Defender to re-roll or pass');
  expect(coachAnswer(asked).sentences).toContain('Defender passes. Attacker: Balanced re-rolled a 1 into a 6.');
  expect(() => coach({ ...asked, turns: [{ who: 0, reroll }] })).toThrow(
    'allowed: a re-roll or a pass by the defender',
  );
});

test('dice entered as counts take no turn', () => {
  const defender = { faces: [], hand: { crits: 1, normals: 0, cursed: 0, asRolled: true } };
  const asked = question(duel, [1, 4], [], { defender });
  expect(coach(asked).turns.prompt.who).toBe(0);
  worthOf(asked, true);
});

test('a later round has the wounds left, with injury, and swaps roles under alternate', () => {
  const passes = [{ who: 1 }, { who: 0 }];
  const first = coach(question(duel, [1, 6], [1, 1], { turns: passes, picks: [0] }));
  expect(first.nextRound).toEqual({ number: 2, wounds: [7, 2] });

  const second = coach(question(duel, [], [], { round: first.nextRound }));
  const swapped = fight({ ...duel.defender, woundsLeft: 2 }, duel.attacker, { initiative: 'attacker' });
  expectFigures(second.attacker.openings[0].figures, figuresOf(evaluate(swapped)));
  const played = coach(
    question(duel, [4, 5], [1, 1], { round: first.nextRound, turns: passes.toReversed(), picks: [0] }),
  );
  expect(played.nextRound).toEqual({ number: 3, wounds: [4, 2] });
});
