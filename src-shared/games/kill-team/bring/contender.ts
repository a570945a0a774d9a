// An operative with its loadout and its rules, and what its best activation gains against another.
import type { Role } from '../effects/edits';
import { UNARMED } from '../matchup/lineup';
import { activationsOf, type Movement } from '../plan/action-points';
import type { Weapon } from '../roster/team';
import { exchangeOf, type Profile } from './attack-values';
import type { Datacard } from './datacard';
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

const hitsSeveral = ({ rules }: Weapon, { who }: Profile): boolean =>
  Boolean(rules?.blast || rules?.torrent) ||
  who.effects!.some(
    ({ edit, condition }) =>
      !condition &&
      edit.kind === 'rule' &&
      ['blast', 'torrent'].includes(edit.rule) &&
      ['have', 'grant'].includes(edit.op),
  );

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
