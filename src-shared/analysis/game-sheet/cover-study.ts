// When not to take cover, asked of whole teams: every gun against every operative.
import { z } from 'zod';
import { within } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { groupBy, maxBy, sum, unique } from '../../base/lists';
import { firstFew, plural } from '../../base/words';
import { teamSchema, type Team } from '../../games/kill-team/roster/team';
import type { ShootScenario } from '../../games/kill-team/schema';
import { fielded } from '../../games/kill-team/selection/fielded';
import { captionFrom, describeUnmodelled } from '../../model/caption';
import { showChance, showNumber } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import { checkCellCount } from '../sweep/sweep';
import { MEASURE_NAMES, MEASURES, nameOfRoll, PARTLY_KEY, ROLL_KEY, rollsAt, shotsInCover } from './cover-rolls';
import type { Roll } from './cover-rolls';

const teams = z.array(teamSchema).min(1).max(500);

/** Left out, the attackers are the defenders, so that the whole game is copied once. */
export const coverStudySchema = z.strictObject({
  defenders: teams,
  attackers: teams.optional(),
  measure: z.enum(MEASURES),
});
export type CoverStudyInput = z.output<typeof coverStudySchema>;

export const GROUPINGS = ['team', 'operative', 'save', 'gun'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** An operative or a gun, by its place: the team, the operative within it, and the weapon. */
type Place = [team: number, operative: number, choice: number];

/** One gun against one operative. */
export interface Case {
  gun: Place;
  target: Place;
}

/** Each row has the case in which rolling saves most, if it ever does. */
export type CoverStudy = Record<Grouping, { answer: Required<TextAnswer>; cases: (Case | undefined)[] }>;

interface Member {
  place: Place;
  profile: number;
  weight: number;
  team: string;
  name: string;
  weapon: string | null;
  unmodelled: string[];
}

/** Sums over the attacks that allow a cover save. */
interface Tally {
  weight: number;
  right: number;
  saved: number;
  best?: { gun: Member; target: Member; saved: number; roll: Roll };
}

const MOST_NAMED = 6;
const sidesOf = ({ defenders, attackers = defenders }: CoverStudyInput): Team[][] =>
  [attackers, defenders].map((side) => side.map(fielded));

export function scenarioOf(asked: CoverStudyInput, { gun, target }: Case): ShootScenario {
  const [from, on] = [(asked.attackers ?? asked.defenders)[gun[0]], asked.defenders[target[0]]].map(fielded);
  return shotsInCover([from], [on], asked.measure).scenariosOf(gun[1], gun[2], target[1], 0)[0] as ShootScenario;
}

/** Each operative counts once, shared evenly among its guns. */
function membersOf(entrants: ReturnType<typeof shotsInCover>['attackers']): Member[] {
  return [...groupBy(entrants, ({ teamIndex }) => teamIndex)].flatMap(([teamIndex, own]) =>
    own.flatMap(({ team, name, count, choices }, operative) =>
      choices.map((choice, i): Member => ({
        ...choice,
        place: [teamIndex, operative, i],
        weight: count / choices.length,
        team,
        name,
      })),
    ),
  );
}

function merged(tallies: Tally[]): Tally {
  const [weight, right, saved] = (['weight', 'right', 'saved'] as const).map((key) =>
    sum(tallies.map((each) => each[key])),
  );
  return {
    weight,
    right,
    saved,
    best: maxBy(
      tallies.flatMap(({ best }) => best ?? []),
      (best) => best.saved,
    ),
  };
}

/** A tally for each gun and for each target. Each distinct pair of profiles is solved once. */
function tallied(
  asked: CoverStudyInput,
  [from, on]: Team[][],
  onProgress?: (share: number) => void,
): Map<Member, Tally>[] {
  const model = shotsInCover(from, on, asked.measure);
  checkCellCount(model.rows.length * model.columns.length, LIMITS.viewCells, 'this study');
  const [guns, targets] = [model.attackers, model.defenders].map(membersOf);
  const [byGun, byTarget] = [guns, targets].map((side) => new Map(side.map((member) => [member, merged([])])));
  const [rows, columns] = [guns, targets].map((side) => groupBy(side, ({ profile }) => profile));
  for (let row = 0; row < model.rows.length; row++) {
    onProgress?.(row / model.rows.length);
    for (const [column, sameTargets] of columns) {
      const rolls = within(
        () => `${model.rows[row]} against ${model.columns[column]}`,
        () => rollsAt(model, row, column),
      );
      if (!rolls) continue;
      const right = sum(rolls.map(({ chance }) => chance));
      const saved = sum(rolls.map(({ chance, saves }) => chance * saves));
      const roll = maxBy(rolls, ({ chance, saves }) => chance * saves);
      for (const gun of rows.get(row)!)
        for (const target of sameTargets)
          for (const tally of [byGun.get(gun)!, byTarget.get(target)!]) {
            const weight = gun.weight * target.weight;
            tally.weight += weight;
            tally.right += weight * right;
            tally.saved += weight * saved;
            if (roll && saved > (tally.best?.saved ?? 0)) tally.best = { gun, target, saved, roll };
          }
    }
  }
  return [byGun, byTarget];
}

function verdictOn(tallies: Map<Member, Tally>, { measure }: CoverStudyInput): string[] {
  const { weight, right, saved, best } = merged([...tallies.values()]);
  const by = `By ${MEASURE_NAMES[measure]}`;
  if (!weight) return ['None of these guns allows a cover save.'];
  if (!best) return [`${by}, taking cover is always right for these teams.`];
  const amount = (value: number): string =>
    measure === 'kill'
      ? `${showNumber(value * 100, {}, { decimals: 1 })} points of that chance`
      : `${showNumber(value)} damage`;
  const never = [...tallies.values()].filter((tally) => !tally.best).length;
  return [
    `${by}, rolling beats the cover save against ${showChance(right / weight, 2)} of the attacks that allow one, and then saves ${amount(saved / right)} on average.`,
    `For ${never} of ${plural(tallies.size, 'operative')}, taking cover is always right.`,
    `It matters most for ${best.target.name} (${best.target.team}) against ${best.gun.weapon} (${best.gun.team}), where choosing well saves ${amount(best.saved)} an attack.`,
  ];
}

const nameOfSide = (side: Team[]): string => (side.length > 1 ? plural(side.length, 'team') : side[0].name);

export function coverStudy(asked: CoverStudyInput, onProgress?: (share: number) => void): CoverStudy {
  const [from, on] = sidesOf(asked);
  const [byGun, byTarget] = tallied(asked, [from, on], onProgress);
  const chance = asked.measure === 'kill';
  const sentences = verdictOn(byTarget, asked);
  const unmodelled = unique([...byGun.keys(), ...byTarget.keys()].flatMap((member) => member.unmodelled));
  const bare = unique([...from, ...on].flatMap(({ pack, name }) => (pack ? [] : name)));
  const caption = captionFrom([
    `The guns of ${nameOfSide(from)} against ${nameOfSide(on)} in cover: one Shoot at full wounds, with both playing for the ${asked.measure}.`,
    'A whole faction fields its typical legal team, and any other roster plays as it is. Each operative counts once, shared evenly among its guns. Attacks that allow no cover save, as with Saturate, are left out.',
    `The best case is the pair for which choosing well saves most an attack, with its most telling roll: ${ROLL_KEY} ${PARTLY_KEY}`,
    `Team rules and each roster's picks are on${bare.length ? `, but not for ${firstFew(bare, MOST_NAMED)}` : ''}.`,
    ...describeUnmodelled(unmodelled.length ? [firstFew(unmodelled, MOST_NAMED)] : []),
  ]);

  function table(
    tallies: Map<Member, Tally>,
    heads: string[],
    namesOf: (member: Member) => string[],
  ): CoverStudy[Grouping] {
    const rows = [...groupBy([...tallies.keys()], (member) => JSON.stringify(namesOf(member))).values()]
      .map((members) => ({ names: namesOf(members[0]), ...merged(members.map((member) => tallies.get(member)!)) }))
      .filter(({ weight }) => weight)
      .sort((a, b) => b.saved / b.weight - a.saved / a.weight);
    const cells = rows.map(({ names, weight, right, saved, best }) => [
      ...names,
      figure(right / weight, { chance: true }),
      figure(saved / right, { chance }),
      best
        ? `${best.target.name} against ${best.gun.weapon} (${best.gun.team}), on ${nameOfRoll(best.roll)}`
        : 'Always take cover',
    ]);
    const columns = [
      ...heads,
      'Rolling is right',
      chance ? 'Chance of dying saved then' : 'Damage saved then',
      'Best case',
    ];
    return {
      answer: {
        title: 'When not to take cover: real teams',
        sentences,
        list: { columns, heads: heads.length, rows: cells },
        caption,
      },
      cases: rows.map(({ best }) => best && { gun: best.gun.place, target: best.target.place }),
    };
  }

  return {
    team: table(byTarget, ['Team in cover'], ({ team }) => [team]),
    operative: table(byTarget, ['Team', 'Operative in cover'], ({ team, name }) => [team, name]),
    save: table(byTarget, ['Save'], ({ place }) => [`${on[place[0]].operatives[place[1]].save}+`]),
    gun: table(byGun, ['Team', 'Gun'], ({ team, weapon }) => [team, weapon!]),
  };
}
