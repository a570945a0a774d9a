import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { DOCUMENTS, documentKind } from '@shared/documents';
import { parseJob } from '@shared/analysis/job';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { forPlay } from '@shared/games/roster';
import { modelOf } from '@shared/analysis/matchup/plan';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { dataRows } from '@shared/tables/table';
import { readAllCells, Store } from '../../../src-main/store/store';
import { releasedDatabase } from '../support';

// Made through release 1.0's screens. Figures are compared with what it showed, right or wrong, never with the engine.
const SHOWN = JSON.parse(readFileSync('test/fixtures/databases/1.0.0-screens.json', 'utf8'));

function open() {
  const store = new Store(releasedDatabase('1.0.0-screens'));
  onTestFinished(() => store.close());
  return store;
}

async function read(store, name) {
  const { id } = (await store.call('listRuns')).find((run) => run.name === name);
  const { run, job } = await store.call('getRun', id);
  return { job, figures: await readAllCells(store, run) };
}

test('every run and document is there, and every document passes its schema', async () => {
  const store = open();
  const runs = await store.call('listRuns');
  expect(runs.map(({ name, status }) => [name, status]).reverse()).toEqual(
    Object.keys({ ...SHOWN.matchups, ...SHOWN.sweeps }).map((name) => [name, 'done']),
  );
  const found = {};
  for (const kind of documentKind.options) {
    for (const { name, body } of await store.call('listDocuments', kind)) {
      const parsed = DOCUMENTS[kind].parse(body);
      // A note's blocks may be brought up to date as it is read.
      if (kind === 'note')
        expect([parsed.text, Object.keys(parsed.blocks)]).toEqual([body.text, Object.keys(body.blocks)]);
      else expect(parsed).toMatchObject(body);
      (found[kind] ??= []).push(name);
    }
  }
  expect(found).toEqual({
    effect: ['Lucky charm'],
    note: Object.keys(SHOWN.notes).sort(),
    roster: ['Ash Raiders', 'Dune column', 'Fen Wardens', 'Sand reserve'],
    scenario: ['Keen rifle', 'Knife fight', 'Ten targets'],
  });
});

test('an edited roster keeps its edit, and how it stood before', async () => {
  const { body } = (await open().call('listDocuments', 'roster')).find(({ name }) => name === 'Fen Wardens');
  const attacks = ({ operatives }) => operatives.find(({ name }) => name === 'Lancer').weapons[0].attacks;
  expect([body.roster, body.imported.original].map(attacks)).toEqual([5, 4]);
});

test('every figure of every matchup keeps its attacker, weapon and defender', async () => {
  const store = open();
  for (const [name, { columns, rows }] of Object.entries(SHOWN.matchups)) {
    const { job, figures } = await read(store, name);
    const model = modelOf(job.matchup, job.mapping);
    const width = model.stored.length;
    const [attackers, defenders] = [model.attackers, model.defenders].map((side) =>
      side.flatMap(({ team, name, choices }) =>
        choices.map(({ weapon, profile }) => ({ labels: [team, name, weapon], profile })),
      ),
    );
    const labelled = attackers.flatMap((attacker) =>
      defenders.map((defender) => {
        const at = (attacker.profile * model.columns.length + defender.profile) * width;
        const cell = [...figures.subarray(at, at + width)].map((n) => (Number.isFinite(n) ? n : String(n)));
        return [...attacker.labels, ...defender.labels, ...cell];
      }),
    );
    expect(
      model.stored.map(({ key }) => key),
      name,
    ).toEqual(columns.slice(6));
    expect(labelled, name).toEqual(rows);
  }
});

test('a stored matchup recomputes bare, though its teams have packs today', async () => {
  const { job } = await read(open(), 'Shoot in the open');
  const known = (teams) => teams.map((team) => ({ ...team, packId: 'plague-marines' }));
  const { attackers, defenders, switches } = job.matchup;
  const matchup = { ...job.matchup, attackers: known(attackers), defenders: known(defenders) };
  const recomputed = solveMatrix(parseJob({ ...job, matchup }).matchup);
  expect(recomputed.figures).toEqual(solveMatrix({ ...job.matchup, switches: { ...switches, bare: true } }).figures);
  expect(recomputed.model.caption).toContain('Bare datacards');
  expect(solveMatrix({ ...matchup, defenders: matchup.defenders.map(forPlay) }).figures).not.toEqual(
    recomputed.figures,
  );
});

test('every figure of every sweep keeps its inputs', async () => {
  const store = open();
  for (const [name, rows] of Object.entries(SHOWN.sweeps)) {
    const { job, figures } = await read(store, name);
    const { columns, size, row } = dataRows(cubeOf(job, figures));
    const records = Array.from({ length: size }, (_, i) => Object.fromEntries(row(i).map((v, c) => [columns[c], v])));
    expect(records, name).toEqual(rows);
  }
});
