import type { Entrant, Shown } from './contest';
import type { Matrix } from './matrix';

/** One pair's figure, with the attacker's best weapon unless `arm` names one. */
export type FigureOf = (attacker: number, defender: number, arm?: number) => number;

/** A weighted mean of what has a figure. A "never" would swamp the rest, so it shows only where there is nothing else. */
export class Average {
  private total = 0;
  private never = false;
  weight = 0;

  add(value: number, weight: number): void {
    this.never ||= value === Infinity;
    if (!Number.isFinite(value)) return;
    this.total += value * weight;
    this.weight += weight;
  }

  get value(): number {
    return this.never && !this.weight ? Infinity : this.total / this.weight;
  }
}

/** Each entrant's place among `others`, or -1. A lone roster may have been renamed. */
function placesIn(entrants: Entrant[], others: Entrant[]): number[] {
  const alone = [...entrants, ...others].every(({ teamIndex }) => teamIndex === 0);
  const keyOf = ({ team, name }: Entrant): string => JSON.stringify([alone || team, name]);
  const places = new Map(others.map((other, i) => [keyOf(other), i]));
  return entrants.map((entrant) => places.get(keyOf(entrant)) ?? -1);
}

/**
 * A run's figures for setting against another's. A pair that is in both counts in both averages or in neither,
 * so that losing a poor weapon cannot look like a gain.
 */
export function comparableFigures(own: Matrix, other: Matrix, metric: Shown, byWeapon: boolean): FigureOf {
  const attackers = placesIn(own.contest.attackers, other.contest.attackers);
  const defenders = placesIn(own.contest.defenders, other.contest.defenders);
  return (a, d, arm) => {
    const value = own.value(metric, a, d, arm);
    if (attackers[a] < 0 || defenders[d] < 0) return value;
    const [arms, otherArms] = [own.contest.attackers[a].arms, other.contest.attackers[attackers[a]].arms];
    const otherArm = arm === undefined ? undefined : otherArms.findIndex(({ weapon }) => weapon === arms[arm].weapon);
    if (otherArm === -1 || (byWeapon && arm === undefined)) return NaN;
    const otherValue = other.value(metric, attackers[a], defenders[d], otherArm);
    // With no weapon it achieves nothing. Where low is good, that zero would read as a gain.
    if (!metric.low && !arms.length) return Number.isFinite(otherValue) ? 0 : NaN;
    if (!metric.low && !otherArms.length) return value;
    return Number.isFinite(value) && Number.isFinite(otherValue) ? value : NaN;
  };
}
