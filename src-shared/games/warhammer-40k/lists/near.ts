import { sum, unique } from '../../../base/lists';
import { nameKey } from '../library/names';

const MOST_OFFERED = 5;
const LEAST_LIKENESS = 0.4;

function pairsOf(name: string): Set<string> {
  const key = ` ${nameKey(name)} `;
  return new Set([...key.slice(1)].map((letter, i) => key[i] + letter));
}

/** The share of their pairs of letters that two names have in common, from 0 to 1. */
export function likeness(a: string, b: string): number {
  const [first, second] = [pairsOf(a), pairsOf(b)];
  return (2 * sum([...first].map((pair) => Number(second.has(pair))))) / (first.size + second.size);
}

/** The few of `names` that are most like `name`, likeliest first. */
export function nearest(name: string, names: string[], least = LEAST_LIKENESS): string[] {
  return unique(names)
    .map((each) => ({ each, score: likeness(name, each) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_OFFERED)
    .map(({ each }) => each);
}
