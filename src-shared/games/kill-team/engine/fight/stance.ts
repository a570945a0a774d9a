import { TIE, zeros } from '../../../../dice/distribution';
import type { Stance } from '../../schema';

/** A fight's payoff is four expected values: each side's chance to kill, then the damage that each side deals. */
export const PAYOFF = 4;
export const KILL = 0;
export const DEALT = 2;

/** Whether a player gains by changes of these sizes in its kill chance, death chance, damage dealt and damage taken. */
export function gains(stance: Stance, kill: number, death: number, dealt: number, taken: number): boolean {
  if (stance === 'duel') {
    if (Math.abs(kill - death) > TIE) return kill > death;
    return Math.abs(dealt - taken) > TIE ? dealt > taken : dealt > TIE;
  }
  if (stance === 'defensive') return Math.abs(taken) > TIE ? taken < 0 : dealt > TIE;
  return Math.abs(dealt) > TIE ? dealt > 0 : taken < -TIE;
}

export function prefers(stance: Stance, who: number, a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  const gap = (at: number): number => a[at] - b[at];
  return gains(stance, gap(KILL + who), gap(KILL + 1 - who), gap(DEALT + who), gap(DEALT + 1 - who));
}

export const RANKS = 3;

/** The same order as scores for the dice step, which ranks by each in turn: RANKS of them for each payoff. */
export function ranksOf(stance: Stance, who: number, payoffs: ArrayLike<number>): number[] {
  const ranks = zeros((payoffs.length / PAYOFF) * RANKS);
  for (let at = 0, to = 0; at < payoffs.length; at += PAYOFF, to += RANKS) {
    const dealt = payoffs[at + DEALT + who];
    const taken = payoffs[at + DEALT + 1 - who];
    if (stance === 'duel') {
      ranks[to] = payoffs[at + KILL + who] - payoffs[at + KILL + 1 - who];
      ranks[to + 1] = dealt - taken;
      ranks[to + 2] = dealt;
    } else {
      ranks[to] = stance === 'defensive' ? -taken : dealt;
      ranks[to + 1] = stance === 'defensive' ? dealt : -taken;
    }
  }
  return ranks;
}
