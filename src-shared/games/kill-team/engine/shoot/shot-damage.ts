import {
  addScaled,
  between,
  convolve,
  eachSplit,
  mapValues,
  mean,
  repeat,
  TIE,
  type Distribution,
} from '../../../../dice/distribution';
import { BudgetError } from '../../../../base/errors';
import { product, range, sum } from '../../../../base/lists';
import { applyEdit, editFits, packet } from '../damage';
import type { DamageRule, Mitigation, Offence } from '../resolved-operative';

/** The hits left after each sensible way to block: a normal stops a normal, two stop a crit, a crit stops either. */
function eachBlock(
  crits: number,
  normals: number,
  saves: number,
  critSaves: number,
  visit: (crits: number, normals: number) => void,
): void {
  for (let byCrits = Math.min(crits, critSaves); byCrits >= 0; byCrits--) {
    for (let byPairs = 0; byPairs * 2 <= saves && byCrits + byPairs <= crits; byPairs++) {
      visit(crits - byCrits - byPairs, Math.max(0, normals - (critSaves - byCrits) - (saves - 2 * byPairs)));
    }
  }
}

/** The least damage that blocking can leave, when nothing else bears on it. */
export function leastDamage(
  offence: Offence,
  crits: number,
  normals: number,
  critSaves: number,
  saves: number,
): number {
  let least = Infinity;
  eachBlock(
    crits,
    normals,
    saves,
    critSaves,
    (c, n) => (least = Math.min(least, c * offence.crit + n * offence.normal)),
  );
  return least + crits * offence.devastating;
}

/** An unblocked attack die, as `damage * 2 + 1` for a crit. Sorted downwards, the larger hit is first and then crits. */
type Hits = number[];
const MAX_PLANS = 200_000;

/**
 * Steps 3 to 6 of a Shoot when damage edits, relics or Feel No Pain are in play.
 * With relics at hand, distributions are indexed by `damage * 2 + relics spent`, so that rounds can carry their cap.
 */
export class ShotDamage {
  readonly stride: number;
  private readonly edits: DamageRule[];
  private readonly solved = new Map<string, Distribution>();

  /** `killAt` is the damage that kills under the kill objective, and undefined under the damage objective. */
  constructor(
    private readonly offence: Offence,
    private readonly mitigation: Mitigation,
    private readonly relics: number,
    private readonly killAt: number | undefined,
  ) {
    this.stride = relics ? 2 : 1;
    this.edits = [...offence.bonuses, ...mitigation.edits];
  }

  /** What the attacker maximises. */
  score(d: Distribution): number {
    return this.killAt === undefined ? this.expected(d) : between(d, this.killAt * this.stride);
  }

  /** The damage after the defender's best blocks. */
  resolve(crits: number, normals: number, critSaves: number, saves: number, cursed: number): Distribution {
    const options: Distribution[] = [];
    eachBlock(crits, normals, saves, critSaves, (c, n) => {
      const hits = [
        ...Array<number>(c).fill(this.offence.crit * 2 + 1),
        ...Array<number>(n).fill(this.offence.normal * 2),
      ];
      options.push(this.from(0, hits, crits - c, cursed));
    });
    return this.best(options, -1);
  }

  private expected(d: Distribution): number {
    return mean(this.stride === 1 ? d : mapValues(d, (index) => index >> 1));
  }

  /** Blocks and ignores cost nothing, so a tie on the objective goes by expected damage. */
  private best(options: Distribution[], sign: number): Distribution {
    return options.reduce((best, d) => {
      const gap = sign * (this.score(d) - this.score(best));
      return gap > TIE || (gap >= -TIE && sign * (this.expected(d) - this.expected(best)) > TIE) ? d : best;
    });
  }

  private from(stage: number, hits: Hits, blockedCrits: number, cursed: number): Distribution {
    hits.sort((a, b) => b - a);
    const key = `${stage} ${blockedCrits} ${cursed} ${hits}`;
    let d = this.solved.get(key);
    if (!d) {
      d =
        stage < this.edits.length
          ? this.place(stage, hits, (next) => this.from(stage + 1, next, blockedCrits, cursed))
          : this.land(hits, blockedCrits, cursed);
      if (this.solved.set(key, d).size > MAX_PLANS)
        throw new BudgetError('The damage step', 'Use fewer dice or fewer damage effects.');
    }
    return d;
  }

  /** The owner of an edit picks its dice, then its rolls are made. */
  private place(stage: number, hits: Hits, then: (hits: Hits) => Distribution): Distribution {
    const edit = this.edits[stage];
    const kinds = [...new Set(hits)];
    const held = kinds.map((kind) => hits.filter((hit) => hit === kind).length);
    const fitting = kinds.map((kind, i) => (editFits(edit, (kind & 1) === 1, kind >> 1) ? held[i] : 0));
    const most = Math.min(edit.uses, sum(fitting));
    const plans = product(fitting.map((n) => range(0, n))).filter(
      (plan) => sum(plan) === most || (edit.optional && sum(plan) < most),
    );
    const options = plans.map((plan) => {
      const d: Distribution = [];
      const rollKind = (i: number, settled: Hits, p: number): void => {
        if (i === kinds.length) return addScaled(d, then(settled), p);
        const results = applyEdit(edit, kinds[i] >> 1, this.offence).flatMap((chance, damage) =>
          chance ? { chance, hit: damage * 2 + (kinds[i] & 1) } : [],
        );
        const untouched = Array<number>(held[i] - plan[i]).fill(kinds[i]);
        eachSplit(
          plan[i],
          results.map(({ chance }) => chance),
          (counts, q) =>
            rollKind(
              i + 1,
              [...settled, ...untouched, ...results.flatMap(({ hit }, r) => Array<number>(counts[r]).fill(hit))],
              p * q,
            ),
        );
      };
      rollKind(0, [], 1);
      return d;
    });
    return this.best(options, stage < this.offence.bonuses.length ? 1 : -1);
  }

  /** Relics, then Devastating, then Feel No Pain on each packet. */
  private land(hits: Hits, blockedCrits: number, cursed: number): Distribution {
    const { devastating } = this.offence;
    const lost = (own: number, other: number): Distribution =>
      mapValues(packet(this.mitigation, own, other), (value) => value * this.stride);
    let unspent = convolve(repeat(lost(0, devastating), blockedCrits), repeat(lost(0, 1), cursed));
    let spent: Distribution = [0];
    for (const hit of hits) {
      const extra = hit & 1 ? devastating : 0;
      const full = lost(hit >> 1, extra);
      const ignored = hit > 1 ? this.relics : 0;
      if (this.relics) {
        spent = convolve(full, spent);
        addScaled(spent, convolve(lost(0, extra), unspent), ignored, 1);
      }
      unspent = convolve(full, unspent).map((p) => p * (1 - ignored));
    }
    addScaled(unspent, spent, 1);
    return unspent;
  }
}
