import { defineStore } from 'pinia';
import { computed, markRaw, ref, shallowRef, watch } from 'vue';
import { messageOf } from '@shared/base/errors';
import { unique } from '@shared/base/lists';
import { withoutEmpty } from '@shared/base/paths';
import { mapInSteps } from '@shared/base/steps';
import type { MatchupJob } from '@shared/analysis/job';
import { matchupName, type Matchup } from '@shared/analysis/matchup/matchup';
import { Matrix } from '@shared/analysis/matchup/matrix';
import { modelInSteps, matchupPlan } from '@shared/analysis/matchup/plan';
import { GAMES } from '@shared/games/any-game';
import type { Roster } from '@shared/games/roster';
import { everyPosition } from '@shared/tables/cube';
import { call } from '../bridge';
import { pause, withPauses } from '../pauses';
import { remembered, rememberedChoice } from '../remembered';
import { useRosters } from '../rosters/store';
import { useApp } from '../shared-stores/app';
import { useRuns } from '../shared-stores/runs';
import { useBaseline } from '../shared-stores/baseline';
import { firstPair } from './first-pair';

type GameId = Roster['game'];
export const MATCHUP_GAMES = GAMES.filter(({ matchups }) => matchups);
/** The tab that every game has. */
export const HEATMAP = 'Heatmap';
export const gameIn = ({ attackers }: Matchup): GameId => attackers[0].game;

const jobOf = async (id: number): Promise<MatchupJob> => (await call('getRun', { id })).job as MatchupJob;

/** Reads a stored run a band of rows at a time, so that the database is never held for long. */
export async function matrixOf(id: number): Promise<Matrix> {
  const { matchup, mapping } = await jobOf(id);
  const model = await withPauses(modelInSteps(matchup, mapping));
  const [rows, columns] = everyPosition(matchupPlan(model));
  const figures = new Float64Array(rows.length * columns.length * model.stored.length);
  const band = Math.ceil(40_000 / columns.length);
  for (let row = 0; row < rows.length; row += band) {
    figures.set(
      await call('readRun', { id, keep: [rows.slice(row, row + band), columns] }),
      row * columns.length * model.stored.length,
    );
  }
  const matrix = markRaw(new Matrix(matchup, model, figures));
  // Weapons are picked a band at a time too, or the first drawing of the whole game would hold the window.
  await withPauses(mapInSteps(model.attackers, (_, attacker) => matrix.bestOf(attacker)));
  return matrix;
}

export const useMatchups = defineStore('matchups', () => {
  const runs = useRuns();
  const rosters = useRosters();
  const game = rememberedChoice(
    'matchups game',
    MATCHUP_GAMES.map(({ id }) => id),
  );
  const tab = remembered('matchups tab', HEATMAP);
  const opened = remembered<number | null>('matchup opened', null);
  const baseline = useBaseline('matchup baseline');
  /** What the form shows. It runs as soon as it changes. */
  const matchup = shallowRef<Matchup>();
  const error = ref('');
  const run = computed(() => runs.list('matchup').find(({ id }) => id === opened.value));
  /** The run that the last change in each game started. The next one stops it, unless it has finished or was renamed. */
  const latest: Partial<Record<GameId, { id: number; name: string; isNew: boolean }>> = {};
  /** The last finished run to be changed, which is still the one in view while the next is worked out. */
  let lastDone: number | undefined;
  let queue = Promise.resolve();
  /** Switching back to a game finds it as it was left: its run, or else its form if that has none. */
  const leftRuns = remembered<Partial<Record<GameId, number>>>('matchups left', {});
  const left: Partial<Record<GameId, Matchup>> = {};
  watch(matchup, (next) => (left[(game.value = gameIn(next!))] = next), { flush: 'sync' });

  function view(id: number | null, of: GameId): void {
    leftRuns.value[of] = id ?? undefined;
    // The form may have gone to the other game while this run was starting.
    if (!matchup.value || gameIn(matchup.value) === of) [opened.value, error.value] = [id, ''];
  }

  async function open(id: number | null): Promise<void> {
    if (id !== null) matchup.value = (await jobOf(id)).matchup;
    view(id, game.value);
    latest[game.value] = undefined;
  }

  async function start(next: Matchup): Promise<void> {
    if (matchup.value !== next) return;
    if (run.value?.status === 'done') lastDone = run.value.id;
    const earlier = unique([lastDone, run.value?.id]).filter((id) => id !== undefined);
    const stored = new Set(runs.byId.keys());
    const { id } = runs.learn(await call('startMatchup', { job: { kind: 'matchup', matchup: next }, earlier }));
    view(id, gameIn(next));
    const before = latest[gameIn(next)];
    if (before?.id === id) return;
    const passed = before && runs.byId.get(before.id);
    latest[gameIn(next)] = { id, name: next.name, isNew: !stored.has(id) };
    if (passed?.status !== 'running' || passed.name !== before!.name) return;
    // One that was stored before that change goes back to being cancelled, as the user left it.
    await (before!.isNew ? runs.discard(passed) : call('cancelRun', { id: passed.id }));
  }

  function change(changed: Omit<Matchup, 'name'>): void {
    // So that a switch turned on and off again finds the stored run.
    const next = { ...changed, switches: withoutEmpty(changed.switches), name: matchupName(changed) };
    matchup.value = next;
    leftRuns.value[game.value] = undefined;
    // The form is drawn before its rosters are sent.
    queue = queue
      .then(pause)
      .then(() => start(next))
      .catch((thrown) => void (error.value = messageOf(thrown)));
  }

  /** Gives the heatmap a matchup of the chosen game: the one in hand, the one last opened, or a first one. */
  async function followGame(): Promise<void> {
    await Promise.all([runs.refresh(), rosters.loaded]);
    const chosen = game.value;
    const inHand = matchup.value;
    if (inHand && gameIn(inHand) === chosen) return;
    // Release 1.0 remembered only the run in view, whatever its game.
    const id = leftRuns.value[chosen] ?? (inHand ? undefined : run.value?.id);
    const stored = id !== undefined && runs.byId.get(id)?.kind === 'matchup' ? (await jobOf(id)).matchup : undefined;
    if (game.value !== chosen || matchup.value !== inHand) return;
    if (!stored || gameIn(stored) !== chosen) return change(left[chosen] ?? firstPair(rosters.all, chosen));
    matchup.value = stored;
    view(id!, chosen);
  }

  function show(shownGame: GameId, shownTab = HEATMAP): void {
    [game.value, tab.value, useApp().screen] = [shownGame, shownTab, 'Matchups'];
  }

  function showFirstPair(of: GameId): void {
    change(firstPair(rosters.all, of));
    show(of);
  }

  return { game, tab, opened, baseline, matchup, error, run, open, change, followGame, show, showFirstPair };
});
