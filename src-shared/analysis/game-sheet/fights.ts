import { NOISE, SIGNED } from '../../tables/numbers';
import { figure } from '../../tables/table';
import { shortNames, someOf } from '../matchup/names';
import { alike, attacksBy, figuresOf, meanOver, placesIn, type Pairing, type Section } from './pairing';

/** How far ahead, in kill less death chance, makes a fight one to take; and how far behind, one to avoid. */
export const CLEAR_EDGE = 0.2;

/** Whom each of my operatives should start a Fight with. Those with the same advice share a row. */
export function fightsSection({ team, opponent }: Pairing): Section {
  const matrix = attacksBy('fight', team, opponent);
  const { attackers, defenders } = matrix.model;
  const [mine, theirs] = [attackers, defenders].map(shortNames);
  const fighters = placesIn(attackers)
    .filter((fighter) => attackers[fighter].choices.length)
    .map((fighter) => {
      const edges = figuresOf(matrix, 'edge', fighter);
      const [take, avoid] = [1, -1].map((sign) => placesIn(edges).filter((d) => sign * edges[d] > CLEAR_EDGE - NOISE));
      return { fighter, edges, take, avoid };
    })
    .sort((a, b) => meanOver(defenders, b.edges) - meanOver(defenders, a.edges));
  const rows = alike(fighters, ({ take, avoid }) => [take, avoid]).map((group) => {
    const edges = group.flatMap((each) => each.edges);
    return [
      someOf(
        mine,
        group.map(({ fighter }) => fighter),
      ),
      someOf(theirs, group[0].take),
      someOf(theirs, group[0].avoid),
      ...[Math.max(...edges), Math.min(...edges)].map((edge) => figure(edge, { chance: true, signed: SIGNED })),
    ];
  });
  return {
    title: 'Which fights to take',
    sentences: rows.length
      ? [
          `When I start the Fight, by kill less death chance: take it at +${CLEAR_EDGE * 100}% or more, and avoid it at -${CLEAR_EDGE * 100}% or less. The others are close, or seldom kill.`,
        ]
      : [`${team.name} have no melee weapons.`],
    list: { columns: ['My operative', 'Take', 'Avoid', 'Best', 'Worst'], heads: 1, rows },
    method: 'In a Fight both pick their best weapon and play to win the duel.',
  };
}
