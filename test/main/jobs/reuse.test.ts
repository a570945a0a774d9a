import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { planOf } from '@shared/analysis/job';
import { switchSections } from '@shared/analysis/matchup/matchup';
import { modelOf } from '@shared/analysis/matchup/plan';
import { range } from '@shared/base/lists';
import { setAt } from '@shared/base/paths';
import { BUILT_IN } from '@shared/games/roster';
import { idOf } from '@shared/games/warhammer-40k/modifiers/picks';
import { choicesOf } from '@shared/model/field';
import { completed } from '@shared/model/plan';
import { Reuse } from '../../../src-main/jobs/reuse';
import { Runner } from '../../../src-main/jobs/runner';
import { readAllCells, Store } from '../../../src-main/store/store';
import { operative, teamOf, weapon } from '../../analysis/matchup/pack-teams';
import { figuresOf, prepare, scratch } from '../support';

const arms = (name, damage) => [
  { ...weapon(name, 'ranged', { range: 8 }, damage), attacks: 3 },
  { ...weapon('Charge', 'ranged', { limited: 1, piercing: 1 }), attacks: 2 },
  { ...weapon('Blade', 'melee', { rending: true }, damage), attacks: 2 },
];
const pair = (first, second, wounds) => [
  operative(first, arms('Bolt pistol', [3, 4]), { wounds, apl: 3 }),
  operative(second, arms('Lasgun', [2, 3]), { wounds: wounds - 1, save: 3, apl: 2 }),
];
const TEAMS = [
  teamOf('kasrkin', pair('Trooper', 'Sergeant', 6)),
  teamOf('plague-marines', pair('Plague Marine Champion', 'Plague Marine Warrior', 8)),
  teamOf('legionaries', pair('Legionary Warrior', 'Legionary Anointed', 7)),
];
const MODIFIERS = [
  { name: 'Aim', side: 'attack', switch: 'it aims', edits: [{ kind: 'roll', roll: 'hit', by: 1 }] },
  { name: 'Smoke', side: 'defence', edits: [{ kind: 'roll', roll: 'wound', by: -1 }] },
];
const ARMIES = [0, 2, 4].map((first, i) => {
  const standard = BUILT_IN.find(({ name }) => name === 'Standard targets (40k)');
  const [unit, other] = standard.units.slice(first + 1);
  return { ...standard, name: `Army ${i}`, units: [{ ...unit, modifiers: MODIFIERS }, other] };
});

const GAMES = {
  'Kill Team': {
    rosters: TEAMS,
    stats: {
      'operatives.0.wounds': 11,
      'operatives.1.save': 5,
      'operatives.1.weapons.0.hit': 5,
      'operatives.0.weapons.2.damage': [1, 6],
    },
    others: { 'switches.legal': true },
  },
  '40k': {
    rosters: ARMIES,
    stats: {
      'units.0.groups.0.toughness': 7,
      'units.1.groups.0.save': 6,
      'units.1.weapons.0.strength': 9,
      'units.0.weapons.1.attacks': 5,
    },
    others: {
      'switches.warhammer.modifiers': MODIFIERS.slice(1),
      'switches.warhammer.picks': { attack: { [idOf(MODIFIERS[0])]: true } },
    },
  },
};

const jobFor = (matchup) => prepare({ kind: 'matchup', matchup });
const matchupOf = (rosters, action = 'shoot') => ({
  name: 'Test',
  action,
  attackers: rosters.slice(0, 2),
  defenders: rosters.slice(1),
  switches: {},
});

function open() {
  const store = new Store(scratch());
  const runner = new Runner({ store, prepare, onRun: () => undefined, workers: 1 });
  onTestFinished(() => runner.close().then(() => store.close()));
  /** A run with these figures, which may be fewer than it has cells. */
  async function keep(job, values = figuresOf(job)) {
    const { id } = (await store.call('startRun', job, false)).run;
    return store.call('commitCells', id, job.engineVersion, [{ start: 0, values }]);
  }
  return { store, runner, keep, reuse: new Reuse(store, prepare) };
}

/** Every kind of change that the form can make, as functions of a random number. */
function changesOf(matchup, { rosters, stats, others }) {
  const set = (path, value) => (own) => setAt(own, path, value);
  // Core rules are many, and all reach a cell the same way.
  const fields = switchSections(matchup).flatMap(({ fields }) => fields.filter(({ rule }, i) => !rule || i % 8 === 0));
  return [
    ...['attackers', 'defenders'].flatMap((side) => [
      ...Object.entries(stats).map(([path, value]) => set(`${side}.0.${path}`, value)),
      set(side, rosters),
      (own) => setAt(own, side, own[side].slice(-1)),
      (own) => setAt(own, side, own[side].toReversed()),
    ]),
    ...Object.entries(others).map(([path, value]) => set(path, value)),
    set('action', matchup.action === 'shoot' ? 'fight' : 'shoot'),
    ...fields.map((field) => (own, random) => {
      const values = choicesOf(field)
        .filter((value) => value !== field.fallback)
        .slice(0, 3);
      return values.length ? setAt(own, `switches.${field.path}`, values[random % values.length]) : own;
    }),
  ];
}

