import { killTeam } from './kill-team';
import { warhammer40k } from './warhammer-40k';

/** Every game, in the order that screens offer them. To add one, write its folder and name it here. */
export const GAME_LIST = [killTeam, warhammer40k] as const;
