import { z } from 'zod';
import { InputError } from '../../base/errors';
import type { TextAnswer } from '../../tables/text-answer';
import { NOISE, showChance } from '../../tables/numbers';
import { figure } from '../../tables/table';
import { captionOf } from '../../games/describe';
import { attackKindOf } from '../../games/kinds';
import { solve } from '../../games';
import { choicesOf } from '../../model/field';
import { sectionsOf } from '../../games/fields';
import { getAt, setAt } from '../../base/paths';
import { checkTogether, scenarioSchema, type Scenario } from '../../games/scenario';
import { showValue } from '../../model/values';

export const breakpointsSchema = z.strictObject({ scenario: scenarioSchema, chance: z.number().min(0).max(1) });

export interface Breakpoint {
  owner: string;
  label: string;
  from: string;
  to: string;
  steps: number;
  killChance: number;
  scenario: Scenario;
}

const FURTHEST = 20;

function killChanceOf(scenario: Scenario): number {
  checkTogether(scenario);
  return getAt(solve(scenario), attackKindOf(scenario).keys.killChance) as number;
}

/** For each stat, the smallest change to it alone that brings the kill chance up to `chance`. */
export function breakpoints({ scenario, chance }: z.output<typeof breakpointsSchema>): {
  killChance: number;
  found: Breakpoint[];
} {
  const killChance = killChanceOf(scenario);
  const reaches = (value: number): boolean => value >= chance - NOISE;
  const stats = sectionsOf(scenario).flatMap(({ title, holder, fields }) =>
    holder
      ? fields
          .filter(({ common, rule, spec }) => common && !rule && 'min' in spec)
          .map((field) => ({ owner: title, field }))
      : [],
  );
  const found = (reaches(killChance) ? [] : stats).flatMap(({ owner, field }) => {
    const choices = choicesOf(field);
    const own = getAt(scenario, field.path) ?? field.fallback;
    const at = choices.findIndex((choice) => choice === own);
    for (let steps = 1; at >= 0 && steps <= FURTHEST; steps++) {
      for (const value of [choices[at + steps], choices[at - steps]].filter((choice) => choice !== undefined)) {
        const changed = setAt(scenario, field.path, value);
        try {
          const reached = killChanceOf(changed);
          if (reaches(reached))
            return {
              owner,
              label: field.label,
              from: showValue(field.spec, own),
              to: showValue(field.spec, value),
              steps,
              killChance: reached,
              scenario: changed,
            };
        } catch (error) {
          // A value past a limit is simply not on offer.
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
    return [];
  });
  return { killChance, found: found.sort((a, b) => a.steps - b.steps || b.killChance - a.killChance) };
}

export function breakpointsAnswer(
  asked: z.output<typeof breakpointsSchema>,
  { killChance, found } = breakpoints(asked),
): Required<TextAnswer> {
  const target = showChance(asked.chance, 0);
  const outlook = found.length
    ? `Each of these changes alone brings it to ${target}.`
    : killChance >= asked.chance - NOISE
      ? `That is already ${target} or better.`
      : `No change to a single stat brings it to ${target}.`;
  const rows = found.map((row) => [
    row.owner,
    row.label,
    `${row.from} to ${row.to}`,
    figure(row.killChance, { chance: true }),
  ]);
  return {
    title: `Breakpoints for a kill chance of ${target}`,
    sentences: [`The kill chance is ${showChance(killChance)}. ${outlook}`],
    list: {
      columns: ['Side', 'Stat', 'Change', 'Kill chance'],
      heads: 3,
      rows,
      keys: found.map(({ owner, label }) => [owner, label]),
    },
    caption: captionOf(asked.scenario),
  };
}
