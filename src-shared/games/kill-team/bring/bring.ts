import { Cache } from '../../../base/cache';
import { InputError } from '../../../base/errors';
import { groupBy, range, sum, unique } from '../../../base/lists';
import { listed } from '../../../base/words';
import { NOISE } from '../../../tables/numbers';
import { holdersIn, lacksWeapons } from '../matchup/picks';
import { unmodelledOf } from '../notes';
import { armed } from '../roster/combatant';
import { describeFielded, describeSelected, teamWith } from '../selection/fielded';
import { weaponName } from '../selection/loadouts';
import type { Team } from '../roster/team';
import type { Entry } from '../teams/schema';
import { isSameLoadout, Search, type Picks } from './best';
import { added, meanOf, scoreOf, totalOf, type Points } from './points';
import type { BringResult, BroughtOperative, BroughtOption, Margin, PloyGain } from './result';
import type { Bring, Locks } from './schema';
import { EQUIPMENT, PointsTable, type Candidate } from './table';

const placesOf = (counts: number[]): number[] => range(0, counts.length - 1).filter((i) => counts[i]);

const tables = new Cache<null, string, PointsTable>(1);

/** A lock changes no points, so the search alone is done again. */
function tableFor(asked: Bring): PointsTable {
  const key = JSON.stringify({ ...asked, locks: asked.locks.without });
  return tables.get(null, key) ?? tables.set(null, key, new PointsTable(structuredClone(asked)));
}

function checkLocks({ operatives = [], options = [], without = [] }: Locks, table: PointsTable): void {
  const { candidates, takes, team } = table;
  for (const { name, loadout } of operatives)
    if (!candidates.some((each) => each.name === name && (!loadout || isSameLoadout(each.loadout, loadout))))
      throw new InputError(`${describeSelected({ name, loadout })} is locked, but ${team.name} cannot take it.`);
  const unknown = options.find((name) => !table.options.some((option) => option.name === name));
  if (unknown) throw new InputError(`${unknown} is locked, but ${team.name} cannot take it.`);
  const both = [...operatives.map(({ name }) => name), ...options].find((name) => without.includes(name));
  if (both) throw new InputError(`${both} is both locked and left out.`);
  for (const [group, take] of Object.entries(takes)) {
    const locked = table.options.filter((option) => option.group === group && options.includes(option.name));
    if (locked.length > take)
      throw new InputError(`${group} has ${listed(locked.map(({ name }) => name))} locked; allowed: at most ${take}`);
  }
}

function noTeam({ operatives = [], without = [] }: Locks, table: PointsTable): InputError {
  const { name } = table.team;
  if (!new Search(table, {}).teams().length)
    return new InputError(`No legal team can be made from the operatives in ${name}. Choose its whole catalogue.`);
  const asked = [...operatives.map(describeSelected), ...without.map((each) => `no ${each}`)];
  return new InputError(`No legal ${name} team has ${listed(asked)}. Remove a lock.`);
}

/** What the next best team takes in its place, and how much lower it scores. */
function marginOver(best: Picks, next: Picks | undefined, table: PointsTable): Margin | undefined {
  if (!next) return undefined;
  const countOf = ({ counts }: Picks, { operative }: Candidate): number =>
    sum(counts.filter((_, i) => table.candidates[i].operative === operative));
  const operatives = placesOf(next.counts).flatMap((i) => {
    const candidate = table.candidates[i];
    const count = countOf(next, candidate) - countOf(best, candidate);
    return count > 0 ? describeSelected({ ...candidate, count }) : [];
  });
  const options = next.options.filter((option) => !best.options.includes(option));
  return {
    margin: best.score - next.score,
    instead: [...options.map((option) => table.options[option].name), ...unique(operatives)],
  };
}

/** A ploy with a limit is one use, by the operative that it helps most. Any other lasts a turning point for all. */
function ployGain(ploy: Entry, table: PointsTable, { counts }: Picks, activations: number): PloyGain {
  const { name, cp = 1, limit } = ploy;
  const gains = placesOf(counts).map((i) => {
    const { operative, choices } = table.candidates[i];
    const held = choices.map(({ rule }) => rule);
    return { count: counts[i], gain: scoreOf(table.gains.gainOf(operative, held, ploy)) };
  });
  const isOneUse = Boolean(limit) && limit!.per !== 'activation';
  const total = isOneUse
    ? Math.max(...gains.map(({ gain }) => gain))
    : sum(gains.map(({ count, gain }) => count * gain));
  return { name, gain: total / activations / Math.max(1, cp), isOneUse, waits: Boolean(table.gains.awaitedBy(ploy)) };
}

/** The picks as a roster, with its equipment and choices as standing picks. */
function rosterOf(table: PointsTable, { counts, options }: Picks): Team {
  const on = (rules: { id: string }[]): Record<string, boolean> =>
    Object.fromEntries(rules.map(({ id }) => [id, true]));
  const picked = placesOf(counts).map((i) => ({ ...table.candidates[i], count: counts[i] }));
  const team = teamWith(table.team, picked);
  const operatives = team.operatives.map((operative, i) => {
    const picks = { ...operative.picks, ...on(picked[i].choices.map(({ rule }) => rule)) };
    return Object.keys(picks).length ? { ...operative, picks } : operative;
  });
  return { ...team, operatives, picks: on(options.map((option) => table.options[option].entries[0])) };
}

