import type { Entrant, Shown } from '../../model/matchup-model';
import type { Matrix } from './matrix';

/** One pair's figure, with the attacker's best weapon unless `choice` names one. */
export type FigureOf = (attacker: number, defender: number, choice?: number) => number;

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
export function placesIn(entrants: Entrant[], others: Entrant[]): number[] {
  const alone = [...entrants, ...others].every(({ teamIndex }) => teamIndex === 0);
  const keyOf = ({ team, name }: Entrant): string => JSON.stringify([alone || team, name]);
  const places = new Map(others.map((other, i) => [keyOf(other), i]));
  return entrants.map((entrant) => places.get(keyOf(entrant)) ?? -1);
}

/**
 * A run's figures for setting against another's. A pair that is in both counts in both averages or in neither,
 * so that losing a poor weapon cannot look like a gain. `otherMetric` is the same metric as the other run stores it.
 */
export function comparableFigures(
  own: Matrix,
  other: Matrix,
  metric: Shown,
  byWeapon: boolean,
  otherMetric: Shown,
): FigureOf {
  const attackers = placesIn(own.model.attackers, other.model.attackers);
  const defenders = placesIn(own.model.defenders, other.model.defenders);
  return (a, d, choice) => {
    const value = own.value(metric, a, d, choice);
    if (attackers[a] < 0 || defenders[d] < 0) return value;
    const [choices, otherChoices] = [own.model.attackers[a].choices, other.model.attackers[attackers[a]].choices];
    const otherChoice =
      choice === undefined ? undefined : otherChoices.findIndex(({ weapon }) => weapon === choices[choice].weapon);
    if (otherChoice === -1 || (byWeapon && choice === undefined)) return NaN;
    const otherValue = other.value(otherMetric, attackers[a], defenders[d], otherChoice);
    // With no weapon it achieves nothing. Where low is good, that zero would read as a gain.
    if (!metric.low && !choices.length) return Number.isFinite(otherValue) ? 0 : NaN;
    if (!metric.low && !otherChoices.length) return value;
    return Number.isFinite(value) && Number.isFinite(otherValue) ? value : NaN;
  };
}
