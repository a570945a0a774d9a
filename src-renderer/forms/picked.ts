import { shallowRef } from 'vue';
import { PLAYERS, whoIs, type Picked, type Sides } from '@shared/analysis/calculator/sides';
import { forPlay, rosterSchema, type Roster } from '@shared/games/roster';
import type { Scenario } from '@shared/games/scenario';
import type { Player } from '@shared/model/metrics';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import { useRosters } from '../rosters/store';

const MOST_PICKS = 20;
const MOST_UNITS = 4;

/** The latest picks, which tell apart the operatives and weapons that share a name. */
const recent = remembered<(Picked & { player: Player })[]>('picked', [], (stored) =>
  stored.map(({ member }) => member),
);
/** Units taken straight from the library, each an army of one that is stored nowhere else. */
const units = remembered<Roster[]>('picked units', [], (stored) => stored.forEach((each) => rosterSchema.parse(each)));
const loose = shallowRef(plain(units.value).map(forPlay));

export function notePick(player: Player, roster: Roster, member: string): void {
  const others = recent.value.filter(
    (each) => each.player !== player || each.roster !== roster.name || each.member !== member,
  );
  recent.value = [{ player, roster: roster.name, member }, ...others].slice(0, MOST_PICKS);
}

export function noteLibraryUnit(roster: Roster): void {
  units.value = [plain(roster), ...units.value].slice(0, MOST_UNITS);
  loose.value = plain(units.value).map(forPlay);
}

/** A scenario that comes from elsewhere owes nothing to them. */
export const forgetPicks = (): void => void (recent.value = []);

export function sidesIn(scenario: Scenario): Sides {
  const rosters = [...loose.value, ...useRosters().all];
  // The other side's come after its own, as fighters can swap.
  const picksOf = (side: Player): Picked[] =>
    recent.value.toSorted((a, b) => Number(b.player === side) - Number(a.player === side));
  return Object.fromEntries(PLAYERS.map((player) => [player, whoIs(scenario, player, rosters, picksOf(player))]));
}
