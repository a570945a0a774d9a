// An operative with its loadout and its rules, and what its best activation gains against another.
import { mergeRules } from '../../../model/registry';
import type { Role } from '../effects/edits';
import { withoutLastUses } from '../matchup/activation';
import { UNARMED, withSide } from '../matchup/lineup';
import { weaponsGivenBy } from '../matchup/picks';
import type { Side } from '../matchup/switches';
import { activationsOf, type Movement } from '../plan/action-points';
import { armed, asTarget } from '../roster/combatant';
import type { Operative, Team, Weapon } from '../roster/team';
import { killTeamRules } from '../rules';
import type { Combatant } from '../schema';
import { rulesOn } from '../teams/as-played';
import { exchangeOf, type Profile, type Profiler } from './attack-values';
import type { Situation } from './schema';

/** One attack of an activation. */
interface Step {
  action: 'shoot' | 'fight';
  profile: Profile;
  targets: number;
  /** Its weapon's uses in a battle. */
  uses: number;
}

/** In operatives removed: the share of the target's wounds that is dealt, less the share of its own that is lost. */
export interface Gain {
  shooting: number;
  melee: number;
}

const hitsSeveral = ({ rules }: Combatant, { who }: Profile): boolean =>
  Boolean(rules?.blast || rules?.torrent) ||
  who.effects!.some(
    ({ edit, condition }) =>
      !condition &&
      edit.kind === 'rule' &&
      ['blast', 'torrent'].includes(edit.rule) &&
      ['have', 'grant'].includes(edit.op),
  );

/** One datacard with some rules on. Its loadouts share their profiles through this. */
export class Datacard {
  readonly who: Combatant;
  /** The weapons that its equipment hands it. */
  readonly given: Weapon[];
  private readonly profiles = new Map<string, Profile>();
  private readonly fighters = new Map<string, Combatant>();

  constructor(
    private readonly team: Team,
    private readonly operative: Operative,
    private readonly side: Side,
    private readonly profiler: Profiler,
    target: Combatant = asTarget(team, operative),
  ) {
    this.who = withSide(target, side);
    this.given = weaponsGivenBy(rulesOn(this.who), team);
  }

  private using(weapon: Weapon, key: string): Combatant {
    if (!this.fighters.has(key)) {
      // Finding its team rules again for each weapon would cost more than the dice do.
      const { keywords, teamRules } = this.who;
      const fighter = armed({ ...this.team, pack: undefined }, this.operative, weapon);
      this.fighters.set(key, withSide({ ...fighter, keywords, teamRules }, this.side));
    }
    return this.fighters.get(key)!;
  }

  private profile(key: string, role: Role, distance: number, make: () => Combatant): Profile {
    if (!this.profiles.has(key)) this.profiles.set(key, this.profiler.profileOf(make(), role, distance));
    return this.profiles.get(key)!;
  }

  shot({ distance, cover }: Situation): Profile {
    return this.profile(`shot ${distance} ${cover}`, 'shot', distance, () => ({
      ...this.who,
      rules: mergeRules(killTeamRules, this.who.rules, cover ? { cover: 1 } : {}),
    }));
  }

  /** Two attacks do not share their uses, so a rule with just one is left to the first. */
  armedWith(weapon: Weapon, role: Role, distance: number, movement?: Movement, isSecond = false): Profile {
    const key = `${weapon.type} ${weapon.name}`;
    return this.profile(`${key} ${role} ${distance} ${movement} ${isSecond}`, role, distance, () => {
      const who = this.using(weapon, key);
      const moved = movement ? { ...who, facts: { ...who.facts, movement } } : who;
      return isSecond ? withoutLastUses(moved) : moved;
    });
  }
}

export class Contender {
  private readonly weapons: Weapon[];
  private readonly activations = new Map<Situation, Step[][]>();
  private answers?: Profile[];

  constructor(
    private readonly datacard: Datacard,
    carried: Weapon[],
  ) {
    const isCarried = (item: Weapon): boolean =>
      carried.some(({ name, type }) => name === item.name && type === item.type);
    this.weapons = [...carried, ...datacard.given.filter((item) => !isCarried(item))];
  }

  private activationsIn(situation: Situation): Step[][] {
    if (this.activations.has(situation)) return this.activations.get(situation)!;
    const { distance, moves, canCharge, targets = 1 } = situation;
    const { datacard } = this;
    const inControlRange = distance === 1;
    const movement: Movement = moves && !inControlRange ? 'moved' : 'stationary';
    const attacks = this.weapons
      .filter(({ type }) => type === 'ranged' || canCharge || inControlRange)
      .map((item) => ({
        action: item.type === 'ranged' ? ('shoot' as const) : ('fight' as const),
        weapon: item.importedAs ?? item.name,
        rules: item.rules,
        item,
      }));
    const who = { ...datacard.who, facts: { ...datacard.who.facts, movement } };
    const all = activationsOf(who, attacks, { inControlRange, distance }).map((steps) =>
      steps.map(({ attack: { action, item }, movement: own = movement }, i): Step => {
        const [role, gap]: [Role, number] = action === 'shoot' ? ['shooting', distance] : ['fighting', 1];
        const profile = datacard.armedWith(item, role, gap, own, i > 0 && steps[i - 1].attack.action === action);
        // Equipment has a limit of its own, which is counted for the whole team.
        const uses = (!datacard.given.includes(item) && Number(item.rules.limited)) || Infinity;
        return { action, profile, uses, targets: action === 'shoot' && hitsSeveral(item, profile) ? targets : 1 };
      }),
    );
    this.activations.set(situation, all);
    return all;
  }

  private retaliating(): Profile[] {
    const melee = this.weapons.filter(({ type }) => type === 'melee');
    return (this.answers ??= (melee.length ? melee : [UNARMED]).map((weapon) =>
      this.datacard.armedWith(weapon, 'retaliating', 1),
    ));
  }

  /** The target fights back with the weapon that suits it best, and an attack that would cost more than it gains is not made. */
  private gainOf({ action, profile, targets }: Step, target: Contender, situation: Situation): number {
    const answers = action === 'shoot' ? [target.datacard.shot(situation)] : target.retaliating();
    let gain = Infinity;
    for (const answer of answers) {
      const { dealt, taken } = exchangeOf(action, profile, answer);
      gain = Math.min(gain, (targets * dealt) / target.datacard.who.wounds! - taken / this.datacard.who.wounds!);
    }
    return Math.max(0, gain);
  }

  /** The mean over a game's activations, in the first few of which its Limited weapons are still there. */
  gainAgainst(target: Contender, situation: Situation, activations: number): Gain {
    const valued = this.activationsIn(situation).map((steps) =>
      steps.map((step) => ({ step, gain: this.gainOf(step, target, situation) })),
    );
    const total: Gain = { shooting: 0, melee: 0 };
    for (let turn = 0; turn < activations; turn++) {
      let best: Gain = { shooting: 0, melee: 0 };
      for (const steps of valued) {
        const gain: Gain = { shooting: 0, melee: 0 };
        for (const { step, gain: value } of steps)
          if (step.uses > turn) gain[step.action === 'shoot' ? 'shooting' : 'melee'] += value;
        if (gain.shooting + gain.melee > best.shooting + best.melee) best = gain;
      }
      total.shooting += best.shooting / activations;
      total.melee += best.melee / activations;
    }
    return total;
  }
}
