import { mergeRules } from '../../../model/registry';
import { effectsOf, testsOf } from '../effects/clauses';
import { ROLES, type Role } from '../effects/edits';
import { withoutLastUses } from '../matchup/activation';
import { withSide } from '../matchup/lineup';
import { weaponsGivenBy } from '../matchup/picks';
import type { Side } from '../matchup/switches';
import type { Movement } from '../plan/action-points';
import { armed } from '../roster/combatant';
import type { Operative, Team, Weapon } from '../roster/team';
import { killTeamRules } from '../rules';
import type { Combatant } from '../schema';
import { asPlayed, rulesOn } from '../teams/as-played';
import type { Profile, Profiler } from './attack-values';
import type { Situation } from './schema';

/** An operative with its team rules, and the profiles that have been made of it with any of them on. */
export interface Holder {
  team: Team;
  operative: Operative;
  who: Combatant;
  profiles: Map<string, Profile>;
}

/** An operative as played, and for each role a key to all that its picks and facts can change there. */
interface Played {
  who: Combatant;
  keys: Record<string, string>;
}

/** One operative with some rules on. Most rules leave most roles alone, and there it keeps the profiles that it had. */
export class Datacard {
  readonly who: Combatant;
  /** The weapons that its equipment hands it. */
  readonly given: Weapon[];
  private readonly first: Played;
  private readonly second: Played;
  private readonly shots = new Map<Situation, Profile>();

  constructor(
    private readonly holder: Holder,
    side: Side,
    private readonly profiler: Profiler,
  ) {
    this.who = withSide(holder.who, side);
    this.given = weaponsGivenBy(rulesOn(this.who), holder.team);
    this.first = this.played(this.who);
    const later = withoutLastUses(this.who);
    this.second = later === this.who ? this.first : this.played(later);
  }

  private played(given: Combatant): Played {
    const who = asPlayed(given);
    const { switches = {}, facts, tokens, woundsLeft, picks } = who;
    const state = JSON.stringify([Object.keys(switches).filter((name) => switches[name]), facts, tokens, woundsLeft]);
    const keyIn = (role: Role): string => {
      const effects = effectsOf(who, role);
      const asksPicks = [...effects.flatMap(testsOf), ...this.profiler.asked[role]].some(
        ({ fact }) => fact === 'using',
      );
      return `${role} ${state} ${JSON.stringify([effects.map(({ name }) => name), asksPicks && picks])}`;
    };
    return { who, keys: Object.fromEntries(ROLES.map((role) => [role, keyIn(role)])) };
  }

  private profile(key: string, role: Role, distance: number, make: () => Combatant): Profile {
    const { profiles } = this.holder;
    return profiles.get(key) ?? profiles.set(key, this.profiler.profileOf(make(), role, distance)).get(key)!;
  }

  shot(situation: Situation): Profile {
    if (this.shots.has(situation)) return this.shots.get(situation)!;
    const { who, keys } = this.first;
    const { distance, cover } = situation;
    const profile = this.profile(`${distance} ${cover} ${keys.shot}`, 'shot', distance, () => ({
      ...who,
      rules: mergeRules(killTeamRules, who.rules, cover ? { cover: 1 } : {}),
    }));
    this.shots.set(situation, profile);
    return profile;
  }

  /** Two attacks do not share their uses, so a rule with just one is left to the first. */
  armedWith(weapon: Weapon, role: Role, distance: number, movement?: Movement, isSecond = false): Profile {
    const { who, keys } = isSecond ? this.second : this.first;
    const key = `${weapon.name} ${weapon.damage} ${distance} ${movement} ${keys[role]}`;
    return this.profile(key, role, distance, () => {
      // Its team rules are in `who` already, and finding them again would cost more than the dice do.
      const fighter = armed({ ...this.holder.team, pack: undefined }, this.holder.operative, weapon);
      const { keywords, switches, facts, tokens, picks, woundsLeft, effects = [] } = who;
      return {
        ...fighter,
        ...{ keywords, switches, tokens, picks, woundsLeft },
        facts: movement ? { ...facts, movement } : facts,
        effects: [...(weapon.effects ?? []), ...effects],
      };
    });
  }
}
