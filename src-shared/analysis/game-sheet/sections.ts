// The game sheet's sections. Each is a text answer of its own, so that it exports and goes in a note like any other.
import { z } from 'zod';
import { InputError } from '../../base/errors';
import { unique } from '../../base/lists';
import { picksInWords } from '../../games/kill-team/matchup/picks';
import { unmodelledOf } from '../../games/kill-team/notes';
import { armed, asTarget } from '../../games/kill-team/roster/combatant';
import { teamSchema, type Team } from '../../games/kill-team/roster/team';
import { describeFielded, fielded } from '../../games/kill-team/selection/fielded';
import { captionFrom, describeUnmodelled } from '../../model/caption';
import type { TextAnswer } from '../../tables/text-answer';
import { coverSection } from './cover';
import { MEASURES } from './cover-rolls';
import { fightsSection } from './fights';
import type { Pairing, Section } from './pairing';
import { ploysSection } from './ploys';
import { targetsSection } from './targets';
import { threatsSection } from './threats';

export const SECTIONS = ['targets', 'threats', 'ploys', 'fights', 'cover'] as const;

export const sheetOptionsSchema = z.strictObject({
  /** What declining cover is judged by. */
  measure: z.enum(MEASURES).default('kill'),
  /** The targets of shooting are in cover. */
  cover: z.boolean().optional(),
  /** Nothing is left out to fit one page. */
  whole: z.boolean().optional(),
});
export type SheetOptions = z.output<typeof sheetOptionsSchema>;

export const sectionSchema = sheetOptionsSchema.extend({
  section: z.enum(SECTIONS),
  team: teamSchema,
  opponent: teamSchema,
  /** How the teams were picked, where that was done before they were copied in. */
  fielded: z.array(z.string().max(5000)).max(2).optional(),
});

const BUILDERS: Record<(typeof SECTIONS)[number], (pairing: Pairing) => Section> = {
  targets: targetsSection,
  threats: threatsSection,
  ploys: ploysSection,
  fights: fightsSection,
  cover: coverSection,
};

function rulesLine(team: Team): string {
  if (!team.pack) return `${team.name} play without team rules.`;
  const picks = picksInWords([team], undefined);
  return `${team.name} play with their team rules, and ${picks.length ? `these picks: ${picks.join(', ')}` : 'no choice, ploy or equipment'}.`;
}

const unmodelledIn = (team: Team): string[] =>
  team.operatives.flatMap((operative) =>
    [
      asTarget(team, operative),
      ...operative.weapons.flatMap((weapon) => (weapon.stowed ? [] : armed(team, operative, weapon))),
    ].flatMap((who) => unmodelledOf(who)),
  );

export function sectionAnswer(asked: z.output<typeof sectionSchema>): TextAnswer {
  const given = [asked.team, asked.opponent];
  const empty = given.find(({ operatives }) => !operatives.length);
  if (empty) throw new InputError(`${empty.name} has no operatives.`);
  const teams = given.map(fielded);
  const { method, ...answer } = BUILDERS[asked.section]({ ...asked, team: teams[0], opponent: teams[1] });
  return {
    ...answer,
    caption: captionFrom([
      method,
      'Each figure is for one attack at full wounds, with best play, and measures dice and not objectives.',
      ...unique([...(asked.fielded ?? given.map(describeFielded)), ...teams.map(rulesLine)]),
      ...describeUnmodelled(unique(teams.flatMap(unmodelledIn))),
    ]),
  };
}
