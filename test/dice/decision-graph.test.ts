import { expect, test } from 'vitest';
import { bestPlay, GraphBuilder } from '@shared/dice/decision-graph';

/** Take the first end, or toss a coin between the other two. */
function gamble() {
  const builder = new GraphBuilder();
  const [sure, ...sides] = [0, 1, 2].map((code) => builder.end(code));
  return builder.build(builder.choice([sure, builder.chance(sides, [0.5, 0.5])]));
}

test.each([
  ['the better option is taken', [1, 0, 3], 1, [0, 0.5, 0.5]],
  ['a tie within rounding goes to the earlier option', [1, 0, 2 + 1e-13], 1, [1, 0, 0]],
  ['a later score breaks a tie', [1, 0, 0, 1, 2, 1], 2, [0, 0.5, 0.5]],
  ['a later score never outweighs the first', [2, 0, 0, 9, 2, 9], 2, [1, 0, 0]],
])('%s', (_, scores, width, chances) => expect(bestPlay(gamble(), scores, width)).toEqual(chances));
