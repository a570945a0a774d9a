import { expect, onTestFinished, test } from 'vitest';
import { QueryWorkers } from '../../../src-main/queries/query-workers';
import { openDatabase } from '../../../src-main/store/database';
import { listDocuments, saveDocument } from '../../../src-main/store/documents';
import { listFactions, readFactions, saveFactions } from '../../../src-main/store/factions';
import { MIGRATIONS } from '../../../src-main/store/migrations';
import { pack, unpack } from '../../../src-main/store/packed-faction';
import { Store } from '../../../src-main/store/store';
import { faction, sheet } from '../../analysis/invent-factions';
import { scratch } from '../support';

const wardens = faction('Wardens', [sheet('Pike Squad'), sheet('Marshal')]);
const swarm = faction('Swarm', [sheet('Pike Beast')]);

async function opened(file = scratch()) {
  const db = await openDatabase(file);
  onTestFinished(() => void db.close());
  return db;
}

test('a database from before the library keeps its work, and takes factions', async () => {
  const file = scratch();
  const old = await openDatabase(file, MIGRATIONS.slice(0, 3));
  const note = saveDocument(old, { kind: 'note', name: 'Mine', body: { text: 'Kept' } });
  old.close();
  const db = await opened(file);
  expect([listDocuments(db, 'note'), listFactions(db)]).toEqual([[note], []]);
  saveFactions(db, [wardens, swarm].map(pack));
  expect(readFactions(db, []).map(({ body }) => unpack(body))).toEqual([swarm, wardens]);
  expect(readFactions(db, [pack(swarm).digest]).map(({ body }) => body === null)).toEqual([true, false]);
});

test('an import replaces a faction, unless it is less complete', async () => {
  const db = await opened();
  const save = (part) => saveFactions(db, [pack({ ...wardens, ...part })])[0];
  expect(save({ missing: ['Armoury'] }).outcome).toBe('new');
  expect(save({ revision: 2 }).outcome).toBe('updated');
  expect(save({ revision: 2 }).outcome).toBe('unchanged');
  expect(save({ revision: 3, missing: ['Armoury'], datasheets: [] }).outcome).toBe('set aside');
  expect(listFactions(db)).toEqual([{ id: 'wardens', name: 'Wardens', revision: 2, datasheets: 2, missing: [] }]);
  expect(save({ revision: 1 })).toMatchObject({ outcome: 'updated', replacedRevision: 2 });
});

test('questions see the library as it stands after an import, a removal and a restore', async () => {
  const store = new Store(scratch());
  const queries = new QueryWorkers(store);
  onTestFinished(() => queries.close().then(() => store.close()));
  const keep = (...factions) =>
    store.call('importRosters', { rosters: [], warnings: [], kinds: [], packed: factions.map(pack) });
  const pikes = async () =>
    (await queries.ask('search', { topic: 'findDatasheets', input: { text: 'pike', most: 9 } })).lines.map(
      ({ name }) => name,
    );

  expect(await pikes()).toEqual([]);
  await keep(wardens, swarm);
  expect(await pikes()).toEqual(['Pike Beast', 'Pike Squad']);
  const backup = scratch('backup.db');
  await store.call('backUp', backup);
  await keep({ ...wardens, datasheets: [sheet('Pike Host')] });
  expect(await pikes()).toEqual(['Pike Beast', 'Pike Host']);
  await store.call('deleteFactions', ['swarm']);
  expect(await pikes()).toEqual(['Pike Host']);
  await store.call('restore', backup);
  expect(await pikes()).toEqual(['Pike Beast', 'Pike Squad']);
});
