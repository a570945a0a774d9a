import { z } from 'zod';
import { sideIn, ROLES, type Effect, type Role } from '../games/kill-team/effects/edits';
import { sum, unique } from '../base/lists';
import { gridOf } from './matchup/grid';
import { solveMatrix } from './matchup/matrix';
import type { TextAnswer } from '../tables/text-answer';
import { setAt } from '../base/paths';
import { capital, either, listed } from '../base/words';
import { NOISE, showNumber, SIGNED } from '../tables/numbers';
import { figure } from '../tables/table';
import { teamSchema, type Team } from '../games/kill-team/roster/team';
import { captionFrom, describeUnmodelled } from '../model/caption';
import { PRESETS } from '../games/kill-team/effects/presets';
import { sentenceOf } from '../games/kill-team/effects/words';
import { actionOf } from '../games/kill-team/effects/worth';
import { situationsFor, type Assumed } from '../games/kill-team/matchup/assumptions';
import { describeTeams, inPlay } from '../games/kill-team/matchup/legal-teams';
import {
  clausesFollowing,
  holdersIn,
  optionsOfTeam,
  rolesChangedBy,
  weaponsGivenBy,
} from '../games/kill-team/matchup/picks';
import type { KillTeamSwitches } from '../games/kill-team/matchup/switches';
import { unmodelledOf } from '../games/kill-team/notes';
import { readingOf } from '../games/kill-team/teams/reading';
import type { TeamRule } from '../games/kill-team/teams/schema';

export const rankingSchema = z.strictObject({
  team: teamSchema,
  opponent: teamSchema,
  presets: z.boolean(),
  /** As a matchup's switch of that name. */
  legal: z.boolean().optional(),
});

export interface Ranked {
  name: string;
  sentence: string;
  /** The roster has it. Otherwise it is a preset or one of the team's options, tried on all who may take it. */
  held: boolean;
  /** For one of the team's options: its CP, or else its group or kind. */
  cost?: string;
  /** The facts that were taken as true for it, in words. */
  assumes: string;
  /** The same, by role. */
  assumptions: string[];
  /** By role: kill chance gained or denied in a Shoot, and kill less death chance gained in a Fight. */
  gains: number[];
  overall: number;
}

export function effectsIn({ effects = [], operatives }: Team): Effect[] {
  return [
    ...effects,
    ...operatives.flatMap((operative) => [operative, ...operative.weapons].flatMap((holder) => holder.effects ?? [])),
  ];
}

function without(team: Team, name: string): Team {
  const strip = <T extends { effects?: Effect[] }>(holder: T): T => ({
    ...holder,
    effects: holder.effects?.filter((effect) => effect.name !== name),
  });
  return {
    ...strip(team),
    operatives: team.operatives.map((operative) => ({ ...strip(operative), weapons: operative.weapons.map(strip) })),
  };
}

/** How well a team does in one role, averaged over every pair of operatives. */
function standing(team: Team, opponent: Team, role: Role, given: KillTeamSwitches): number {
  const attacks = sideIn(role) === 'attacker';
  const [attackers, defenders] = attacks ? [[team], [opponent]] : [[opponent], [team]];
  const switches = { ...given, play: { objective: 'kill' as const } };
  const matrix = solveMatrix({ name: role, action: actionOf(role), attackers, defenders, switches });
  const rows = matrix.model.attackers;
  // An operative with no weapon counts as zero, so that being given a poor one cannot look like a loss.
  const unarmed = sum(rows.map(({ choices, count }) => (choices.length ? 0 : count)));
  const armed = gridOf(matrix, { metric: '', level: 'teams', sort: 'roster' }).values[0] || 0;
  const average = armed * (1 - unarmed / (sum(rows.map(({ count }) => count)) || 1));
  return attacks ? average : -average;
}

/** Something to rank: how to play without it and with it, in a role and a situation. */
interface Candidate extends Pick<Ranked, 'name' | 'sentence' | 'held' | 'cost'> {
  roles: Role[];
  situationsIn(role: Role): Assumed[];
  played(on: boolean, role: Role, switches: KillTeamSwitches): [Team, KillTeamSwitches];
}

function effectCandidates(team: Team, presets: boolean): Candidate[] {
  const held = effectsIn(team);
  // Presets are other teams' rules, which a team with rules of its own cannot take.
  return unique([...held, ...(presets && !team.pack ? PRESETS : [])].map(({ name }) => name)).map((name) => {
    const own = held.filter((effect) => effect.name === name);
    const effects = own.length ? own : PRESETS.filter((effect) => effect.name === name);
    const [before, after] = own.length
      ? [without(team, name), team]
      : [team, { ...team, effects: [...(team.effects ?? []), ...effects] }];
    return {
      name,
      sentence: unique(effects.map(sentenceOf)).join(' '),
      held: own.length > 0,
      roles: ROLES.filter((role) => effects.some(({ when }) => when.includes(role))),
      situationsIn: (role) => situationsFor(effects, role, optionsOfTeam(team)),
      played: (on, _, switches) => [on ? after : before, switches],
    };
  });
}

