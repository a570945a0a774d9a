// The shapes of this game's results, for code outside it.
export type { FightOdds } from './engine';
export type { ShootOdds } from './engine';
