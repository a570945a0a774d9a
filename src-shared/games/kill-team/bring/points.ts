import { sum } from '../../../base/lists';

/** An operative's share of the score. */
export interface Points {
  shooting: number;
  melee: number;
  survival: number;
}

export const totalOf = ({ shooting, melee, survival }: Points): number => shooting + melee + survival;

/** Some points, each times its weight, added up. */
export function weighted(terms: [Points, number][]): Points {
  const part = (key: keyof Points): number => sum(terms.map(([points, weight]) => points[key] * weight));
  return { shooting: part('shooting'), melee: part('melee'), survival: part('survival') };
}

// A list of points has one for each opponent, and all opponents count alike.
export const meanOf = (points: Points[]): Points => weighted(points.map((each) => [each, 1 / points.length]));
export const scoreOf = (points: Points[]): number => totalOf(meanOf(points));
export const added = (terms: [Points[], number][]): Points[] =>
  terms[0][0].map((_, at) => weighted(terms.map(([points, weight]) => [points[at], weight])));
