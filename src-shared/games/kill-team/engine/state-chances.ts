// States that share their resources are kept together, each under one integer. The defender's wounds can be negative.
//
//   31             6 5                0
//  | defender's wounds | attacker's wounds |
import { assertFits } from '../../../base/bits';
import { LIMITS } from '../../../base/limits';
import type { AttackState, Resources } from '../state';
import type { ResolvedOperative } from './resolved-operative';
import { afterSpending } from './spent';

assertFits('Wounds', LIMITS.wounds, 6);

/** The chance of each pair of wounds left, for one state of both operatives' resources. */
class WoundChances {
  readonly chances = new Map<number, number>();

  constructor(readonly resources: Resources[]) {}

  add(attacker: number, defender: number, p: number): void {
    const key = (defender << 6) | attacker;
    this.chances.set(key, (this.chances.get(key) ?? 0) + p);
  }
}

const textOf = (counts: Resources['used']): string =>
  JSON.stringify(
    Object.keys(counts)
      .sort()
      .map((key) => [key, counts[key]]),
  );

/** The chance of each state that some attacks can leave. */
export class StateChances {
  /** What the shooter is expected to have done to itself on the way, which changes no state. */
  selfDamage = 0;
  private readonly groups = new Map<string, WoundChances>();

  add(state: AttackState, p: number): void {
    this.with(state).add(state[0].wounds, state[1].wounds, p);
  }

  /** Where to add the wounds left after an attack from `state`, in which `pair` spent these limited rules. */
  after(state: AttackState, pair: ResolvedOperative[], spent: number): WoundChances {
    return this.with(state.map((own, who) => afterSpending(own, pair[who], spent, who)));
  }

  /** `resources` is the same text for states that differ only in wounds. */
  forEach(visit: (state: AttackState, p: number, resources: string) => void): void {
    for (const [text, { resources, chances }] of this.groups) {
      const [attacker, defender] = resources;
      for (const [key, p] of chances)
        visit(
          [
            { ...attacker, wounds: key & 63 },
            { ...defender, wounds: key >> 6 },
          ],
          p,
          text,
        );
    }
  }

  private with(resources: readonly Resources[]): WoundChances {
    const text = resources.map(({ used, tokens }) => textOf(used) + textOf(tokens)).join();
    let group = this.groups.get(text);
    if (!group) this.groups.set(text, (group = new WoundChances([...resources])));
    return group;
  }
}
