import { defineStore } from 'pinia';
import { GAMES } from '@shared/games/any-game';
import { componentsOf } from '../games';
import { rememberedChoice } from '../remembered';

export const RULE_GAMES = GAMES.filter(({ id }) => componentsOf({ game: id }).rules);

export const useRules = defineStore('rules', () => ({
  game: rememberedChoice(
    'rules game',
    RULE_GAMES.map(({ id }) => id),
  ),
}));
