import { turned } from './engine';
import type { FightScenario } from './schema';

/** The same fight with the other fighter attacking, and its rounds taken as before. */
export function swapFighters(fight: FightScenario): FightScenario {
  const swapped = turned(fight);
  return { ...swapped, play: { ...swapped.play, alternate: fight.play?.alternate } };
}
