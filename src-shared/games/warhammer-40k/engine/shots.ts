import { mean, TIE, type Distribution } from '../../../dice/distribution';
import { rollOf } from '../../../dice/expression';
import { product } from '../../../base/lists';
import { diceOf } from './attacks';
import { hitTest, type HitTest } from './hit';
import { chancesOf, type Chances, type Reroll, type Test } from './roll';
import type { Gun, WarhammerScenario } from '../schema';
import { woundTest } from './wound';

/** One attack up to the saving throw, with the weapon's choices made. */
export interface Shot {
  hit: Chances;
  /** The extra hits on a critical hit. */
  sustained: Distribution;
  lethal: boolean;
  /** For a hit that rolls to wound: the chance that it needs a save, and that it skips one. */
  saveable: number;
  devastating: number;
  /** Expected for each attack. */
  hits: number;
  wounds: number;
  unsaved: number;
  hitTest: HitTest | undefined;
  woundTest: Test;
  hitReroll: Reroll;
  woundReroll: Reroll;
}

const AUTOMATIC: Chances = { fail: 0, normal: 1, crit: 0 };
const optionsOf = (asked: unknown): Reroll[] =>
  asked === 'best' ? ['fails', 'all'] : [(asked || undefined) as Reroll];

/** Where a choice is left to the weapon, it takes what gives the most unsaved wounds against this chance of a failed save. */
export function bestShot(gun: Gun, scenario: WarhammerScenario, toughness: number, failedSave: number): Shot {
  const { rules = {} } = gun;
  const toHit = hitTest(gun, scenario);
  const toWound = woundTest(gun, scenario, toughness);
  const sustained = rollOf(diceOf(rules.sustainedHits));
  const fishes = rules.woundReroll === 'all' || rules.woundReroll === 'best';
  const declining = scenario.play?.reading === 'core' ? scenario.play.lethalHits : undefined;
  const lethalOptions =
    !rules.lethalHits || declining === 'never' ? [false] : declining === 'best' ? [true, false] : [true];
  const options = product<Reroll | boolean>([
    toHit?.indirect ? [undefined] : optionsOf(rules.hitReroll),
    optionsOf(rules.twinLinked && !fishes ? 'fails' : rules.woundReroll),
    lethalOptions,
  ]);

  const shots = (options as [Reroll, Reroll, boolean][]).map(([hitReroll, woundReroll, lethal]): Shot => {
    const hit = toHit ? chancesOf(toHit, hitReroll) : AUTOMATIC;
    const wound = chancesOf(toWound, woundReroll);
    const devastating = rules.devastatingWounds ? wound.crit : 0;
    const saveable = wound.normal + wound.crit - devastating;
    const hits = hit.normal + hit.crit * (1 + mean(sustained));
    const automatic = lethal ? hit.crit : 0;
    const rolled = hits - automatic;
    return {
      hit,
      sustained,
      lethal,
      saveable,
      devastating,
      hits,
      wounds: automatic + rolled * (saveable + devastating),
      unsaved: (automatic + rolled * saveable) * failedSave + rolled * devastating,
      hitTest: toHit,
      woundTest: toWound,
      hitReroll,
      woundReroll,
    };
  });
  return shots.reduce((best, shot) => (shot.unsaved > best.unsaved + TIE ? shot : best));
}
