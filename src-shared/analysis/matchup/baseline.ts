// What a matchup's rows and columns have in common with another run's, by name.
import { groupBy, range, unique } from '../../base/lists';
import { firstFew } from '../../base/words';
import type { Entrant } from '../../model/matchup-model';
import { placesIn } from './averages';
import type { Matrix } from './matrix';

const MOST_NAMED = 6;

/** Whose figures make a row or a column. */
interface Members {
  members: number[];
  choice?: number;
}

const isAlone = (entrants: Entrant[]): boolean => entrants.every(({ teamIndex }) => teamIndex === 0);

/** For each line, the same among `others`, or one with no members. A team has all its own members in each run. */
export function counterparts(lines: Members[], own: Entrant[], others: Entrant[], areTeams: boolean): Members[] {
  if (areTeams) {
    const alone = isAlone(own) && isAlone(others);
    const teams = groupBy(range(0, others.length - 1), (i) => alone || others[i].team);
    return lines.map(({ members }) => ({ members: teams.get(alone || own[members[0]].team) ?? [] }));
  }
  const places = placesIn(own, others);
  return lines.map(({ members: [member], choice }) => {
    const place = places[member];
    if (place < 0) return { members: [] };
    if (choice === undefined) return { members: [place] };
    const theirs = others[place].choices.findIndex(({ weapon }) => weapon === own[member].choices[choice].weapon);
    return theirs < 0 ? { members: [] } : { members: [place], choice: theirs };
  });
}

/** One side of both runs. */
export interface Sides {
  noun: 'attacker' | 'defender';
  own: Entrant[];
  others: Entrant[];
  lines: (Members & { label: string })[];
  found: Members[];
  areTeams: boolean;
  /** Only some are in view, so the baseline's others are not missed. */
  isPart: boolean;
}

function leftOut({ noun, own, others, lines, found, areTeams, isPart }: Sides): string[] {
  const used = new Set(found.flatMap(({ members }) => members));
  const teamsUsed = new Set([...used].map((i) => others[i].teamIndex));
  const isWholeTeam = (entrant: Entrant): boolean => areTeams || !teamsUsed.has(entrant.teamIndex);
  const theirs = others
    .filter((entrant, i) => !used.has(i) && !(isPart && isWholeTeam(entrant)))
    .map((entrant) => (isWholeTeam(entrant) ? entrant.team : entrant.name));
  const only = (run: string, names: string[]): string[] =>
    names.length ? [`Left out, as ${noun}s in ${run} only: ${firstFew(unique(names), MOST_NAMED)}.`] : [];
  const isRenamed = isAlone(own) && isAlone(others) && own[0].team !== others[0].team;
  return [
    ...(isRenamed ? [`The baseline's ${noun}s are ${others[0].team}.`] : []),
    ...only(
      'this run',
      lines.filter((_, i) => !found[i].members.length).map(({ label }) => label),
    ),
    ...only('the baseline', theirs),
  ];
}

/** The metrics that both runs have, by key. */
export const sharedMetrics = ({ model }: Matrix, baseline: Matrix): Matrix['model']['shown'] =>
  model.shown.filter(({ key }) => baseline.model.shown.some((metric) => metric.key === key));

/** What is left out, or else why nothing can be compared. */
export function remarksOn(matrix: Matrix, baseline: Matrix, sides: Sides[]): { notes: string[]; apart?: string } {
  if (matrix.matchup.attackers[0].game !== baseline.matchup.attackers[0].game)
    return { notes: [], apart: 'They are of different games.' };
  const unmatched = sides.filter(({ found }) => found.every(({ members }) => !members.length));
  if (unmatched.length)
    return {
      notes: [],
      apart: `No ${unmatched.map(({ noun }) => noun).join(' or ')} in view has a namesake in the baseline.`,
    };
  const shared = sharedMetrics(matrix, baseline).map(({ key }) => key);
  const unshared = [matrix, baseline].flatMap(({ model }) => model.shown.filter(({ key }) => !shared.includes(key)));
  const { action } = baseline.matchup;
  return {
    notes: [
      ...(action === matrix.matchup.action ? [] : [`In the baseline they ${action}.`]),
      ...sides.flatMap(leftOut),
      ...(unshared.length
        ? [`Left out, as only one run has it: ${unshared.map(({ label }) => label).join(', ')}.`]
        : []),
    ],
  };
}
