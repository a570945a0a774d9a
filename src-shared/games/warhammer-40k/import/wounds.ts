// Abilities that only change their bearer's Wounds. No modifier can do that, but the stat line may show it already.
import { sum } from '../../../base/lists';
import { changesNoDice } from '../abilities/no-dice';
import { sentencesOf, tidy } from '../abilities/tidy';
import type { Ability } from './abilities';
import type { Body } from './bodies';
import { numberOf } from '../../../import/selections';

/** A column that the library adds to a stat line: its Wounds before wargear changed them. A roster file has none. */
export const PRINTED_WOUNDS = 'PRINTED W';

const BEARER = '(?:the bearer|this model)';
const SETS = new RegExp(`^(?:if equipped with [^,]+, )?${BEARER} has a wounds characteristic of (\\d+)$`, 'i');
const ADDS = new RegExp(`^(?:add (\\d+) to ${BEARER}'s wounds characteristic|${BEARER} has \\+(\\d+) W)$`, 'i');

function changeIn(text: string): { to?: number; by?: number } {
  const [sentence = '', ...more] = sentencesOf(tidy(text)).filter((each) => ADDS.test(each) || !changesNoDice(each));
  const [sets, adds] = more.length ? [] : [SETS.exec(sentence), ADDS.exec(sentence)];
  return sets ? { to: Number(sets[1]) } : adds ? { by: Number(adds[1] ?? adds[2]) } : {};
}

/** Those that their bearers' stat lines can be seen to include. In doubt an ability is left to be named. */
export function alreadyInWounds(abilities: Ability[], bearersOf: (ability: Ability) => Body[]): Ability[] {
  const changes = abilities
    .filter(({ reading, text }) => reading.status === 'not-modelled' && /wounds|\d W\b/i.test(text))
    .map((ability) => ({ ability, ...changeIn(ability.text) }))
    .filter(({ to, by }) => to || by)
    .map((change) => ({ ...change, bearers: bearersOf(change.ability) }));
  const addedTo = (body: Body): number =>
    sum(
      changes
        .filter(({ bearers }) => bearers.includes(body))
        .map(({ ability, bearers, by = 0 }) => {
          const models = sum(bearers.map((each) => each.models));
          return by * Math.ceil(numberOf(ability.holder) / models);
        }),
    );
  const shows = (body: Body, to?: number): boolean =>
    Number(body.card.stats.W) === (to ?? Number(body.card.stats[PRINTED_WOUNDS]) + addedTo(body));
  return changes
    .filter(({ bearers, to }) => bearers.length > 0 && bearers.every((body) => shows(body, to)))
    .map(({ ability }) => ability);
}
