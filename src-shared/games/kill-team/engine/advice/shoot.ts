import { unique } from '../../../../base/lists';
import { between, certain, mean } from '../../../../dice/distribution';
import { woundsLeftOf, type ShootScenario } from '../../schema';
import { resultOf } from '../dice-step/result';
import type { Mitigation, Offence, UpFrontChoice } from '../resolved-operative';
import { aimIn } from '../shoot/aim';
import { listBlocks, type Blocks } from '../shoot/blocks';
import { totalOf, type DamageChances } from '../shoot/damage-chances';
import { volleyOf } from '../shoot/shoot';
import { chancesOf } from '../shoot/shot-damage';
import { defenceOf } from '../shoot/volley';
import { packResult, type RollResult, type Successes } from './dice';
import type { Figures } from './ranking';
import { realRoll, type RealRoll } from './roll';

/** The expected damage to the target, and the chance that it dies. */
export type ShootFigures = Record<'damage' | 'kill', number>;

/** What the hits come to after the target's best blocks. */
export interface ShotOutcome {
  blocks: Blocks;
  figures: ShootFigures;
  /** No roll can change the damage. */
  certain: boolean;
  /** The damage from Devastating, blocked or not. */
  devastating: number;
  /** The names of the other rules that bear on the damage. */
  rules: string[];
}

/** The first round of a Shoot with real dice, in the order of play. Both players aim at the scenario's objective. */
export interface RealShoot<F extends Figures = ShootFigures> {
  /** The target's, before the shot. */
  woundsLeft: number;
  /** The shooter's, then the target's. */
  upFront: UpFrontChoice[][];
  attackRoll(): RealRoll<F>;
  /** How many defence dice Piercing removes. */
  pierced(hits: RollResult): number;
  /** The crits that the target is best to make normals before it rolls, if any. */
  downgraded(hits: RollResult): { rule: string; crits: number } | undefined;
  defenceRoll(hits: RollResult): RealRoll<F>;
  outcome(hits: RollResult, saves: RollResult): ShotOutcome;
}

export function damageRules(offence: Offence, mitigation: Mitigation): string[] {
  const edits = [...offence.bonuses, ...mitigation.edits, ...(mitigation.survive ? [mitigation.survive] : [])];
  const others = {
    'Feel No Pain': mitigation.pain,
    [`the most that it can lose, ${mitigation.mostLost}`]: mitigation.mostLost,
    'the 2D6 kill roll': offence.banishes,
  };
  return [
    ...unique(edits.map(({ name }) => name)),
    ...Object.entries(others).flatMap(([name, applies]) => (applies ? name : [])),
  ];
}

export function realShoot(scenario: ShootScenario): RealShoot {
  const woundsLeft = woundsLeftOf(scenario.defender, 'defender');
  const aim = aimIn(scenario);
  const [shooter, target] = volleyOf(scenario).sides;
  const [{ offence }, { mitigation }] = [shooter, target];
  const defence = defenceOf(shooter, target, aim);
  const figuresOf = (damage: DamageChances): ShootFigures => {
    const total = totalOf(damage);
    return { damage: mean(total), kill: between(total, woundsLeft) };
  };
  const downgradedOf = (hits: RollResult): number => defence.downgradedOf(packResult(hits));
  const facing = (hits: RollResult): Successes => ({
    crits: hits.crits - downgradedOf(hits),
    normals: hits.normals + downgradedOf(hits),
  });
  return {
    woundsLeft,
    upFront: [shooter.upFront, target.upFront],
    attackRoll: () =>
      realRoll(shooter, shooter.pool.dice, (hits) => {
        const attack = packResult(hits);
        return { ranks: [defence.scoreOf(attack)], figures: figuresOf(defence.damageAfter([attack], certain(0))) };
      }),
    pierced: (hits) => target.pool.dice - defence.diceAgainst(packResult(hits)),
    downgraded: (hits) =>
      downgradedOf(hits) ? { rule: mitigation.downgrade!.name, crits: downgradedOf(hits) } : undefined,
    defenceRoll: (hits) =>
      realRoll(target, defence.diceAgainst(packResult(hits)), (saves) => {
        const shot = defence.shotAfter(packResult(hits), packResult(saves));
        return { ranks: [-defence.shots.scoreOf(shot)], figures: figuresOf(chancesOf(shot)) };
      }),
    outcome(hits, saves) {
      const ways = listBlocks(facing(hits), saves);
      const shots = ways.map(({ through: { crits, normals } }) =>
        defence.shots.afterBlocks(resultOf(crits, normals), hits.crits, saves.cursed),
      );
      const shot = defence.shots.bestForTarget(shots);
      return {
        blocks: ways[shots.indexOf(shot)],
        figures: figuresOf(chancesOf(shot)),
        certain: totalOf(chancesOf(shot)).filter((p) => p > 0).length === 1,
        devastating: offence.devastating * hits.crits,
        rules: damageRules(offence, mitigation),
      };
    },
  };
}
