import { mean, TIE, type Distribution } from '../../../dice/distribution';
import { rollOf } from '../../../dice/expression';
import { diceOf } from '../modifiers/grant';
import { hitTest, type HitTest } from './hit';
import { chancesOf, type Chances, type Reroll } from './roll';
import type { WarhammerScenario } from '../schema';
import type { Weapon } from './resolve';
import { woundTests, type WoundTest } from './wound';

/** The chances of one attack up to the saving throw, with its re-rolls and Lethal Hits decided. */
export interface SingleAttack {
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
  woundTests: WoundTest[];
  hitReroll: Reroll;
  woundReroll: Reroll;
}

const AUTOMATIC: Chances = { fail: 0, normal: 1, crit: 0 };
const rerollOptions = (asked: unknown): Reroll[] =>
  asked === 'best' ? ['fails', 'all'] : [(asked || undefined) as Reroll];

/** Tries each allowed use of re-rolls and Lethal Hits, and keeps the one with the most expected unsaved wounds. */
export function bestSingleAttack(
  weapon: Weapon,
  scenario: WarhammerScenario,
  toughness: number,
  failedSave: number,
): SingleAttack {
  const { rules } = weapon;
  const toHit = hitTest(weapon, scenario);
  const toWound = woundTests(weapon, scenario, toughness);
  const sustained = rollOf(diceOf(rules.sustainedHits));
  const mayRerollAll = rules.woundReroll === 'all' || rules.woundReroll === 'best';
  const lethalPolicy = scenario.play?.reading === 'core' ? scenario.play.lethalHits : undefined;
  const lethalOptions =
    !rules.lethalHits || lethalPolicy === 'never' ? [false] : lethalPolicy === 'best' ? [true, false] : [true];
  const hitRerolls = rerollOptions(toHit?.indirect ? undefined : rules.hitReroll);
  const woundRerolls = rerollOptions(rules.twinLinked && !mayRerollAll ? 'fails' : rules.woundReroll);

  const shotWith = (hitReroll: Reroll, woundReroll: Reroll, lethal: boolean): SingleAttack => {
    const hit = toHit ? chancesOf(toHit, hitReroll) : AUTOMATIC;
    let saveable = 0;
    let devastating = 0;
    for (const test of toWound) {
      const { normal, crit } = chancesOf(test, woundReroll);
      saveable += test.chance * (rules.devastatingWounds ? normal : normal + crit);
      devastating += rules.devastatingWounds ? test.chance * crit : 0;
    }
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
      woundTests: toWound,
      hitReroll,
      woundReroll,
    };
  };
  let best: SingleAttack | undefined;
  for (const hitReroll of hitRerolls)
    for (const woundReroll of woundRerolls)
      for (const lethal of lethalOptions) {
        const shot = shotWith(hitReroll, woundReroll, lethal);
        if (!best || shot.unsaved > best.unsaved + TIE) best = shot;
      }
  return best!;
}
