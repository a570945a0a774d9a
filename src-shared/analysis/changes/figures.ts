// Each changed weapon and operative against the same targets and guns, before and after.
import { groupBy, unique } from '../../base/lists';
import { matchupsOf, type MatchupModel } from '../../games/matchups';
import { rostersOf, type Roster } from '../../games/roster';
import type { MatchupAction } from '../../model/game';
import type { Entrant, WeaponChoice } from '../../model/matchup-model';
import { EXPECTED_DAMAGE, KILL_CHANCE, metricsByKey } from '../../model/metrics';
import { withinBudget } from '../../model/over-budget';
import { modelOf } from '../matchup/plan';
import { withoutWeapon } from '../../base/names';

export const MOVED = [KILL_CHANCE, EXPECTED_DAMAGE];

/** One weapon, or one operative as a target, whose dice are not what they were. */
export interface Move {
  /** Those that share a weapon, and roll alike with it, share a move. */
  who: string[];
  action: MatchupAction | 'shot';
  weapon: string | null;
  /** False for one that was added or removed. */
  isInBoth: boolean;
  unmodelled: string[];
  /** The figures are those of `MOVED`, and NaN where there are none. */
  against: { name: string; was: number[]; now: number[] }[];
}

interface Held {
  entrant: Entrant;
  choice: WeaponChoice;
}

const heldBy = (entrants: Entrant[]): Held[] =>
  entrants.flatMap((entrant) => entrant.choices.map((choice) => ({ entrant, choice })));

/** The two imports are teams 0 and 1 of one side of a model, which gives the same profile to all that play alike. */
function differing(entrants: Entrant[]): { who: string[]; was?: Held; now?: Held }[] {
  const byName = groupBy(heldBy(entrants), ({ entrant, choice }) => JSON.stringify([entrant.name, choice.weapon]));
  const pairs = [...byName.values()]
    .map((both) => [0, 1].map((team) => both.find(({ entrant }) => entrant.teamIndex === team)))
    .filter(([was, now]) => was?.choice.profile !== now?.choice.profile);
  const alike = groupBy(pairs, (pair) =>
    JSON.stringify(pair.map((held) => [held?.choice.weapon, held?.choice.profile])),
  );
  return [...alike.values()].map((group) => ({
    who: group.map(([was, now]) => (now ?? was)!.entrant.name),
    was: group[0][0],
    now: group[0][1],
  }));
}

/** A defender answers with the weapon that is best for it. */
function figuresOf(model: MatchupModel, attacker: Held, defender: Entrant): number[] {
  const cells = withinBudget('skip', () =>
    defender.choices.flatMap(({ profile }) => model.figuresAt(attacker.choice.profile, profile)),
  );
  if (!cells) return MOVED.map(() => NaN);
  const figures = Float64Array.from(cells);
  let best = 0;
  for (let at = 0; at < figures.length; at += model.stored.length) if (model.prefers(1, figures, at, best)) best = at;
  const keys = MOVED.map(({ key }) => key);
  return metricsByKey(model.shown, keys).map((metric) => metric.of(figures, best, attacker.entrant, defender));
}

function movesAmong(
  entrants: Entrant[],
  action: Move['action'],
  others: { name: string; figures(own: Held): number[] }[],
): Move[] {
  const none = MOVED.map(() => NaN);
  return differing(entrants).map(({ who, was, now }) => ({
    who,
    action,
    weapon: (now ?? was)!.choice.weapon,
    isInBoth: Boolean(was && now),
    unmodelled: unique([was, now].flatMap((held) => held?.choice.unmodelled ?? [])),
    against: others.map(({ name, figures }) => ({
      name,
      was: was ? figures(was) : none,
      now: now ? figures(now) : none,
    })),
  }));
}

function withEverything(roster: Roster): Roster {
  const held = rostersOf(roster).withEquipmentHeld?.(roster) ?? roster;
  return matchupsOf(held).withEveryWeapon?.(held) ?? held;
}

export function movesOf(rosters: [Roster, Roster], standard: Roster): Move[] {
  const matchup = (action: MatchupAction, attackers: Roster[], defenders: Roster[]): MatchupModel =>
    modelOf({ name: 'What changed', action, attackers, defenders, switches: {} });

  function attacking(action: MatchupAction): Move[] {
    const model = matchup(action, rosters.map(withEverything), [standard]);
    const targets = model.defenders.map((target) => ({
      name: target.name,
      figures: (own: Held) => figuresOf(model, own, target),
    }));
    return movesAmong(model.attackers, action, targets);
  }

  const shot = matchup('shoot', [standard], rosters);
  const guns = [...groupBy(heldBy(shot.attackers), ({ choice }) => choice.profile).values()].map(([gun]) => ({
    name: `${gun.choice.weapon} (${withoutWeapon(gun.entrant.name, gun.choice.weapon ?? '')})`,
    figures: (own: Held) => figuresOf(shot, gun, own.entrant),
  }));
  return [...attacking('shoot'), ...attacking('fight'), ...movesAmong(shot.defenders, 'shot', guns)];
}