function optionCandidate(rule: TeamRule, team: Team): Candidate {
  const options = optionsOfTeam(team);
  const rivals = options.filter(({ id, group }) => id === rule.id || (group && group === rule.group));
  const others = options.filter((other) => !rivals.includes(other));
  const weapons = weaponsGivenBy([rule], team).map(({ name }) => name);
  const clauses = clausesFollowing(rule, team);
  return {
    name: rule.name,
    sentence: readingOf({ ...rule, gives: weapons.length ? weapons : undefined }).join(' '),
    held: false,
    cost: rule.cp ? `${rule.cp} CP` : (rule.group ?? (rule.kind === 'equipment' ? 'equipment' : 'limited use')),
    roles: rolesChangedBy(rule, team),
    situationsIn: (role) => situationsFor(clauses, role, others),
    played(on, role, switches) {
      // A choice is set against making none, whatever the roster has picked.
      const own = Object.fromEntries(rivals.map(({ id }) => [id, on && id === rule.id]));
      const picks = { ...switches[sideIn(role)]?.picks, ...own };
      return [team, setAt(switches, [sideIn(role), 'picks'], picks)];
    },
  };
}

const NO_GAIN = { gain: NaN, words: [] as string[] };
const isRanked = (rule: TeamRule, team: Team): boolean => rolesChangedBy(rule, team).length > 0;

/** What each of a team's own options and effects adds against an opponent, the best first. */
export function rankEffects(
  { presets, legal, ...sides }: z.output<typeof rankingSchema>,
  isWanted: (candidate: Pick<Ranked, 'name' | 'cost'>) => boolean = () => true,
): Ranked[] {
  const [team, opponent] = [sides.team, sides.opponent].map((each) => inPlay(each, { legal }));
  const options = optionsOfTeam(team).filter((rule) => rule.status === 'modelled' && isRanked(rule, team));
  const candidates = [...options.map((rule) => optionCandidate(rule, team)), ...effectCandidates(team, presets)];
  const ranked = candidates.filter(isWanted).map(({ roles, situationsIn, played, ...named }): Ranked => {
    const best = ROLES.map((role) =>
      (roles.includes(role) ? situationsIn(role) : [])
        .map(({ switches, words }) => {
          const [before, after] = [false, true]
            .map((on) => played(on, role, switches))
            .map(([own, set]) => standing(own, opponent, role, set));
          return { gain: after - before, words };
        })
        .reduce((kept, next) => (next.gain > kept.gain + NOISE || Number.isNaN(kept.gain) ? next : kept), NO_GAIN),
    );
    const gains = best.map(({ gain }) => gain);
    const assumptions = best.map(({ words }) => listed(words));
    const assumes = unique(assumptions.filter(Boolean)).map((words) => {
      const where = ROLES.filter((_, i) => assumptions[i] === words);
      return where.length === roles.length ? words : `${words} (when ${either(where)})`;
    });
    return {
      ...named,
      assumes: assumes.join('; '),
      assumptions,
      gains,
      overall: sum(gains.map((gain) => gain || 0)) / ROLES.length,
    };
  });
  return ranked.sort((a, b) => b.overall - a.overall);
}

function rulesLine(team: Team, opponent: Team): string[] {
  const playing = unique([team, opponent].flatMap(({ pack, name }) => (pack ? name : [])));
  if (!playing.length) return ['Bare datacards, without team rules.'];
  const options = optionsOfTeam(team);
  const later = options.filter((rule) => rule.status === 'modelled' && !isRanked(rule, team));
  const unmodelled = [
    ...options.filter(({ status }) => status === 'not-modelled').map(({ name }) => name),
    ...[team, opponent].flatMap(holdersIn).flatMap((who) => unmodelledOf(who)),
  ];
  return [
    `Team rules are on for ${listed(playing)}.`,
    ...(later.length
      ? [`Not ranked, as they change no single attack: ${later.map(({ name }) => name).join(', ')}.`]
      : []),
    ...describeUnmodelled(unique(unmodelled)),
  ];
}

const METHOD =
  'Shooting and Shot are kill chance gained and denied; Fighting and Retaliating are kill less death chance gained. Each is averaged over every pair of operatives, with best weapons, best play and what the effect assumes, both with it and without. An operative with no weapon counts as zero. Overall is the mean of the four.';

export function rankingAnswer(
  asked: z.output<typeof rankingSchema>,
  ranked = rankEffects(asked),
  /** A screen gives them beside each row instead. */
  withAssumptions = true,
): Required<TextAnswer> {
  const { team, opponent, legal } = asked;
  const [best] = ranked;
  const verdict = best
    ? `Against ${opponent.name}, ${best.name} ${best.held ? 'adds' : 'would add'} most to ${team.name}: ${showNumber(best.overall, { chance: true }).slice(0, -1)} points of kill chance overall${best.cost && best.assumes ? `, if ${best.assumes}` : ''}.`
    : `${team.name} has no effects.`;
  const mixed = ranked.some(({ held }) => held);
  const rows = ranked.map(({ name, held, cost, overall, gains }) => [
    cost ? `${name} (${cost})` : mixed && !held ? `${name}, if it were added` : name,
    ...[overall, ...gains].map((gain) => figure(gain, { chance: true, signed: SIGNED })),
  ]);
  const assumed = ranked.flatMap(({ name, assumes }) => (assumes ? `${name} assumes that ${assumes}.` : []));
  return {
    title: 'What each effect adds',
    sentences: [verdict],
    list: { columns: ['Effect', 'Overall', ...ROLES.map(capital)], heads: 1, rows },
    caption: captionFrom([
      `${team.name} against ${opponent.name}.`,
      METHOD,
      ...(withAssumptions ? assumed : []),
      ...[describeTeams({ action: 'shoot', attackers: [team], defenders: [opponent], switches: { legal } })].filter(
        Boolean,
      ),
      ...rulesLine(inPlay(team, { legal }), inPlay(opponent, { legal })),
    ]),
  };
}
