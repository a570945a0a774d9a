import { applyEdit, editFits, packet } from './damage';
import { canUse, RELICS, type CountedEdit, type Duellist } from './fight-state';

/** One way that a blow can turn out, with the counters that it takes from the striker and from the target. */
export interface Outcome {
  p: number;
  damage: number;
  mine: number;
  yours: number;
}

/** One thing that the target can do about a blow. */
export interface Response {
  uses: string[];
  outcomes: Outcome[];
}

/** One way to land a blow, with the target's possible responses. Spending nothing comes first in both. */
export interface Blow {
  uses: string[];
  responses: Response[];
}

export const NO_BLOW: Blow[] = [
  { uses: [], responses: [{ uses: [], outcomes: [{ p: 1, damage: 0, mine: 0, yours: 0 }] }] },
];

function merged(outcomes: Outcome[]): Outcome[] {
  const distinct: Outcome[] = [];
  for (const outcome of outcomes) {
    const twin = distinct.find(
      ({ damage, mine, yours }) => damage === outcome.damage && mine === outcome.mine && yours === outcome.yours,
    );
    if (twin) twin.p += outcome.p;
    else if (outcome.p > 0) distinct.push({ ...outcome });
  }
  return distinct;
}

/** Every set of optional edits that their owner could put on the die, with the compulsory ones in their places. */
function plans(
  start: Outcome[],
  edits: CountedEdit[],
  owner: number,
  payer: 'mine' | 'yours',
  striker: Duellist,
  crit: boolean,
): Response[] {
  let all: Response[] = [{ uses: [], outcomes: start }];
  for (const { edit, counter } of edits) {
    if (!canUse(counter, owner)) continue;
    const apply = (outcome: Outcome): Outcome[] =>
      editFits(edit, crit, outcome.damage)
        ? applyEdit(edit, outcome.damage, striker.harm).map((p, damage) => ({
            ...outcome,
            p: outcome.p * p,
            damage,
            [payer]: outcome[payer] + counter.unit,
          }))
        : [outcome];
    const fitting = all.filter(({ outcomes }) => outcomes.some(({ damage }) => editFits(edit, crit, damage)));
    const used = fitting.map(({ uses, outcomes }) => ({
      uses: [...uses, edit.name],
      outcomes: merged(outcomes.flatMap(apply)),
    }));
    all = [...(edit.optional ? all : all.filter((plan) => !fitting.includes(plan))), ...used];
  }
  return all;
}

/** What one die's damage can come to, given the uses that each fighter has left. */
export function blowsOf(striker: Duellist, target: Duellist, crit: boolean, me: number, you: number): Blow[] {
  const { relics } = target.guard;
  const damage = crit ? striker.harm.crit : striker.harm.normal;
  const tryRelics = (outcome: Outcome): Outcome[] =>
    outcome.damage
      ? [
          { ...outcome, p: outcome.p * (1 - relics) },
          { ...outcome, p: outcome.p * relics, damage: 0, yours: outcome.yours + RELICS },
        ]
      : [outcome];
  const feel = (outcome: Outcome): Outcome[] =>
    packet(target.guard, outcome.damage).map((p, lost) => ({ ...outcome, p: outcome.p * p, damage: lost }));

  return plans([{ p: 1, damage, mine: 0, yours: 0 }], striker.bonuses, me, 'mine', striker, crit).map(
    ({ uses, outcomes }) => {
      const responses = plans(outcomes, target.edits, you, 'yours', striker, crit);
      const hurting =
        you & RELICS ? responses.filter((response) => response.outcomes.some((outcome) => outcome.damage > 0)) : [];
      for (const response of hurting)
        responses.push({
          uses: [...response.uses, 'Saintly Relics'],
          outcomes: merged(response.outcomes.flatMap(tryRelics)),
        });
      return {
        uses,
        responses: target.guard.pain
          ? responses.map((response) => ({ ...response, outcomes: merged(response.outcomes.flatMap(feel)) }))
          : responses,
      };
    },
  );
}
