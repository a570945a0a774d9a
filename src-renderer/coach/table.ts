import { computed, shallowRef, type ComputedRef, type WritableComputedRef } from 'vue';
import { coachSchema, type CoachQuestion, type Roll } from '@shared/games/kill-team/coach/schema';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import type { Answer } from '@shared/questions';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';
import { ask } from '../live';
import { remembered } from '../remembered';

/** The dice that were rolled, and what was done with them. */
export type Table = Omit<CoachQuestion, 'scenario'>;

const MOST_UNDONE = 200;

export const cleared = (): Table => ({ attacker: { faces: [] }, defender: { faces: [] } });

/** A later round's wounds left follow from these, so a change to them starts the Fight again. */
const woundsIn = ({ attacker, defender }: KillTeamScenario): unknown =>
  [attacker, defender].map(({ wounds, woundsLeft }) => [wounds, woundsLeft]);

export interface Dice {
  table: WritableComputedRef<Table>;
  canUndo: ComputedRef<boolean>;
  /** Lays dice out for a scenario that is about to be opened. */
  lay(question: CoachQuestion): void;
  undo(): void;
}

/** The coach's dice, for a Shoot and for a Fight. A change to the scenario never changes what was entered. */
export function useDice(scenario: () => KillTeamScenario): Dice {
  const entered = remembered<Partial<Record<KillTeamScenario['action'], CoachQuestion>>>('coach dice', {}, (stored) =>
    Object.values(stored).forEach((each) => coachSchema.parse(each)),
  );
  const earlier = shallowRef<CoachQuestion[]>([]);
  const last = computed(() => earlier.value.findLastIndex((each) => each.scenario.action === scenario().action));

  function lay(question: CoachQuestion): void {
    const { action } = question.scenario;
    const held = entered.value[action] ?? { scenario: question.scenario, ...cleared() };
    if (!same(held, question)) earlier.value = [...earlier.value, plain(held)].slice(-MOST_UNDONE);
    entered.value[action] = plain(question);
  }

  function undo(): void {
    entered.value[scenario().action] = earlier.value[last.value];
    earlier.value = earlier.value.toSpliced(last.value, 1);
  }

  const table = computed({
    get(): Table {
      const { scenario: madeFor, ...held } = entered.value[scenario().action] ?? { scenario: scenario(), ...cleared() };
      if (same(madeFor, scenario())) return held;
      // Lines and picks are places in lists of options, which other rules put in another order.
      const { attacker, defender, turns } = held;
      const round = same(woundsIn(madeFor), woundsIn(scenario())) ? held.round : undefined;
      return { attacker: { ...attacker, line: undefined }, defender: { ...defender, line: undefined }, turns, round };
    },
    set: (next) => lay({ ...next, scenario: scenario() }),
  });

  return { table, canUndo: computed(() => last.value >= 0), lay, undo };
}

export interface Advised {
  /** The question as it was answered. */
  question: CoachQuestion;
  advice: Answer<'coach'>;
  rerollsLeftOut: boolean;
}

/** Re-rolls that were entered under other rules may not be legal, and are then left out. */
export async function adviseOn(asked: CoachQuestion, stale: AbortSignal): Promise<Advised> {
  const ways = (roll: Roll): Roll[] =>
    roll.rerolls?.length ? [roll, { ...roll, rerolls: undefined, kept: undefined }] : [roll];
  const questions = ways(asked.attacker).flatMap((attacker) =>
    ways(asked.defender).map((defender) => ({ ...asked, attacker, defender })),
  );
  if (asked.turns?.length) questions.push({ ...asked, turns: undefined, picks: undefined });
  for (let i = 0; ; i++) {
    try {
      return { question: questions[i], advice: await ask('coach', questions[i], stale), rerollsLeftOut: i > 0 };
    } catch (error) {
      if (i === questions.length - 1) throw error;
    }
  }
}
