// A plan does not store an operative's loadout, so it is worked out from what the operative carries.
import { planTargetOf } from '@shared/games/kill-team/plan/activations';
import type { PlanAttacker, PlanTarget } from '@shared/games/kill-team/plan/schema';
import type { Operative, Team, Weapon } from '@shared/games/kill-team/roster/team';
import { loadoutsFor, withUsualLoadout } from '@shared/games/kill-team/selection/building';
import { hasItem, loadoutOf, weaponName, withLoadout } from '@shared/games/kill-team/selection/loadouts';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';
import { renewed, type Origin } from './from-roster';

export interface Loadouts<T> {
  all: string[][];
  /** Those that it may be carrying. Two differ only in weapons that the plan does not show, such as a gun in control range. */
  fitting: string[][];
  /** The operative with another. */
  taking(loadout: string[]): T;
}

type Picks = Operative['picks'];

export const asPicked = ({ pack }: Team, operative: Operative): Operative =>
  pack?.selection ? withUsualLoadout(pack, operative) : operative;

/** An operative whose roster has chosen its loadout is offered no other. */
const offeredTo = ({ pack }: Team, operative: Operative): string[][] =>
  pack?.selection && !loadoutOf(pack, operative) ? loadoutsFor(pack, operative) : [];

/** The rules that a loadout turns on or off, such as a shield's. */
const picksOf = ({ pack }: Team, operative: Operative, loadout: string[]): Picks =>
  withLoadout(pack!, { ...operative, picks: undefined }, loadout).picks;

const hasPicks = (who: { picks?: Picks }, picks: Picks = {}): boolean =>
  Object.entries(picks).every(([id, on]) => on === Boolean(who.picks?.[id]));

const withPicks = <T extends { picks?: Picks }>(who: T, picks: Picks): T =>
  picks ? { ...who, picks: { ...who.picks, ...picks } } : who;

export function leftOutOf({ team, operative }: Origin, loadout: string[]): Weapon[] {
  const { weapons } = withLoadout(team.pack!, operative, loadout);
  return operative.weapons.filter((_, i) => weapons[i].stowed);
}

export function attackerLoadouts(who: PlanAttacker, origin: Origin): Loadouts<PlanAttacker> | undefined {
  const { team, operative, weapons, unticked } = origin;
  const all = offeredTo(team, operative);
  if (all.length < 2) return undefined;
  const fits = (loadout: string[]): boolean => {
    const leftOut = leftOutOf(origin, loadout);
    const isAlike = weapons.every((weapon) => leftOut.includes(weapon) === unticked.includes(weapon));
    return isAlike && hasPicks(who, picksOf(team, operative, loadout));
  };
  return {
    all,
    fitting: all.filter(fits),
    taking: (loadout) =>
      renewed(withPicks(who, picksOf(team, operative, loadout)), { ...origin, unticked: leftOutOf(origin, loadout) }),
  };
}

/** No activation shows a weapon that is out of reach, so its loadout says whether it is carried when the distance changes. */
export function keepingLoadout(who: PlanAttacker, origin?: Origin): Origin | undefined {
  const loadout = origin && attackerLoadouts(who, origin)?.fitting.at(0);
  return loadout && !origin.inControlRange ? { ...origin, unticked: leftOutOf(origin, loadout) } : origin;
}

/** A target never shoots, so its loadouts are told apart without their guns. */
function withoutGuns(operative: Operative, loadout: string[]): string[] {
  const [guns, melee] = ['ranged', 'melee'].map((kind) =>
    operative.weapons.filter(({ type }) => type === kind).map(weaponName),
  );
  return loadout.filter((item) => hasItem(melee, item) || !hasItem(guns, item));
}

function loadoutsAs(who: PlanTarget, team: Team, operative: Operative): Loadouts<PlanTarget> | undefined {
  const whole = new Map(offeredTo(team, operative).map((each) => [String(withoutGuns(operative, each)), each]));
  if (whole.size < 2) return undefined;
  const ruleIds = ({ teamRules = [] }: PlanTarget): string[] => teamRules.map(({ id }) => id);
  const targetWith = (loadout: string[]): PlanTarget => planTargetOf(team, withLoadout(team.pack!, operative, loadout));
  const fits = (loadout: string[]): boolean => {
    const target = targetWith(loadout);
    const isAlike = same(ruleIds(target), ruleIds(who)) && same(plain([target.melee]), plain([who.melee]));
    return isAlike && hasPicks(who, picksOf(team, operative, loadout));
  };
  return {
    all: [...whole.values()].map((each) => withoutGuns(operative, each)),
    fitting: [...whole.values()].filter(fits).map((each) => withoutGuns(operative, each)),
    taking(shown) {
      const loadout = whole.get(String(shown))!;
      return { ...withPicks(who, picksOf(team, operative, loadout)), melee: targetWith(loadout).melee };
    },
  };
}

/** None for a target that was typed, or whose melee weapon was edited. */
export const targetLoadouts = (who: PlanTarget, teams: Team[]): Loadouts<PlanTarget> | undefined =>
  teams
    .flatMap((team) =>
      team.operatives.filter(({ name }) => who.name.startsWith(name)).map((each) => loadoutsAs(who, team, each)),
    )
    .find((loadouts) => loadouts?.fitting.length);
