// The shapes of this game's results, for code outside it.
export type { WarhammerOdds } from './engine/sequence';
export type { OtherReading } from './engine/readings';
