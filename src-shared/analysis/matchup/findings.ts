// What a matchup means for each side, as three short ranked tables.
import { groupBy } from '../../base/lists';
import { withWeapon } from '../../base/names';
import { either } from '../../base/words';
import { NOISE, printAlike, showChance, showNumber } from '../../tables/numbers';
import { figure, type Figure } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import {
  bestFirst,
  findingsCaption,
  HANDLED,
  indexes,
  metricOf,
  ranked,
  sidesOf,
  SLIGHT,
  weaponsOf,
  type Armed,
  type Side,
} from './best-weapons';
import type { Matchup } from './matchup';
import type { Matrix } from './matrix';
import { holdersOf, shortNames, someOf } from './names';

export interface Finding {
  title: string;
  columns: string[];
  /** Who with which weapon, what that is set against, and its average. The best is first. */
  rows: [string, string, Figure][];
  /** What the rows leave unsaid, or why there are none. */
  note?: string;
}

const MOST_ROWS = 4;

/** Those with the same weapon and figure share a row, unless `apart` tells them apart. */
function merged<T extends Armed>(
  { model }: Matrix,
  armed: T[],
  apart: (each: T) => string = () => '',
): (T & { who: string; cell: Figure })[] {
  const [names, [metric]] = [shortNames(model.attackers), model.shown];
  const groups = groupBy(armed, (each) => JSON.stringify([each.weapon, showNumber(each.value, metric), apart(each)]));
  return [...groups.values()].map((group) => {
    const [first] = group;
    const holders = group.map(({ attacker }) => attacker);
    return { ...first, who: holdersOf(names, holders, first.weapon), cell: figure(first.value, metric) };
  });
}

/** One that does next to nothing, or that loses the Fights it starts, is no threat. */
function threats({ name, enemy }: Side): Finding {
  const [metric] = enemy.model.shown;
  const armed = ranked(enemy, metric);
  const dangerous = armed.filter(({ value }) => value > SLIGHT);
  const rows = merged(enemy, dangerous).slice(0, MOST_ROWS);
  const none = !armed.length
    ? 'None: the other side has no weapon for this.'
    : metric.signed
      ? 'None: nobody on the other side comes out clearly ahead on average.'
      : `None: nobody on the other side averages over ${showNumber(SLIGHT, metric)} ${metric.label.toLowerCase()}.`;
  return {
    title: `Worst threats to ${name}`,
    columns: ['Threat', 'Weapon', metric.label],
    rows: rows.map(({ who, weapon, cell }) => [who, weapon, cell]),
    note: rows.length ? undefined : none,
  };
}

function hardToKill(own: Matrix): string | undefined {
  const { defenders, per = 'action' } = own.model;
  const hard = indexes(defenders).filter(
    (d) => ranked(own, metricOf(own, 'killChance'), [d])[0]?.value < HANDLED - NOISE,
  );
  if (!hard.length) return undefined;
  const names = shortNames(defenders);
  const all = hard.map((d) => names[d]);
  const some = either(
    all.length > MOST_ROWS ? [...all.slice(0, MOST_ROWS - 1), `${all.length - MOST_ROWS + 1} others`] : all,
  );
  const whom = hard.length === names.length && hard.length > 1 ? 'any of them' : some;
  return `Nobody has a ${showChance(HANDLED, 0)} chance to kill ${whom} in one ${per}.`;
}

/** Each answer once, with the targets that it is best against. */
function answers({ name, own }: Side): Finding {
  const { attackers, defenders, shown } = own.model;
  const [metric] = shown;
  const [mine, theirs] = [attackers, defenders].map(shortNames);
  const best = indexes(defenders).flatMap((target) =>
    ranked(own, metric, [target])
      .slice(0, 1)
      .map((armed) => ({ ...armed, target })),
  );
  const rows = [...groupBy(best, ({ attacker, choice }) => `${attacker} ${choice}`).values()]
    .map((group) => {
      const [{ attacker, choice }, targets] = [group[0], group.map(({ target }) => target)];
      return { ...weaponsOf(own, metric, attacker, targets).find((each) => each.choice === choice)!, targets };
    })
    .sort(bestFirst);
  return {
    title: `Best answers for ${name}`,
    columns: ['Answer', 'Against', metric.label],
    rows: rows.map(({ attacker, weapon, targets, value }) => [
      withWeapon(mine[attacker], weapon),
      someOf(theirs, targets),
      figure(value, metric),
    ]),
    note: rows.length ? hardToKill(own) : 'None: nobody has a weapon for this.',
  };
}

/** Only where the choice shows in the figure. */
function loadouts({ loadouts: { title, matrix } }: Side): Finding {
  const [metric] = matrix.model.shown;
  const choosers = indexes(matrix.model.attackers)
    .map((attacker) => weaponsOf(matrix, metric, attacker))
    .filter((weapons) => weapons.length > 1);
  const telling = choosers
    .flatMap(([best, ...rest]) => {
      const next = rest.find(({ value }) => !printAlike(value, best.value, metric));
      return next ? { ...best, next: `${next.weapon} at ${showNumber(next.value, metric)}` } : [];
    })
    .sort(bestFirst);
  const rows = merged(matrix, telling, ({ next }) => next);
  const none = choosers.length ? 'No choice of weapon changes the figure.' : 'Nobody has a choice of weapon.';
  const more = rows.length > MOST_ROWS ? `And ${rows.length - MOST_ROWS} more, with lower figures.` : undefined;
  return {
    title,
    columns: ['Take', 'Rather than', metric.label],
    rows: rows.slice(0, MOST_ROWS).map(({ who, weapon, next, cell }) => [`${who}: ${weapon}`, next, cell]),
    note: rows.length ? more : none,
  };
}

export const findings = (matchup: Matchup): Finding[][] =>
  sidesOf(matchup).map((side) => [threats(side), answers(side), loadouts(side)]);

/** All the findings as one table. */
export function findingsAnswer(matchup: Matchup, found = findings(matchup)): TextAnswer {
  const all = found.flat();
  return {
    title: `Findings: ${matchup.name}`,
    sentences: all.flatMap(({ title, note }) => (note ? `${title}. ${note}` : [])),
    list: {
      columns: ['Finding', 'Who', 'Detail', all[0].columns[2]],
      heads: 2,
      rows: all.flatMap(({ title, columns, rows }) =>
        rows.map(([who, detail, value]) => [title, who, `${columns[1]}: ${detail}`, value]),
      ),
    },
    caption: findingsCaption(matchup),
  };
}
