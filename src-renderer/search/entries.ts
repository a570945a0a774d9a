// All that the search reaches, but for the unit library, which a query worker searches.
import { SCREENS } from '@shared/api';
import { unique } from '@shared/base/lists';
import { capital } from '@shared/base/words';
import type { DocumentKind, Saved } from '@shared/documents';
import { gameOf } from '@shared/games/any-game';
import { rostersOf } from '@shared/games/roster';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { titleOf } from '@shared/publish/notes/render';
import { call } from '../bridge';
import { TABS, useCalculator } from '../calculator/store';
import type { Entry } from '../components/SearchMenu.vue';
import { componentsOf } from '../games';
import { HEATMAP, MATCHUP_GAMES, useMatchups } from '../matchups/store';
import { useNotes } from '../notes/store';
import { usePlan } from '../plan/store';
import { useRosters } from '../rosters/store';
import { RULE_GAMES, useRules } from '../rules/store';
import { useApp } from '../shared-stores/app';
import { useRuns } from '../shared-stores/runs';
import { STUDY_OPTIONS, useStudies } from '../studies/store';
import { useSweeps } from '../sweeps/store';
import { effectEntry, modifierEntry, teamRuleEntries } from './dialog-entries';
import type { Show } from './shown';
import { seek } from './sought';
import { showMinute } from '../times';

const entry = (label: string, detail: string, choose: () => unknown): Entry => ({ label, detail, choose });
const saved = <K extends DocumentKind>(kind: K): Promise<Saved<K>[]> =>
  call('listDocuments', { kind }) as Promise<Saved<K>[]>;

function places(): Entry[] {
  const [app, calculator, matchups, studies] = [useApp(), useCalculator(), useMatchups(), useStudies()];
  return [
    ...SCREENS.map((screen) => entry(screen, 'Screen', () => (app.screen = screen))),
    ...TABS.map((tab) =>
      entry(tab, 'Tab of the Calculator', () => {
        if (tab === 'Dice coach' && !componentsOf(calculator.scenario).coach) calculator.choose('shoot');
        [calculator.tab, app.screen] = [tab, 'Calculator'];
      }),
    ),
    ...MATCHUP_GAMES.flatMap(({ id, name }) =>
      [HEATMAP, ...Object.keys(componentsOf({ game: id }).matchupTabs ?? {})].map((tab) =>
        entry(tab, `Tab of Matchups, for ${name}`, () => matchups.show(id, tab)),
      ),
    ),
    ...STUDY_OPTIONS.map(([id, title]) =>
      entry(title, 'Study', () => ([studies.chosen, app.screen] = [id, 'Studies'])),
    ),
  ];
}

function coreRules(): Entry[] {
  const [app, rules] = [useApp(), useRules()];
  return RULE_GAMES.flatMap((game) =>
    (game.rules?.list ?? []).map(({ name, help }) =>
      entry(name, `${game.name} rule: ${help}`, () => {
        [rules.game, app.screen] = [game.id, 'Rules'];
        seek('rule', name);
      }),
    ),
  );
}

async function rostersAndMembers(): Promise<Entry[]> {
  const [app, rosters] = [useApp(), useRosters()];
  await rosters.loaded;
  return rosters.entries.flatMap(({ key, editable: roster }) => {
    const ofGame = rostersOf(roster);
    const open = (): void => void ([rosters.openKey, app.screen] = [key, 'Rosters']);
    return [
      entry(roster.name, `${gameOf(roster).name} roster, ${ofGame.sizeOf(roster)}`, open),
      ...ofGame.membersOf(roster).map(({ name, weapons }) => {
        const parts = [roster.name, capital(ofGame.nouns.member), unique(weapons.map((each) => each.name)).join(', ')];
        return entry(name, parts.filter(Boolean).join(' · '), () => (open(), seek('member', name)));
      }),
    ];
  });
}

async function storedRuns(): Promise<Entry[]> {
  const [app, runs, sweeps, matchups] = [useApp(), useRuns(), useSweeps(), useMatchups()];
  await runs.refresh();
  return [
    ...runs
      .list('sweep')
      .map(({ id, name, createdAt }) =>
        entry(name, `Sweep, run ${showMinute(createdAt)}`, () => ([sweeps.opened, app.screen] = [id, 'Sweeps'])),
      ),
    ...runs.list('matchup').map(({ id, name, createdAt }) =>
      entry(name, `Matchup, run ${showMinute(createdAt)}`, async () => {
        await matchups.open(id);
        matchups.show(matchups.game);
      }),
    ),
  ];
}

async function documents(show: Show): Promise<Entry[]> {
  const [app, calculator, notes] = [useApp(), useCalculator(), useNotes()];
  const openNote = (id: number): void => void ([notes.opened, app.screen] = [id, 'Notes']);
  const [scenarios, plans, effects, modifiers] = await Promise.all([
    saved('scenario'),
    saved('plan'),
    saved('effect'),
    saved('modifier'),
    notes.loaded,
  ]);
  return [
    ...scenarios.map(({ name, body }) => entry(name, 'Saved scenario', () => calculator.open(body.a, body.b))),
    ...plans.map(({ name, body }) => entry(name, 'Saved plan', () => (usePlan().open(body), (app.screen = 'Plan')))),
    ...notes.all.map(({ id, name }) => entry(name, 'Note', () => openNote(id))),
    ...effects.map(({ body }) => effectEntry(body, show)),
    ...modifiers.map(({ body }) => modifierEntry(body, show)),
    ...EXAMPLE_NOTES.map((note, i) => entry(titleOf(note)!, 'Example note', () => openNote(-1 - i))),
  ];
}

/** Of equal matches the earlier is listed first. */
export async function everyEntry(show: Show): Promise<Entry[]> {
  const [kept, members, runs] = await Promise.all([documents(show), rostersAndMembers(), storedRuns()]);
  return [...places(), ...kept, ...coreRules(), ...members, ...teamRuleEntries(show), ...runs];
}
