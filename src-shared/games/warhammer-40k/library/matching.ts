import { maxBy, sum } from '../../../base/lists';
import { defaultChoices, modelsOf, problemsOf, withCount, withSize } from './choices';
import type { Choices, Datasheet } from './datasheet';
import { fit, setCount } from './fit';
import { countOf, isGroup, isModel, membersOf, outermost, slotsOf, under, type Slot } from './options';
import type { Want, Wanted } from './wanted';

/** What it costs to be one out. Each outweighs many of the next. */
const COST = { size: 1000, firm: 100, least: 100, soft: 10, problem: 1, added: 0.1, kept: 0.03 };
/** Each step mends one miss at least, so only a list of absurd counts takes this many. */
const MOST_STEPS = 300;

type Move = (choices: Choices) => Choices;

/** How many more the list has than the choices. */
export function shortOf({ sources, count, kind }: Want, choices: Choices): number {
  const short = count - sum([...sources].map(([slot, each]) => each * countOf(slot, choices)));
  return kind === 'least' ? Math.max(0, short) : short;
}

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
  // What is lacking may need another of the model or option that holds it.
  const reaching = (slot: Slot): Move[] => {
    const viaHolder = slot.holder?.parent ? reaching(slot.holder) : [];
    return [
      ...takings(slot),
      ...viaHolder,
      ...viaHolder.map(
        (move): Move =>
          (from) =>
            step(slot, 1)(move(from)),
      ),
    ];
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
    sum(counted.map((want) => COST[want.kind] * Math.abs(shortOf(want, choices))));
  const costOf = (choices: Choices): number =>
    missBy(choices, wants) +
    COST.problem * problemsOf(sheet, choices).length +
    sum(unnamed.map((slot) => countOf(slot, choices) * (countOf(slot, start) > 0 ? COST.kept : COST.added)));
  const firm = wants.filter(({ kind }) => kind !== 'soft');
  let choices = start;
  for (const legal of [true, false]) {
    const measure = legal ? costOf : (each: Choices): number => missBy(each, firm);
    for (let steps = 0, now; steps < MOST_STEPS && (now = measure(choices)) > 0;) {
      const from = choices;
      const tried = movesFrom(sheet, from, wanted, legal).map((move) => ({ move, next: move(from) }));
      const best = maxBy(
        tried.filter(({ next }) => measure(next) < now),
        ({ next }) => -costOf(next),
      );
      if (!best) break;
      for (let { next } = best; steps < MOST_STEPS && measure(next) < measure(choices); next = best.move(next), steps++)
        choices = next;
    }
  }
  return choices;
}
