// The dice score. docs/what-to-bring.md states it for users.
import { InputError } from '../../../base/errors';
import { sum } from '../../../base/lists';
import type { Side } from '../matchup/switches';
import { asTarget } from '../roster/combatant';
import type { Operative, Team } from '../roster/team';
import { isOnByDefault } from '../teams/as-played';
import { Profiler } from './attack-values';
import { Contender } from './contender';
import { Datacard, type Holder } from './datacard';
import { weighted, type Points } from './points';
import type { Mix } from './schema';

/** The picks and facts of the operative that is scored, and of every enemy. */
export interface Setting {
  own: Side;
  enemy?: Side;
}

/** Without it, an operative that nobody can hurt would be worth more than all the rest. */
export const MOST_ACTIVATIONS_SURVIVED = 10;
export const TYPICAL_SCORE = 100;
/** In operatives removed. A typical team that can do next to nothing sets no scale, and then scores less than 100. */
const LEAST_ATTACK = 0.1;

const carried = ({ weapons }: Operative): Operative['weapons'] => weapons.filter(({ stowed }) => !stowed);

export class Scorer {
  private readonly profilers: { own: Profiler; enemy: Profiler };
  private readonly holders = new Map<string, Holder>();
  private readonly datacards = new Map<string, Datacard>();
  private readonly enemies = new Map<string, { contender: Contender; share: number }[][]>();
  /** For each opponent, the points that one unit of attack and of survival is worth. */
  private readonly scales: { attack: number; survival: number }[];

  /** `typical` sets the scale, and `opponents` are as they take the field. */
  constructor(
    private readonly team: Team,
    typical: Operative[],
    private readonly opponents: Team[],
    private readonly mix: Mix,
  ) {
    const empty = opponents.find(({ operatives }) => !operatives.length);
    if (empty) throw new InputError(`${empty.name} has no operatives.`);
    this.profilers = { own: new Profiler(opponents), enemy: new Profiler([team]) };
    const ratings = typical.map((operative) => this.rate(operative, { own: {} }));
    const share = mix.survival / 100;
    this.scales = opponents.map((_, at) => {
      const { shooting, melee, survival } = weighted(ratings.map((each, i) => [each[at], typical[i].count]));
      return {
        attack: (TYPICAL_SCORE * (1 - share)) / Math.max(shooting + melee, LEAST_ATTACK),
        survival: (TYPICAL_SCORE * share) / survival,
      };
    });
  }

  private keyOf({ name, datacard = name, picks, switches }: Operative): string {
    return JSON.stringify([datacard, picks, switches]);
  }

  /** It keeps no rule that another operative gives it for nothing, since that one may not be picked. */
  holderOf(operative: Operative): Holder {
    const key = this.keyOf(operative);
    if (!this.holders.has(key)) {
      const who = asTarget(this.team, operative);
      const own = asTarget({ ...this.team, operatives: [operative] }, operative).teamRules!.map(({ id }) => id);
      const teamRules = who.teamRules!.filter((rule) => own.includes(rule.id) || !isOnByDefault(rule));
      this.holders.set(key, { team: this.team, operative, who: { ...who, teamRules }, profiles: new Map() });
    }
    return this.holders.get(key)!;
  }

  private contenderOf(operative: Operative, side: Side): Contender {
    const key = this.keyOf(operative) + JSON.stringify(side);
    if (!this.datacards.has(key))
      this.datacards.set(key, new Datacard(this.holderOf(operative), side, this.profilers.own));
    return new Contender(this.datacards.get(key)!, carried(operative));
  }

  private enemiesWith(side: Side = {}): { contender: Contender; share: number }[][] {
    const key = JSON.stringify(side);
    if (!this.enemies.has(key)) {
      const lineups = this.opponents.map((team) =>
        team.operatives.map((operative) => ({
          contender: new Contender(
            new Datacard(
              { team, operative, who: asTarget(team, operative), profiles: new Map() },
              side,
              this.profilers.enemy,
            ),
            carried(operative),
          ),
          share: operative.count / sum(team.operatives.map(({ count }) => count)),
        })),
      );
      this.enemies.set(key, lineups);
    }
    return this.enemies.get(key)!;
  }

  /** Against each opponent: the operatives that it removes in an activation, and the enemy activations that it survives. */
  private rate(operative: Operative, setting: Setting): Points[] {
    const { situations, activations } = this.mix;
    const own = this.contenderOf(operative, setting.own);
    const weights = sum(situations.map(({ weight }) => weight));
    return this.enemiesWith(setting.enemy).map((enemies) => {
      let [shooting, melee, lost] = [0, 0, 0];
      for (const situation of situations.filter(({ weight }) => weight))
        for (const { contender, share } of enemies) {
          const weight = (share * situation.weight) / weights;
          const ours = own.gainAgainst(contender, situation, activations);
          const theirs = contender.gainAgainst(own, situation, activations);
          shooting += weight * ours.shooting;
          melee += weight * ours.melee;
          lost += weight * (theirs.shooting + theirs.melee);
        }
      return { shooting, melee, survival: Math.min(MOST_ACTIVATIONS_SURVIVED, 1 / lost) };
    });
  }

  /** Against each opponent. */
  pointsOf(operative: Operative, setting: Setting): Points[] {
    return this.rate(operative, setting).map(({ shooting, melee, survival }, at) => ({
      shooting: shooting * this.scales[at].attack,
      melee: melee * this.scales[at].attack,
      survival: survival * this.scales[at].survival,
    }));
  }
}
