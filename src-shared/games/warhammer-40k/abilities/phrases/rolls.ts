// Bonuses, re-rolls and critical rolls.
import type { Edit, OneDieRoll } from '../../modifiers/schema';
import { granting, phrase, TEXT, withEffect, type Phrase, type State } from '../phrase';
import { readWho } from '../who';

/** An effect on the attack that the sentence is about. */
const onAttack = (shape: string, read: (parts: string[]) => Edit[] | undefined): Phrase =>
  phrase(shape, (parts, state) => withEffect(state, state.context.attack, read(parts)));

const IGNORED: [RegExp, string][] = [
  [/(?:ballistic|weapon) skill/gi, 'ignoresSkillModifiers'],
  [/hit roll/gi, 'ignoresHitModifiers'],
  [/wound roll/gi, 'ignoresWoundModifiers'],
];
const IGNORED_WORDS =
  "(?:ballistic skill|weapon skill|hit roll|wound roll|that attack's|characteristic|the following|the|to|and/or|and|or|any|all|modifiers|[ :;,])+";
const ONE_DIE = 'one (?:hit|wound|damage) roll';

const UNMODIFIED = '(successful (?=\\w+ hit roll of 5))?unmodifi?ed (hit|wound) roll of (\\d)\\+';

export const ROLLS = [
  onAttack(
    "(?:you can )?(add|subtract) (\\d) (?:to|from|form) (?:the|that attack's) (hit|wound) roll",
    ([verb, by, roll]) => [
      { kind: 'roll', roll: roll.toLowerCase() as 'hit', by: /add/i.test(verb) ? Number(by) : -Number(by) },
    ],
  ),
  onAttack('(?:you can )?re-roll an? (hit|wound|damage)(?: roll of| roll| of) 1', ([roll]) =>
    granting({ [`${roll.toLowerCase()}Reroll`]: 'ones' }),
  ),
  onAttack('(?:you can )?re-roll the (hit|wound|damage) roll', ([roll]) =>
    granting({ [`${roll.toLowerCase()}Reroll`]: 'best' }),
  ),
  phrase(`an? ${UNMODIFIED} scores a critical \\2`, withCritical),
  phrase(`a critical (?:hit|wound) is scored on an? ${UNMODIFIED}`, withCritical),
  onAttack(`you can ignore any or all modifiers to (${IGNORED_WORDS}),`, ([list]) =>
    granting(Object.fromEntries(IGNORED.filter(([words]) => list.match(words)).map(([, key]) => [key, true]))),
  ),
  phrase(
    `you can re-roll (${ONE_DIE}(?:(?:,| or| and) (?:you can )?(?:re-roll )?${ONE_DIE})*) (?:when resolving (?:those|its) attacks|for an attack made by (${TEXT}))`,
    ([list, maker], state) => {
      const who = readWho(maker ?? 'it', state.context);
      const rolls = list.toLowerCase().match(/hit|wound|damage/g) as OneDieRoll[];
      if (!who || (/ or /i.test(list) && / and /i.test(list))) return undefined;
      const sets = / or /i.test(list) ? [rolls] : rolls.map((roll) => [roll]);
      return withEffect(
        state,
        { who, side: 'attack' },
        sets.map((each) => ({ kind: 'rerollOne', rolls: each })),
      );
    },
  ),
];

function withCritical([successful, roll, face]: string[], state: State): State | undefined {
  const rule = successful ? 'successfulCriticalHit' : /hit/i.test(roll) ? 'criticalHit' : 'criticalWound';
  return withEffect(state, state.context.attack, granting({ [rule]: Number(face) }));
}
