// The shapes of this game's results, for code outside it.
export type { FightOdds } from './engine/fight/fight';
export type { ShootOdds } from './engine/shoot/shoot';
