import { z } from 'zod';
import { InputError } from '../../base/errors';
import { ENGINE_VERSION } from '../../model/caption';
import type { MatchupModel } from '../../games/matchups';
import type { Entrant } from '../../model/matchup-model';

const placeSchema = z.strictObject({
  team: z.string(),
  name: z.string(),
  weapon: z.string().nullable(),
  position: z.int().min(0),
});

export const mappingSchema = z.strictObject({
  /** Which profiles play alike is the engine's to say, so only this one may add cells by the mapping. */
  engineVersion: z.int(),
  /** The attackers' rows, then the defenders' columns. */
  sides: z.array(z.array(placeSchema)).length(2),
});

/** The row or column of an operative or a unit, with one of its weapons. */
export type Place = z.output<typeof placeSchema>;
/** Whose figures are in which cells of a run. It is stored, because today's numbering may not be that of its day. */
export type Mapping = z.output<typeof mappingSchema>;

const placesOf = (entrants: Entrant[]): Place[] =>
  entrants.flatMap(({ team, name, choices }) =>
    choices.map(({ weapon, profile }) => ({ team, name, weapon, position: profile })),
  );

export function mappingOf({ attackers, defenders }: MatchupModel): Mapping {
  return { engineVersion: ENGINE_VERSION, sides: [attackers, defenders].map(placesOf) };
}

const misfit = (): InputError =>
  new InputError('This run was stored with other operatives or weapons than its rosters give. Run it again.');

/** One side at its stored places, and for each of those the profile's number today. */
function placed(entrants: Entrant[], places: Place[]): { entrants: Entrant[]; profiles: number[] } {
  const keyOf = ({ team, name, weapon }: Omit<Place, 'position'>): string => JSON.stringify([team, name, weapon]);
  // Lists, because a second "Gunner" and a "Gunner (2)" go by one name.
  const byName = new Map<string, number[]>();
  for (const place of places) byName.set(keyOf(place), [...(byName.get(keyOf(place)) ?? []), place.position]);
  const profiles: number[] = [];
  const moved = entrants.map((entrant) => ({
    ...entrant,
    choices: entrant.choices.map((choice) => {
      const position = byName.get(keyOf({ ...entrant, weapon: choice.weapon }))?.shift();
      if (position === undefined || position >= places.length) throw misfit();
      profiles[position] ??= choice.profile;
      return { ...choice, profile: position };
    }),
  }));
  if ([...byName.values()].some((left) => left.length) || profiles.includes(undefined!)) throw misfit();
  return { entrants: moved, profiles };
}

/** The model with its cells where a run has them. */
export function mapped(model: MatchupModel, { sides }: Mapping): MatchupModel {
  const [down, across] = [model.attackers, model.defenders].map((side, i) => placed(side, sides[i]));
  return {
    ...model,
    attackers: down.entrants,
    defenders: across.entrants,
    rows: down.profiles.map((profile) => model.rows[profile]),
    columns: across.profiles.map((profile) => model.columns[profile]),
    inputs: {
      ...model.inputs,
      rows: down.profiles.map((profile) => model.inputs.rows[profile]),
      columns: across.profiles.map((profile) => model.inputs.columns[profile]),
    },
    figuresAt: (row, column) => model.figuresAt(down.profiles[row], across.profiles[column]),
    profileScenario: (row, column) => model.profileScenario(down.profiles[row], across.profiles[column]),
  };
}
