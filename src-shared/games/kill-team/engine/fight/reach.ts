import { sum } from '../../../../base/lists';
import { mostAddedBy, mostInflictedOn } from '../damage';
import { blowsOf } from './blows';
import { COUNTERS, critsLeft, normalsLeft, ONE_WOUND, withoutIdleUses, woundsLeft, type FighterRules } from './fighter';

/** Bounds on what one fighter can do to another, which let a table skip positions and merge others. */
export class Reach {
  private readonly mostCrit: number;
  private readonly mostNormal: number;
  /** The most that it deals for one of the target's dice, and at the end or on dying. */
  private readonly mostRecoil: number;
  private readonly mostParting: number;
  /** The least that a strike deals, or 0 if killing with one could cost the striker anything. */
  private readonly leastCrit: number;
  private readonly leastNormal: number;
  /** Some of the target's uses can be left with nothing to act on. */
  private readonly dropsUses: boolean;

  constructor(
    striker: FighterRules,
    private readonly target: FighterRules,
  ) {
    const { offence } = striker;
    const bonus = sum(offence.bonuses.map(mostAddedBy));
    const turnsNormals = [striker, target].some(({ moves }) => moves['first-normal-as-crit']);
    this.mostCrit = Math.max(offence.crit, target.edits.length ? offence.normal : 0) + bonus;
    this.mostNormal = Math.max(offence.normal + bonus, turnsNormals ? this.mostCrit : 0);
    this.mostRecoil = mostInflictedOn(offence, 'enemy-normal') + mostInflictedOn(offence, 'hurt');
    this.mostParting = mostInflictedOn(offence, 'end') + mostInflictedOn(offence, 'death');
    this.leastCrit = leastDealt(striker, target, true);
    this.leastNormal = leastDealt(striker, target, false);
    this.dropsUses = !turnsNormals && Boolean(target.moves.shock || target.edits.length);
  }

  /** Whether the striker, moving in the usual order, can kill for certain and at no cost. */
  killsAtOnce(striker: number, target: number): boolean {
    const wounds = woundsLeft(target);
    return (
      (wounds <= this.leastCrit && critsLeft(striker) > 0) || (wounds <= this.leastNormal && normalsLeft(striker) > 0)
    );
  }

  /** The target without what can no longer matter: wounds that are out of reach, and uses with nothing to act on. */
  canonical(target: number, striker: number): number {
    const reach = critsLeft(striker) * this.mostCrit + normalsLeft(striker) * this.mostNormal;
    const recoils = (critsLeft(target) + normalsLeft(target)) * this.mostRecoil;
    const spare = woundsLeft(target) - reach - recoils - this.mostParting - 1;
    if (spare > 0) target -= spare * ONE_WOUND;
    if (!(target & COUNTERS)) return target;
    return (this.dropsUses ? withoutIdleUses(this.target, target, striker) : target) & ~this.target.spent.mask;
  }
}

const ANSWERS = ['enemy-normal', 'hurt', 'death'];

function leastDealt(striker: FighterRules, target: FighterRules, crit: boolean): number {
  const { mitigation, moves, offence, edits } = target;
  if (mitigation.survive || moves['strike-on-death'] || offence.inflicts.some(({ on }) => ANSWERS.includes(on)))
    return 0;
  // With limited uses, the damage differs from one position to the next.
  if ([...striker.bonuses, ...edits].some(({ counter }) => counter.unit)) return 0;
  const [{ responses }] = blowsOf(striker, target, crit, 0, 0);
  return Math.min(...responses.flatMap(({ outcomes }) => outcomes.map(({ damage }) => damage)));
}
