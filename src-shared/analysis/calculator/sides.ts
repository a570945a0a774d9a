import { InputError } from '../../base/errors';
import { maxBy } from '../../base/lists';
import { getAt, setAt } from '../../base/paths';
import { capital } from '../../base/words';
import type { Result } from '../../games';
import { gameOf } from '../../games/any-game';
import { chooserOf, sectionsOf } from '../../games/fields';
import { attackKindOf } from '../../games/kinds';
import { rostersOf, type Roster } from '../../games/roster';
import type { Scenario } from '../../games/scenario';
import type { Section } from '../../model/field';
import type { Profile } from '../../model/game';
import { same } from '../../model/merge';
import type { Player } from '../../model/metrics';
import type { Verdict } from '../../model/sides';

export const PLAYERS: Player[] = ['attacker', 'defender'];

/** A profile, with the roster that offers it. */
export interface Offer extends Profile<Scenario> {
  roster: Roster;
}

/** Who is on each side, where a roster has them. */
export type Sides = Partial<Record<Player, Offer>>;

/** A pick, by its names. */
export interface Picked {
  roster: string;
  member: string;
}

type Holder = NonNullable<Section['holder']>;

export const holderOf = (scenario: Scenario, player: Player): Holder =>
  sectionsOf(scenario).find(({ holder }) => holder && chooserOf(holder.path) === player)!.holder!;

const offered = new WeakMap<Roster, Map<string, Offer[]>>();

/** Kept, as every edit looks through every roster. */
export function offersOf(roster: Roster, { path, role }: Holder): Offer[] {
  if (!offered.has(roster)) offered.set(roster, new Map());
  const [known, key] = [offered.get(roster)!, `${path} ${role}`];
  if (!known.has(key)) {
    const profiles = rostersOf(roster).profilesOf(roster, { path, role });
    known.set(
      key,
      profiles.map((profile) => ({ ...profile, roster })),
    );
  }
  return known.get(key)!;
}

/** Makes an offer the whole of a side. What lasts, such as wounds left, is taken from `last`, which has the same member. */
export function withOffer(scenario: Scenario, player: Player, offer: Offer, last?: Scenario): Scenario {
  const path = gameOf(scenario).paths[player];
  const part = getAt(scenario, path);
  const next = offer.apply(Array.isArray(part) ? setAt(scenario, path, part.slice(0, 1)) : scenario);
  return last ? withLasting(next, path, last) : next;
}

function withLasting(scenario: Scenario, path: string, last: Scenario): Scenario {
  const lasting = (gameOf(scenario).sides?.lasting ?? []).map((key) => `${path}.${key}`);
  const next = lasting.reduce((kept, at) => setAt(kept, at, getAt(last, at)), scenario);
  try {
    gameOf(next).checkTogether(next);
    return next;
  } catch (error) {
    // Edited Wounds may have allowed more wounds left than the datacard has.
    if (error instanceof InputError) return scenario;
    throw error;
  }
}

/**
 * The roster's member on one side. A scenario holds only names, which several may share: then it is the one picked
 * last (`recent` has the latest first), or else the most alike. Where that leaves a doubt, it is nobody.
 */
export function whoIs(scenario: Scenario, player: Player, rosters: Roster[], recent: Picked[] = []): Offer | undefined {
  const holder = holderOf(scenario, player);
  const named = rosters.flatMap((roster) => offersOf(roster, holder).filter((offer) => offer.isIn(scenario)));
  if (named.length < 2) return named[0];
  const isPick = (offer: Offer, { roster, member }: Picked): boolean =>
    offer.roster.name === roster && offer.member === member;
  const pick = recent.find((each) => named.some((offer) => isPick(offer, each)));
  const rivals = pick ? named.filter((offer) => isPick(offer, pick)) : named;

  const path = gameOf(scenario).paths[player];
  const own = Object.entries(getAt(scenario, path) as object);
  const scored = rivals.map((offer) => {
    const part = getAt(withOffer(scenario, player, offer), path);
    return { offer, alike: own.filter(([key, value]) => same(value, getAt(part, [key]))).length };
  });
  const best = maxBy(scored, ({ alike }) => alike)!;
  const isInDoubt = scored.some(({ offer, alike }) => alike === best.alike && offer.member !== best.offer.member);
  return isInDoubt ? undefined : best.offer;
}

/**
 * `to`, another kind of attack, with the members that `from` has. Each keeps the weapon that it last had there.
 * One with no weapon for it is `unarmed`, and its side starts afresh.
 */
export function carryPair(
  from: Scenario,
  to: Scenario,
  sidesOf: (scenario: Scenario) => Sides,
): { scenario: Scenario; unarmed: string[] } {
  const unarmed: string[] = [];
  if (from.game !== to.game) return { scenario: to, unarmed };
  const [coming, held] = [sidesOf(from), sidesOf(to)];
  const scenario = PLAYERS.reduce((next, player) => {
    const [who, path] = [coming[player], gameOf(to).paths[player]];
    if (!who) return next;
    if (held[player]?.roster === who.roster && held[player].member === who.member) return withLasting(next, path, from);
    const offer = offersOf(who.roster, holderOf(next, player)).find(({ member }) => member === who.member);
    if (offer) return withOffer(next, player, offer, from);
    unarmed.push(who.member);
    return held[player] ? setAt(next, path, getAt(attackKindOf(to).starter, path)) : next;
  }, to);
  return { scenario, unarmed };
}

/** Who wins and why, with each side's team. */
export function verdictOf(scenario: Scenario, result: Result, sides: Sides): Verdict | undefined {
  const { sides: game } = gameOf(scenario);
  const [attacker, defender] = PLAYERS.map((player) => {
    const who = sides[player];
    return who
      ? `${who.member} (${who.roster.name.replace(/[()]/g, '')})`
      : (game?.card(scenario, player).name ?? `the ${player}`);
  });
  const verdict = game?.verdict(scenario, result, { attacker, defender });
  return verdict && { ...verdict, outcome: capital(verdict.outcome) };
}