function unmodelledIn(table: PointsTable, roster: Team): string[] {
  const { choices = {} } = table.pack.selection!;
  const options = table.pack.entries.filter(
    ({ status, kind, group = '' }) =>
      status === 'not-modelled' && (kind === 'ploy' || kind === 'equipment' || group in choices),
  );
  const held = [roster, ...table.opponents].flatMap((team) => [
    ...holdersIn(team),
    ...team.operatives.flatMap((operative) =>
      operative.weapons.filter(({ stowed }) => !stowed).map((weapon) => armed(team, operative, weapon)),
    ),
  ]);
  const unarmed = table.pack.entries.filter((entry) => entry.kind === 'equipment' && lacksWeapons(entry, table.team));
  return unique([
    ...options.map(({ name }) => name),
    ...unarmed.map(({ name }) => `${name} (its weapons were not imported)`),
    ...held.flatMap((who) => unmodelledOf(who)),
  ]);
}

/** The legal team with the best dice score, and what each of its picks is worth. */
export function bring(asked: Bring): BringResult {
  const { locks, mix } = asked;
  const table = tableFor(asked);
  const { candidates, options, pack } = table;
  checkLocks(locks, table);
  const search = new Search(table, locks);
  const teams = search.teams();
  const best = search.best(teams);
  if (!best) throw noTeam(locks, table);

  const pointsOf = (i: number): Points[] =>
    added([candidates[i].points, ...best.options.map((option) => options[option].gains[i])].map((each) => [each, 1]));
  const rows = groupBy(placesOf(best.counts), (i) => candidates[i].operative);
  const operatives = [...rows].flatMap(([operative, places]) => {
    const count = sum(places.map((i) => best.counts[i]));
    const fewer = search.teams({ most: count - 1, counts: (i) => candidates[i].operative === operative });
    const next = marginOver(best, search.best(fewer), table);
    return places.map((i): BroughtOperative => {
      const { name, loadout, choices } = candidates[i];
      return {
        name,
        count: best.counts[i],
        weapons: unique(operative.weapons.filter(({ stowed }) => !stowed).map(weaponName)),
        loadout,
        choices: choices.map(({ rule, gain, next: other }) => ({
          name: rule.name,
          margin: gain - (other?.gain ?? 0),
          instead: other ? [other.name] : [],
        })),
        ...meanOf(pointsOf(i)),
        ...next,
      };
    });
  });

  const isGiven = ({ of }: Entry): boolean => !of || operatives.some(({ name }) => of.includes(name));
  const allOptions = options.map(({ name, group, entries, gains }, option): BroughtOption => {
    const isTaken = best.options.includes(option);
    const isFree = isTaken && !locks.options?.includes(name);
    const status = ['modelled', 'not-modelled'].find((each) => entries.some((entry) => entry.status === each));
    return {
      name,
      group,
      isTaken,
      status: entries.some((entry) => lacksWeapons(entry, table.team))
        ? 'no-weapons'
        : ((status ?? 'no-dice') as Entry['status']),
      gain: sum(placesOf(best.counts).map((i) => best.counts[i] * scoreOf(gains[i]))),
      ...(!isGiven(entries[0]) && { needs: entries[0].of }),
      waits: entries.some((entry) => entry.status === 'modelled' && table.gains.awaitedBy(entry)),
      ...(isFree && marginOver(best, search.best(teams, option), table)),
    };
  });
  const taken = allOptions.filter(({ isTaken }) => isTaken).sort((a, b) => b.gain - a.gain);
  const byOpponent = added(placesOf(best.counts).map((i) => [pointsOf(i), best.counts[i]]));
  const roster = rosterOf(table, best);
  return {
    operatives,
    equipment: taken.filter(({ group }) => group === EQUIPMENT).map(({ name }) => name),
    choices: unique(
      [...taken.filter(({ group }) => group !== EQUIPMENT), ...operatives.flatMap(({ choices }) => choices)].map(
        ({ name }) => name,
      ),
    ),
    score: best.score,
    ploys: pack.entries
      .filter((entry) => entry.kind === 'ploy' && entry.status === 'modelled' && isGiven(entry))
      .map((ploy) => ployGain(ploy, table, best, mix.activations))
      .map((ploy) => (Math.abs(ploy.gain) < NOISE ? { ...ploy, gain: 0 } : ploy))
      .sort((a, b) => b.gain - a.gain),
    exact: true,
    parts: meanOf(byOpponent),
    opponents: asked.opponents.map((opponent, at) => ({
      name: opponent.name,
      score: totalOf(byOpponent[at]),
      fielded: describeFielded(opponent),
    })),
    options: allOptions.sort((a, b) => Number(b.isTaken) - Number(a.isTaken) || b.gain - a.gain),
    unmodelled: unmodelledIn(table, roster),
    roster,
  };
}
