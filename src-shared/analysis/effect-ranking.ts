import { z } from 'zod';
import { sideIn, ROLES, type Effect, type Role } from '../games/kill-team/effects/edits';
import { sum, unique } from '../base/lists';
import { gridOf } from './matchup/grid';
import { solveMatrix } from './matchup/matrix';
import type { TextAnswer } from '../tables/text-answer';
import { capital } from '../base/words';
import { showNumber, SIGNED } from '../tables/numbers';
import { figure } from '../tables/table';
import { teamSchema, type Team } from '../games/kill-team/roster/team';
import { engineLine } from '../model/caption';
import { PRESETS } from '../games/kill-team/effects/presets';
import { sentenceOf } from '../games/kill-team/effects/words';
import { actionOf } from '../games/kill-team/effects/worth';

export const rankingSchema = z.strictObject({ team: teamSchema, opponent: teamSchema, presets: z.boolean() });

export interface Ranked {
  name: string;
  sentence: string;
  /** The roster has it. Otherwise it is a preset, tried on every operative. */
  held: boolean;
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

/** How well a team does in one role, averaged over every pair of operatives, with the switches that `effects` ask for on. */
function standing(team: Team, opponent: Team, role: Role, effects: Effect[]): number {
  const asked = effects.flatMap(({ condition }) => (condition && 'switch' in condition ? condition : []));
  const [own, enemy] = [false, true].map((ofEnemy) => ({
    switches: Object.fromEntries(
      asked.filter(({ of }) => (of === 'enemy') === ofEnemy).map((each) => [each.switch, true]),
    ),
  }));
  const attacks = sideIn(role) === 'attacker';
  const [attackers, defenders] = attacks ? [[team], [opponent]] : [[opponent], [team]];
  const switches = {
    attacker: attacks ? own : enemy,
    defender: attacks ? enemy : own,
    play: { objective: 'kill' as const },
  };
  const average = gridOf(solveMatrix({ name: role, action: actionOf(role), attackers, defenders, switches }), {
    metric: '',
    level: 'teams',
    sort: 'roster',
  }).values[0];
  return (attacks ? average : -average) || 0;
}

/** What each of a roster's effects adds against an opponent, the best first. */
export function rankEffects({ team, opponent, presets }: z.output<typeof rankingSchema>): Ranked[] {
  const held = effectsIn(team);
  const names = unique([...held, ...(presets ? PRESETS : [])].map(({ name }) => name));
  const ranked = names.map((name): Ranked => {
    const own = held.filter((effect) => effect.name === name);
    const effects = own.length ? own : PRESETS.filter((effect) => effect.name === name);
    const [before, after] = own.length
      ? [without(team, name), team]
      : [team, { ...team, effects: [...(team.effects ?? []), ...effects] }];
    const gains = ROLES.map((role) =>
      effects.some(({ when }) => when.includes(role))
        ? standing(after, opponent, role, effects) - standing(before, opponent, role, effects)
        : NaN,
    );
    return {
      name,
      sentence: unique(effects.map(sentenceOf)).join(' '),
      held: own.length > 0,
      gains,
      overall: sum(gains.map((gain) => gain || 0)) / ROLES.length,
    };
  });
  return ranked.sort((a, b) => b.overall - a.overall);
}

const METHOD =
  "Shooting and Shot are kill chance gained and denied; Fighting and Retaliating are kill less death chance gained. Each is averaged over every pair of operatives, with best weapons, best play and the effect's switches on. Overall is the mean of the four.";

export function rankingAnswer(
  asked: z.output<typeof rankingSchema>,
  ranked = rankEffects(asked),
): Required<TextAnswer> {
  const { team, opponent } = asked;
  const [best] = ranked;
  const verdict = best
    ? `Against ${opponent.name}, ${best.name} ${best.held ? 'adds' : 'would add'} most to ${team.name}: ${showNumber(best.overall, { chance: true }).slice(0, -1)} points of kill chance overall.`
    : `${team.name} has no effects.`;
  const mixed = ranked.some(({ held }) => held);
  const rows = ranked.map(({ name, held, overall, gains }) => [
    mixed && !held ? `${name}, if it were added` : name,
    ...[overall, ...gains].map((gain) => figure(gain, { chance: true, signed: SIGNED })),
  ]);
  return {
    title: 'What each effect adds',
    sentences: [verdict],
    list: { columns: ['Effect', 'Overall', ...ROLES.map(capital)], heads: 1, rows },
    caption: `${team.name} against ${opponent.name}. ${METHOD} ${engineLine()}`,
  };
}
