import { join } from 'node:path';
import { parseJob } from '@shared/analysis/job';
import { optionsOfTeam } from '@shared/games/kill-team/matchup/picks';
import { prepareJob } from '../../src-main/jobs/prepare';
import { Runner } from '../../src-main/jobs/runner';
import { Store } from '../../src-main/store/store';
import { duration, print, round } from './measure';

const PLOY = 'Blood for the Blood God';

/** The whole game's Fights with one team's ploy picked, with and without the stored run from before the pick. */
export async function onePick(scratch: string, teams): Promise<void> {
  const ploy = teams.flatMap(optionsOfTeam).find(({ name }) => name.toLowerCase() === PLOY.toLowerCase());
  const store = new Store(join(scratch, 'one pick.db'));
  const prepare = (job) => prepareJob(parseJob(job));
  const runner = new Runner({ store, prepare, onRun() {}, workers: 1 });
  async function run(switches, earlier: number[] = []) {
    const start = performance.now();
    const matchup = { name: 'Everyone', action: 'fight', attackers: teams, defenders: teams, switches };
    const { id } = await runner.start(prepare({ kind: 'matchup', matchup }), true, earlier);
    await runner.finished(id);
    return { id, ms: performance.now() - start };
  }
  const picked = { attacker: { picks: { [ploy.id]: true } } };
  const before = await run({});
  const afresh = await run(picked);
  await runner.delete(afresh.id);
  const reusing = await run(picked, [before.id]);
  await runner.close();
  await store.close();
  print(
    'Whole-game Fight after one ploy is picked, against the same from nothing',
    `${round(afresh.ms / reusing.ms)}x`,
    `${duration(reusing.ms)} against ${duration(afresh.ms)}`,
  );
}
