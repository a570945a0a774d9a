import { maxBy, sum } from '../../../base/lists';
import { same } from '../../../model/merge';
import { defaultChoices, modelsOf, problemsOf, withCount, withSize } from './choices';
import type { Choices, Datasheet } from './datasheet';
import { fit, setCount } from './fit';
import { countOf, isGroup, isModel, membersOf, outermost, slotsOf, under, type Slot } from './options';
import type { Want, Wanted } from './wanted';

/** What it costs to be one out. Each outweighs many of the next. */
const COST = { size: 1000, firm: 100, guide: 10, problem: 1, added: 0.1, kept: 0.03 };
/** Each step mends one miss at least, so only a list of absurd counts takes this many. */
const MOST_STEPS = 300;
/** How many changes that do not help by themselves are tried as the first of two. */
const MOST_DETOURS = 12;

type Move = (choices: Choices) => Choices;

/** How many more the list has than the choices. */
export const shortOf = ({ sources, count }: Want, choices: Choices): number =>
  count - sum([...sources].map(([slot, each]) => each * countOf(slot, choices)));

/** Takes one more of `taker` and one fewer of `giver`, whatever the limits. What is newly taken gets its own defaults. */
function traded(choices: Choices, taker?: Slot, giver?: Slot): Choices {
  const next = { ...choices };
  if (giver) setCount(giver, next, Math.max(0, countOf(giver, next) - 1));
  if (!taker || (taker.holder && countOf(taker.holder, next) === 0)) return next;
  setCount(taker, next, countOf(taker, next) + 1);
  return countOf(taker, choices) === 0 ? fit(taker, next) : next;
}

/** The changes that could bring some choices nearer to a list: within the limits if `legal`, or else ignoring them. */
function movesFrom(sheet: Datasheet, choices: Choices, { wants, size, unnamed }: Wanted, legal: boolean): Move[] {
  const [top, ...slots] = slotsOf(sheet.entry);
  const gap = size ? size - modelsOf(sheet, choices) : 0;
  const sources = (sign: number): Slot[] => [
    ...wants.flatMap((want) => (sign * shortOf(want, choices) > 0 ? [...want.sources.keys()] : [])),
    ...(sign * gap > 0 ? slots.filter(isModel) : []),
  ];
  const [lacking, spare] = [new Set(sources(1)), new Set([...sources(-1), ...(legal ? unnamed : [])])];
  const step =
    (slot: Slot, by: number): Move =>
    (from) =>
      legal
        ? withCount(sheet, from, slot.option.id, countOf(slot, from) + by)
        : by > 0
          ? traded(from, slot)
          : traded(from, undefined, slot);
  const takings = (slot: Slot): Move[] => {
    const rivals = isModel(slot) ? slots.filter(isModel) : membersOf(outermost(slot));
    const givers = rivals.filter((rival) => rival !== slot && countOf(rival, choices) > 0);
    const trade =
      (giver: Slot): Move =>
      (from) =>
        legal ? fit(top, traded(from, slot, giver), slot) : traded(from, slot, giver);
    return [step(slot, 1), ...givers.map(trade)];
  };
  /** Gives `slot` to the holder that `move` adds, in place of what that one came with. */
  const equipping =
    (slot: Slot, move: Move): Move =>
    (from) => {
      const next = move(from);
      if (legal) return step(slot, 1)(next);
      const given = membersOf(outermost(slot)).find((rival) => countOf(rival, next) > countOf(rival, from));
      return traded(next, slot, given);
    };
  // What is lacking may need another of the model or option that holds it.
  const reaching = (slot: Slot): Move[] => {
    const viaHolder = slot.holder?.parent ? reaching(slot.holder) : [];
    return [...takings(slot), ...viaHolder, ...viaHolder.map((move) => equipping(slot, move))];
  };
  const entries = slots.filter((slot) => !isGroup(slot));
  const surplus = entries.filter((slot) => countOf(slot, choices) > 0 && under(slot).some((held) => spare.has(held)));
  return [...entries.filter((slot) => lacking.has(slot)).flatMap(reaching), ...surplus.map((slot) => step(slot, -1))];
}

/**
 * The choices that are nearest to a list. A list gives totals, and a catalogue offers swaps and kinds of model, so this
 * takes the best single change for as long as one helps: first within the limits, then past them.
 */
export function matching(sheet: Datasheet, wanted: Wanted): Choices {
  const { size, wants, unnamed } = wanted;
  const start = size ? withSize(sheet, defaultChoices(sheet), size) : defaultChoices(sheet);
  const missBy = (choices: Choices, counted: Want[]): number =>
    COST.size * (size ? Math.abs(size - modelsOf(sheet, choices)) : 0) +
    sum(counted.map((want) => (want.firm ? COST.firm : COST.guide) * Math.abs(shortOf(want, choices))));
  const firmly = (choices: Choices): number =>
    missBy(
      choices,
      wants.filter(({ firm }) => firm),
    );
  const costOf = (choices: Choices): number =>
    missBy(choices, wants) +
    COST.problem * problemsOf(sheet, choices).length +
    sum(unnamed.map((slot) => countOf(slot, choices) * (countOf(slot, start) > 0 ? COST.kept : COST.added)));

  function improved(from: Choices, legal: boolean): Choices {
    const measure = legal ? costOf : firmly;
    let choices = from;
    for (let steps = 0; steps < MOST_STEPS;) {
      const now = measure(choices);
      const tried =
        now > 0 ? movesFrom(sheet, choices, wanted, legal).map((move) => ({ move, next: move(choices) })) : [];
      const helping = tried.filter(({ next }) => measure(next) < now);
      const best = maxBy(helping, ({ next }) => -costOf(next));
      if (!best) break;
      for (let { next } = best; steps < MOST_STEPS && measure(next) < measure(choices); next = best.move(next), steps++)
        choices = next;
    }
    return choices;
  }

  const near = improved(start, true);
  if (firmly(near) === 0) return near;
  // A weapon that two groups offer may have been taken from the one that another weapon needs.
  const aside = movesFrom(sheet, near, wanted, true).map((move) => move(near));
  const detours = aside.filter((each) => !same(each, near) && firmly(each) <= firmly(near)).slice(0, MOST_DETOURS);
  return improved(
    maxBy([near, ...detours.map((each) => improved(each, true))], (each) => -costOf(each))!,
    false,
  );
}
