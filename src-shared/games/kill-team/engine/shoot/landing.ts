import {
  addAt,
  addScaled,
  between,
  certain,
  convolve,
  mapValues,
  zeros,
  type Distribution,
} from '../../../../dice/distribution';
import { rollOf } from '../../../../dice/expression';
import { applyEdit, editFits, packet } from '../damage';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';
import { spentBy } from '../spent';
import { partFor, type DamageChances } from './damage-chances';
import { damageOf, hitOf, isCrit } from './hit';

interface Results {
  hits: number[];
  chances: number[];
}

/** The chances of some damage, counted from the least that it can be. */
interface Spread {
  least: number;
  chances: Distribution;
}

function spreadOf(damage: Distribution): Spread {
  const least = damage.findIndex(Boolean);
  return { least, chances: damage.slice(least, damage.findLastIndex(Boolean) + 1) };
}

const NO_SPREAD = certain(0);

/** After damage or a crit, a target that lives loses all its wounds if 2D6 come to more than it has. */
function afterBanishing(chances: Distribution, left: number, crit: boolean): Distribution {
  const after = zeros(0);
  chances.forEach((p, dealt) => {
    const banished = dealt < left && (dealt || crit) ? between(rollOf('2D6'), left - dealt + 1) : 0;
    addAt(after, dealt, p * (1 - banished));
    if (banished) addAt(after, left, p * banished);
  });
  return after;
}

/** The end of a Shoot, where nobody has a choice left: the last edits, Feel No Pain, and the rules about all its damage. */
export class Landing {
  private readonly results: Results[][] = [];
  private readonly spreads: Spread[][] = [];
  private curse?: Spread;

  /** `left` is the target's wounds. */
  constructor(
    private readonly offence: Offence,
    private readonly mitigation: Mitigation,
    private readonly edits: DamageRule[],
    private readonly left: number,
  ) {}

  /** What an edit can make of one hit. */
  resultsOf(stage: number, hit: number): Results {
    const known = (this.results[stage] ??= [])[hit];
    if (known) return known;
    const results: Results = { hits: [], chances: [] };
    applyEdit(this.edits[stage], damageOf(hit), this.offence).forEach((chance, damage) => {
      if (!chance) return;
      results.hits.push(hitOf(damage, isCrit(hit)));
      results.chances.push(chance);
    });
    return (this.results[stage][hit] = results);
  }

  /** Each hit, blocked crit and cursed die is a packet of its own. The edits from `stage` on are made to every hit that they fit. */
  damageOf(stage: number, hits: number[], blockedCrits: number, cursed: number): number | DamageChances {
    const { mostLost, survive } = this.mitigation;
    const { banishes } = this.offence;
    let least = 0;
    let spread = NO_SPREAD;
    for (let i = 0; i < hits.length + blockedCrits + cursed; i++) {
      let next: Spread;
      if (i < hits.length) next = this.spreadFrom(stage, hits[i]);
      else if (i < hits.length + blockedCrits) next = this.spreadFrom(this.edits.length, hitOf(0, true));
      else next = this.curse ??= spreadOf(packet(this.mitigation, 0, 1));
      least += next.least;
      if (next.chances.length > 1) spread = convolve(next.chances, spread);
    }
    if (spread === NO_SPREAD && !survive && !banishes) return mostLost ? Math.min(least, mostLost) : least;
    const chances = zeros(least + spread.length);
    addScaled(chances, spread, 1, least);
    return this.asWhole(chances, blockedCrits > 0 || hits.some(isCrit));
  }

  /** One hit after the edits from `stage` on, and Feel No Pain. A crit brings its Devastating. */
  private spreadFrom(stage: number, hit: number): Spread {
    return ((this.spreads[stage] ??= [])[hit] ??= spreadOf(this.chancesFrom(stage, hit)));
  }

  private chancesFrom(stage: number, hit: number): Distribution {
    const edit = this.edits.at(stage);
    if (!edit) return packet(this.mitigation, damageOf(hit), isCrit(hit) ? this.offence.devastating : 0);
    if (!editFits(edit, isCrit(hit), damageOf(hit))) return this.chancesFrom(stage + 1, hit);
    const { hits, chances } = this.resultsOf(stage, hit);
    const damage = zeros(0);
    hits.forEach((next, i) => {
      const rest = this.spreadFrom(stage + 1, next);
      addScaled(damage, rest.chances, chances[i], rest.least);
    });
    return damage;
  }

  private asWhole(chances: Distribution, crit: boolean): DamageChances {
    const { mostLost } = this.mitigation;
    const damage = this.survived(mostLost ? mapValues(chances, (dealt) => Math.min(dealt, mostLost)) : chances);
    if (!this.offence.banishes) return damage;
    return damage.map(({ spent, chances }) => ({ spent, chances: afterBanishing(chances, this.left, crit) }));
  }

  private survived(chances: Distribution): DamageChances {
    const { survive } = this.mitigation;
    const { left } = this;
    if (!survive || !left || chances.length <= left) return [{ spent: 0, chances }];
    const damage = [{ spent: 0, chances: chances.slice(0, left) }];
    addAt(partFor(damage, spentBy(1, survive.spends)), left - 1, between(chances, left));
    return damage;
  }
}
