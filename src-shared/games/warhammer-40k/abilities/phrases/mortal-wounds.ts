// Mortal wounds that are rolled for once, apart from any weapon.
import { parseDice, printDice, type Dice } from '../../../../dice/expression';
import type { Edit } from '../../modifiers/schema';
import type { Who } from '../context';
import { clause, phrase, withEffect } from '../phrase';

const AMOUNT = '(\\d?D[36](?:\\+\\d)?|\\d) mortal wounds?';
const OUTCOME = `(on(?: an?)?|for each) ([1-6])(\\+|-[1-6])?,? that (?:enemy )?units? suffers ${AMOUNT}`;

export const MORTAL_WOUNDS = [
  phrase(`${OUTCOME}(?: \\(to a maximum of (\\d+) mortal wounds\\.?\\))?,`, ([how, from, to, amount, most], state) => {
    const { roll, enemy, that, isAfter } = state.context;
    const dealt = parseDice(amount);
    if (!roll || !enemy || !dealt || that !== enemy || (roll.dice > 1 && !/^for each/i.test(how))) return undefined;
    // The outcomes of one roll are one edit, or each would get a die of its own.
    const earlier = state.effects.find((effect) => effect.roll === roll);
    const faces = earlier?.edits[0].kind === 'mortalWounds' ? [...earlier.edits[0].faces] : Array<Dice>(6).fill(0);
    faces.fill(printDice(dealt), Number(from) - 1, to === '+' ? 6 : Number(to?.slice(1) ?? from));
    const edit: Edit = {
      kind: 'mortalWounds',
      faces,
      ...(roll.dice > 1 && { dice: roll.dice }),
      ...(roll.perModel && { perModel: true }),
      ...(most && { most: Number(most) }),
      ...(isAfter && { after: true }),
    };
    const who: Who = { covers: roll.perModel ? 'unit' : 'bearer', facts: enemy.facts };
    const hasCharged = roll.facts.some(({ attack }) => attack?.charged);
    const context = { ...state.context, facts: roll.facts, attack: undefined };
    const effects = state.effects.filter((effect) => effect !== earlier);
    return withEffect(
      { ...state, context, effects },
      { who, side: 'attack', roll, weapons: hasCharged ? { type: 'melee' } : {} },
      [edit],
    );
  }),
  // What a failed test costs its own side is no part of the attack.
  clause(
    `on a 1, (?:this model|this model's unit|this unit|that psyker model) suffers ${AMOUNT}`,
    (_, { roll }) => roll && {},
  ),
];