/** Each cell as the engine is given it. */
const cellsOf = ({ cells, scenarioAt, metrics }) =>
  range(0, cells - 1).map((cell) => JSON.stringify([scenarioAt(cell), metrics]));

test.each(Object.keys(GAMES).flatMap((game) => ['shoot', 'fight'].map((action) => [game, action])))(
  'in %s, to %s, a run that reuses cells equals a run from nothing, whatever has changed',
  async (game, action) => {
    const { keep, reuse } = open();
    const first = matchupOf(GAMES[game].rosters, action);
    const changes = changesOf(first, GAMES[game]);
    const randoms = fc.sample(fc.noBias(fc.nat()), { seed: 18, numRuns: 2 * changes.length });
    const tally = { reused: 0, solved: 0 };
    let before, run, stored;
    for (const [i, change] of changes.entries()) {
      const [pick, value] = randoms.slice(2 * i);
      // Each change is made once, on top of a random other.
      if (i % 8 === 0) {
        before = changes[pick % changes.length](first, pick >> 8);
        const earlier = jobFor(before);
        [run, stored] = [await keep(earlier), new Set(cellsOf(planOf(JSON.parse(earlier.request))))];
      }
      const after = change(before, value);
      const job = jobFor(after);
      const plan = planOf(JSON.parse(job.request));
      const width = job.metrics.length;
      const known = (await reuse.figuresFor(job, [run.id])) ?? new Float64Array(job.cells * width).fill(NaN);
      const isKnown = range(0, job.cells - 1).map((cell) => !Number.isNaN(known[cell * width]));
      const what = JSON.stringify([before.switches, after.switches]);
      expect(completed(plan, 0, known), what).toEqual(plan.compute(0, job.cells));
      // A cell of a whole activation can be two scenarios, and a plan gives just the first.
      if (!after.switches.per && !before.switches.per)
        expect(isKnown, what).toEqual(cellsOf(plan).map((cell) => stored.has(cell)));
      for (const each of isKnown) tally[each ? 'reused' : 'solved']++;
    }
    expect(Math.min(tally.reused, tally.solved)).toBeGreaterThan(3 * changes.length);
  },
);

const before = matchupOf(TEAMS);
const edited = setAt(before, 'defenders.0.operatives.0.wounds', 11);
/** No real figure is negative, so these show where a cell came from. */
const marked = (job, mark, cells = job.cells) => new Float64Array(cells * job.metrics.length).fill(mark);

test("after one operative is edited, a run solves its cells and takes everyone else's", async () => {
  const { store, runner, keep } = open();
  const [earlier, job] = [before, edited].map(jobFor);
  const { id } = await keep(earlier, marked(earlier, -1));
  const run = await runner.start(job, true, [id]);
  await runner.delete(id);
  await runner.finished(run.id);
  const { defenders, columns } = modelOf(edited);
  const isEdited = (at) => Math.floor(at / job.metrics.length) % columns.length === defenders[0].choices[0].profile;
  expect(await readAllCells(store, run)).toEqual(figuresOf(job).map((figure, at) => (isEdited(at) ? figure : -1)));
});

test('a run that reuses can be cancelled, and resumes without the earlier one', async () => {
  const { store, runner, keep } = open();
  const [earlier, job] = [before, edited].map(jobFor);
  const { id } = await keep(earlier);
  const run = await runner.start(job, true, [id]);
  await runner.cancel(run.id);
  await runner.delete(id);
  await runner.resume(run.id);
  await runner.finished(run.id);
  expect(await readAllCells(store, run)).toEqual(figuresOf(job));
});

test("an unfinished run gives the cells that it has, and another engine's or a deleted one gives none", async () => {
  const { keep, reuse } = open();
  const job = jobFor(before);
  const [short, long] = [await keep(job, marked(job, -1, 3)), await keep(job, marked(job, -2, 5))];
  const firsts = (await reuse.figuresFor(job, [short.id, long.id])).filter((_, at) => at % job.metrics.length === 0);
  expect([...firsts]).toEqual([-1, -1, -1, -2, -2, ...Array(job.cells - 5).fill(NaN)]);

  const outdated = await keep({ ...job, engineVersion: job.engineVersion - 1 });
  reuse.remember(outdated, job);
  expect(await reuse.figuresFor(job, [outdated.id, 99])).toBeUndefined();
});

test('a run that was numbered another way is read by its own mapping', async () => {
  const { keep, reuse } = open();
  const job = jobFor(before);
  const sides = job.places.map((places) => {
    const last = Math.max(...places.map(({ position }) => position));
    return places.map((place) => ({ ...place, position: last - place.position }));
  });
  const { id } = await keep(
    prepare({ kind: 'matchup', matchup: before, mapping: { engineVersion: job.engineVersion, sides } }),
  );
  expect(await reuse.figuresFor(job, [id])).toEqual(figuresOf(job));
});
