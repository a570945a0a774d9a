import { z } from 'zod';
import { notesOn, unmodelledIn } from './notes';
import { shootSchema, fightSchema, woundsLeftOf } from './schema';
import { checkPicks } from './teams/as-played';
import { teamCopy, withPack } from './teams/packs';
import { describeTeamRules, teamRuleRemarks } from './teams/describe';
import { killTeamSides } from './sides';
import { solve } from './solve';
import { ACTIONS } from './kinds';
import { killTeamSections } from './fields';
import { summarise } from './describe';
import { habitsIn } from './habits';
import { shootInTurn } from './engine';
import { teamSchema } from './roster/team';
import { BUILT_IN_TEAMS } from './roster/built-in';
import { KILL_TEAM } from '../../import/game-system';
import { readKillTeamRoster } from './import/roster';
import { nameUnmodelled } from './import/rows';
import { TEAM_SHEETS } from './import/sheet';
import { readCatalogues } from './import/catalogue';
import { teamProfiles } from './roster/profiles';
import { teamContents, teamSize, teamListing, teamJson } from './roster/listing';
import { teamSheet } from './roster/write';
import { mergeTeam, nextEdition, statsAndCards, withEquipmentHeld } from './roster/editions';
import { isKtdash, readKtdash } from './import/ktdash';
import { countRules, rulesOfTeam } from './teams/coverage';
import { matchupSwitchesSchema } from './matchup/switches';
import { remarksOn } from './matchup/caption';
import { switchesFor } from './matchup/flags';
import { switchesKept, switchSections } from './matchup/switch-fields';
import { hasLegalTeams } from './matchup/legal-teams';
import { killTeamSteps } from './matchup/model';
import type { Game } from '../../model/game';
import type { KillTeamTypes } from './types';
import { killTeamRules } from './rules';

export const killTeam: Game<KillTeamTypes> = {
  id: 'kill-team',
  name: 'Kill Team',
  schema: z.discriminatedUnion('action', [shootSchema, fightSchema]),
  checkTogether({ attacker, defender }) {
    woundsLeftOf(attacker, 'attacker');
    woundsLeftOf(defender, 'defender');
    checkPicks(attacker);
    checkPicks(defender);
  },
  solve,
  unmodelledIn,
  notesOn,
  kinds: ACTIONS,
  kindOf: ({ action }) => action,
  rules: killTeamRules,
  sectionsOf: killTeamSections,
  paths: {
    attacker: 'attacker',
    defender: 'defender',
    defenderChoices: ['play.cover', 'play.defenderRerolls', 'play.defenderStance'],
  },
  summarise,
  describeRules: describeTeamRules,
  remarksOn: teamRuleRemarks,
  defaultPlay: 'best play',
  habitsIn,
  combine: (a, b) => (a.action === 'shoot' && b.action === 'shoot' ? shootInTurn([a, b]) : undefined),
  sides: killTeamSides,
  rosters: {
    schema: teamSchema,
    plural: 'teams',
    nouns: { roster: 'team', member: 'operative' },
    blank: { name: 'New roster', game: 'kill-team', operatives: [] },
    builtIn: BUILT_IN_TEAMS,
    readers: {
      systems: { [KILL_TEAM]: readKillTeamRoster },
      review: nameUnmodelled,
      sheets: TEAM_SHEETS,
      catalogues: { systems: [KILL_TEAM], read: readCatalogues },
      json: { accepts: isKtdash, read: readKtdash },
    },
    membersOf: ({ operatives }) => operatives,
    sizeOf: teamSize,
    contentsOf: teamContents,
    profilesOf: teamProfiles,
    listing: teamListing,
    json: teamJson,
    sheet: teamSheet,
    catalogueOf: ({ catalogue }) => catalogue,
    forPlay: withPack,
    asCopy: teamCopy,
    nextEdition,
    merge: mergeTeam,
    statsAndCards,
    withEquipmentHeld,
    ruleCountsOf: (team) => countRules(rulesOfTeam(team)),
  },
  matchups: {
    switchesShape: matchupSwitchesSchema.shape,
    sectionsOf: switchSections,
    modelInSteps: ({ action, attackers, defenders, switches }) => killTeamSteps(action, attackers, defenders, switches),
    remarksOn,
    switchesFor,
    switchesKept,
    hasLegalTeams,
    swapSides: (switches) => ({ ...switches, attacker: switches.defender, defender: switches.attacker }),
    withEveryWeapon: (team) => JSON.parse(JSON.stringify(team, (key, value) => (key === 'stowed' ? undefined : value))),
  },
};
