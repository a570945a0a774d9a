import type { Distribution } from '../../../../dice/distribution';
import { applyEdit, chanceToWork, edited, editFits, inflictedOn, packet } from '../damage';
import { canUse, fightBudgetError, type FighterRules } from './fighter';

/** One way that a blow can turn out, with the counters that it takes from the striker and from the target. */
export interface Outcome {
  p: number;
  damage: number;
  mine: number;
  yours: number;
  /** The marks of the limited rules that each spends. */
  iSpend: number;
  youSpend: number;
  /** The damage that the striker takes for it. */
  recoil: number;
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

const dealing = (damage: number, p = 1): Outcome => ({
  p,
  damage,
  mine: 0,
  yours: 0,
  iSpend: 0,
  youSpend: 0,
  recoil: 0,
});
const only = (outcomes: Outcome[]): Blow[] => [{ uses: [], responses: [{ uses: [], outcomes }] }];

export const NO_BLOW = only([dealing(0)]);

/** The damage that a fighter deals at the end, or as it dies. It is no attack die's, so its target has no answer. */
export const partingBlow = ({ offence }: FighterRules, on: 'end' | 'death'): Blow[] =>
  only(inflictedOn(offence, on).flatMap((p, damage) => (p ? dealing(damage, p) : [])));

const SAME = ['damage', 'mine', 'yours', 'iSpend', 'youSpend', 'recoil'] as const;

function merged(outcomes: Outcome[]): Outcome[] {
  const distinct: Outcome[] = [];
  for (const outcome of outcomes) {
    const twin = distinct.find((other) => SAME.every((key) => other[key] === outcome[key]));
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
  rules: FighterRules,
  owner: number,
  payer: 'mine' | 'yours',
  striker: FighterRules,
  crit: boolean,
): Response[] {
  let all: Response[] = [{ uses: [], outcomes: start }];
  const spender = payer === 'mine' ? 'iSpend' : 'youSpend';
  for (const { edit, counter } of payer === 'mine' ? rules.bonuses : rules.edits) {
    if (!canUse(counter, owner)) continue;
    const fits = ({ damage }: Outcome): boolean => editFits(edit, crit, damage);
    const apply = (outcome: Outcome): Outcome[] => {
      const paid = (chances: Distribution, share: number): Outcome[] =>
        chances.map((p, damage) => ({
          ...outcome,
          p: outcome.p * share * p,
          damage,
          [payer]: outcome[payer] + counter.unit,
          [spender]: outcome[spender] | (edit.spends * rules.spent.unit),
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
  const recoils = inflictedOn(target.offence, 'hurt');
  const feel = (outcome: Outcome): Outcome[] =>
    packet(target.mitigation, outcome.damage, 0).flatMap((p, lost) =>
      (lost ? recoils : [1]).map((q, recoil) => ({ ...outcome, p: outcome.p * p * q, damage: lost, recoil })),
    );
  const rollsAfter = target.mitigation.pain > 0 || recoils.length > 1;

  return plans([dealing(damage)], striker, me, 'mine', striker, crit).map(({ uses, outcomes }) => {
    const responses = plans(outcomes, target, you, 'yours', striker, crit);
    return {
      uses,
      responses: rollsAfter
        ? responses.map((response) => ({ ...response, outcomes: merged(response.outcomes.flatMap(feel)) }))
        : responses,
    };
  });
}
