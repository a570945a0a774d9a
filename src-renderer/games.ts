import { defineAsyncComponent, type Component } from 'vue';
import type { Kind, Scenario } from '@shared/games/scenario';
import FightEndings from './calculator/FightEndings.vue';
import SwapFighters from './calculator/SwapFighters.vue';
import TeamRulesCard from './calculator/TeamRulesCard.vue';
import WarhammerStages from './calculator/WarhammerStages.vue';
import EffectPills from './effects/EffectPills.vue';
import UnitTools from './forms/UnitTools.vue';
import AbilitiesCard from './modifiers/AbilitiesCard.vue';
import ModifierToggles from './modifiers/ModifierToggles.vue';
import CoverCard from './studies/CoverCard.vue';

/**
 * The components that are one game's own. A screen looks them up here, and asks the game for everything else.
 * Each comment ends with the props that the component is given.
 */
export interface GameComponents {
  /** Buttons beside the Calculator's tabs, by kind of attack: `v-model` (the scenario). */
  calculatorTools?: Partial<Record<Kind, Component>>;
  /** Cards under the Calculator's figures, by kind of attack: `scenario`, `odds`. */
  oddsCards?: Partial<Record<Kind, Component>>;
  /** The card that says which rules a figure was worked out with: `scenario`, `result`. */
  rulesCard?: Component;
  /** The Calculator's Dice coach tab: `scenario`, `@example`. */
  coach?: Component;
  /** The foot of a form section that holds a profile: `v-model` (the scenario), `path`, `title`. */
  sectionTools?: Component;
  /** A dialog that picks a profile from the game's unit library: `holder`, `text` (to search for), `@pick`, `@close`. */
  libraryPicker?: Component;
  /** The effects of a section's profile: `v-model` (the effects), `owner`, `role`, `roles`, `scenario`, `listed`. It exposes `entries`. */
  effectPills?: Component;
  /** A section's modifiers: `v-model` (the inputs), `path`, `side`, `fields`, `owner`, `varied`. */
  modifierToggles?: Component;
  /** The card that says which rules a matchup was worked out with: `matchup`. */
  matchupRulesCard?: Component;
  /** Studies that have a screen of their own, by title. The list of studies goes in their slot. */
  studyScreens?: Record<string, Component>;
  /** The Matchups screen's tabs after the heatmap, by title. No props. */
  matchupTabs?: Record<string, Component>;
  /** A card beside a study's selected cell, by the study's id: `scenario`. */
  studyCards?: Record<string, Component>;
  /** `v-model` (the roster), `query`, and a line of status in its slot. */
  rosterEditor?: Component;
  /** The Rules screen: what the model assumes, the tables of rules, and a sentence on their source. No props. */
  rules?: { model: Component; tables: Component; note?: string };
}

// What only a later screen or tab shows is loaded then, so that the app opens sooner.
const COMPONENTS: Record<string, GameComponents> = {
  'kill-team': {
    calculatorTools: { fight: SwapFighters },
    oddsCards: { fight: FightEndings },
    rulesCard: TeamRulesCard,
    coach: defineAsyncComponent(() => import('./coach/DiceCoach.vue')),
    effectPills: EffectPills,
    studyScreens: {
      'What each effect adds': defineAsyncComponent(() => import('./effects/RankingView.vue')),
      'When not to take cover: real teams': defineAsyncComponent(() => import('./game-sheet/CoverStudyView.vue')),
    },
    matchupTabs: {
      'What to bring': defineAsyncComponent(() => import('./bring/BringView.vue')),
      'Game sheet': defineAsyncComponent(() => import('./game-sheet/SheetView.vue')),
    },
    studyCards: { cover: CoverCard },
    rosterEditor: defineAsyncComponent(() => import('./rosters/KillTeamEditor.vue')),
    rules: {
      model: defineAsyncComponent(() => import('./rules/KillTeamModel.vue')),
      tables: defineAsyncComponent(() => import('./rules/KillTeamRules.vue')),
    },
  },
  'warhammer-40k': {
    oddsCards: { '40k': WarhammerStages },
    rulesCard: AbilitiesCard,
    sectionTools: UnitTools,
    matchupTabs: {
      'Pick targets': defineAsyncComponent(() => import('./targets/TargetsView.vue')),
      'Rank units': defineAsyncComponent(() => import('./targets/UnitRankingView.vue')),
    },
    libraryPicker: defineAsyncComponent(() => import('./library/LibraryPicker.vue')),
    modifierToggles: ModifierToggles,
    matchupRulesCard: defineAsyncComponent(() => import('./modifiers/ArmyAbilities.vue')),
    rosterEditor: defineAsyncComponent(() => import('./rosters/ArmyEditor.vue')),
    rules: {
      model: defineAsyncComponent(() => import('./rules/WarhammerModel.vue')),
      tables: defineAsyncComponent(() => import('./rules/WarhammerRules.vue')),
      note: 'These are 11th edition, from community copies of the rules, and errata are unchecked.',
    },
  },
};

/** The components of a scenario's or a roster's game. */
export const componentsOf = ({ game }: Pick<Scenario, 'game'>): GameComponents => COMPONENTS[game] ?? {};
