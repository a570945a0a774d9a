import { oneStep } from '../../base/steps';
import { type WarhammerScenario, warhammerSchema } from './schema';
import { type WarhammerOdds, attack, attackInTurn } from './engine/sequence';
import { InputError } from '../../base/errors';
import { checkSize } from './engine/attacks';
import { unmodelledIn, notesOn } from './notes';
import { warhammerSides } from './sides';
import { ATTACK } from './kinds';
import { warhammerSections } from './fields';
import { BLANK_ARMY, armySchema } from './roster/army';
import { describeModifiers, remarksOnModifiers, summarise } from './describe';
import { BUILT_IN_ARMIES } from './roster/built-in';
import { WARHAMMER_10, WARHAMMER_11 } from '../../import/game-system';
import { readArmyRoster, noteArmy } from './import/roster';
import { readFactions } from './catalogue/factions';
import { ARMY_SHEETS } from './import/sheet';
import { armyProfiles } from './roster/profiles';
import { armyContents, armySize, armyListing, armySheet } from './roster/listing';
import { remarksOn, switchSections } from './matchup-fields';
import { switchesFor } from './matchup-flags';
import { matchupSwitchesSchema } from './matchup-switches';
import { warhammerModel } from './matchup-model';
import type { Game } from '../../model/game';
import type { WarhammerTypes } from './types';
import { broughtAt, broughtSchema, withBrought } from './modifiers/brought';
import { warhammerRules } from './rules';

/** B's weapons and their modifiers follow A's, at A's target with its own. They must share a situation. */
function combine(a: WarhammerScenario, b: WarhammerScenario): WarhammerOdds | undefined {
  if (JSON.stringify([a.situation, a.play]) !== JSON.stringify([b.situation, b.play])) return undefined;
  const modifiers = [
    ...(b.modifiers ?? []).filter(({ side }) => side === 'attack'),
    ...(a.modifiers ?? []).filter(({ side }) => side === 'defence'),
  ];
  const picks = { attack: b.picks?.attack, defence: a.picks?.defence };
  try {
    return attackInTurn([a, { ...a, weapons: b.weapons, modifiers, picks }]);
  } catch (error) {
    // Together they may pass a limit that neither does alone, which is no reason to hide the rest.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const warhammer40k: Game<WarhammerTypes> = {
  id: 'warhammer-40k',
  name: 'Warhammer 40,000',
  schema: warhammerSchema,
  checkTogether: (scenario) => checkSize(scenario),
  solve: attack,
  unmodelledIn,
  notesOn,
  kinds: { '40k': ATTACK },
  kindOf: () => '40k',
  rules: warhammerRules,
  sectionsOf: warhammerSections,
  paths: {
    attacker: 'weapons',
    defender: 'target',
    defenderChoices: ['situation.cover', 'situation.saveModifier', 'picks.defence'],
  },
  brought: { schema: broughtSchema, at: broughtAt, into: withBrought },
  summarise,
  describeRules: describeModifiers,
  remarksOn: remarksOnModifiers,
  combine,
  sides: warhammerSides,
  rosters: {
    schema: armySchema,
    plural: 'armies',
    nouns: { roster: 'army', member: 'unit' },
    blank: BLANK_ARMY,
    builtIn: BUILT_IN_ARMIES,
    readers: {
      systems: {
        [WARHAMMER_10]: (...roster) => readArmyRoster(10, ...roster),
        [WARHAMMER_11]: (...roster) => readArmyRoster(11, ...roster),
      },
      review: noteArmy,
      sheets: ARMY_SHEETS,
      catalogues: { systems: [WARHAMMER_10, WARHAMMER_11], read: readFactions },
    },
    membersOf: ({ units }) => units,
    sizeOf: armySize,
    contentsOf: armyContents,
    profilesOf: armyProfiles,
    listing: armyListing,
    json: (army) => army,
    sheet: armySheet,
  },
  matchups: {
    switchesShape: matchupSwitchesSchema.shape,
    sectionsOf: switchSections,
    modelInSteps: ({ action, attackers, defenders, switches }) =>
      oneStep(() => warhammerModel(action, attackers, defenders, switches)),
    remarksOn,
    switchesFor,
  },
};
