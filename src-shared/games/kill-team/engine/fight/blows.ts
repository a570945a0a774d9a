import type { Distribution } from '../../../../dice/distribution';
import { applyEdit, chanceToWork, edited, editFits, packet } from '../damage';
import { canUse, fightBudgetError, type CountedEdit, type FighterRules } from './fighter';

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

const MAX_PLANS = 256;

/**
 * The plans, then each with an optional use added. Its owner has seen the rolls made so far on this die,
 * so it may keep the use for some of their outcomes. Using it on all of them comes first.
 */
function withOption(
  all: Response[],
  name: string,
  fits: (outcome: Outcome) => boolean,
  apply: (outcome: Outcome) => Outcome[],
): Response[] {
  const extended = [...all];
  for (const { uses, outcomes } of all) {
    const fitting = outcomes.filter(fits);
    const every = 2 ** fitting.length - 1;
    if (extended.length + every > MAX_PLANS) throw fightBudgetError();
    for (let set = every; set > 0; set--) {
      const chosen = fitting.filter((_, i) => set & (1 << i));
      const amounts = [...new Set(chosen.map(({ damage }) => damage))].join(' or ');
      extended.push({
        uses: [...uses, set === every ? name : `${name} if the damage comes to ${amounts}`],
        outcomes: merged(outcomes.flatMap((outcome) => (chosen.includes(outcome) ? apply(outcome) : outcome))),
      });
    }
  }
  return extended;
}

/** Every set of optional edits that their owner could put on the die, with the compulsory ones in their places. */
function plans(
  start: Outcome[],
  edits: CountedEdit[],
  owner: number,
  payer: 'mine' | 'yours',
  striker: FighterRules,
  crit: boolean,
): Response[] {
  let all: Response[] = [{ uses: [], outcomes: start }];
  for (const { edit, counter } of edits) {
    if (!canUse(counter, owner)) continue;
    const fits = ({ damage }: Outcome): boolean => editFits(edit, crit, damage);
    const apply = (outcome: Outcome): Outcome[] => {
      const paid = (chances: Distribution, share: number): Outcome[] =>
        chances.map((p, damage) => ({
          ...outcome,
          p: outcome.p * share * p,
          damage,
          [payer]: outcome[payer] + counter.unit,
        }));
      if (!edit.retry) return paid(applyEdit(edit, outcome.damage, striker.offence), 1);
      const works = chanceToWork(edit);
      return [
        { ...outcome, p: outcome.p * (1 - works) },
        ...paid(edited(edit, outcome.damage, striker.offence), works),
      ];
    };
    const compelled = (plan: Response): Response =>
      plan.outcomes.some(fits)
        ? {
            uses: [...plan.uses, edit.name],
            outcomes: merged(plan.outcomes.flatMap((outcome) => (fits(outcome) ? apply(outcome) : outcome))),
          }
        : plan;
    all = edit.optional ? withOption(all, edit.name, fits, apply) : all.map(compelled);
  }
  return all;
}

/** What one die's damage can come to, given the uses that each fighter has left. */
export function blowsOf(striker: FighterRules, target: FighterRules, crit: boolean, me: number, you: number): Blow[] {
  const damage = crit ? striker.offence.crit : striker.offence.normal;
  const feel = (outcome: Outcome): Outcome[] =>
    packet(target.mitigation, outcome.damage, 0).map((p, lost) => ({ ...outcome, p: outcome.p * p, damage: lost }));

  return plans([{ p: 1, damage, mine: 0, yours: 0 }], striker.bonuses, me, 'mine', striker, crit).map(
    ({ uses, outcomes }) => {
      const responses = plans(outcomes, target.edits, you, 'yours', striker, crit);
      return {
        uses,
        responses: target.mitigation.pain
          ? responses.map((response) => ({ ...response, outcomes: merged(response.outcomes.flatMap(feel)) }))
          : responses,
      };
    },
  );
}
