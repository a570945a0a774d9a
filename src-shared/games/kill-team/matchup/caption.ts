// What a matchup's caption and its name say of its switches.
import { unique } from '../../../base/lists';
import { capital, firstFew, plural } from '../../../base/words';
import { printRules } from '../../../model/registry';
import { anyOn } from '../../../model/switch-fields';
import { CIRCUMSTANCES } from '../effects/facts';
import type { Team } from '../roster/team';
import { killTeamRules } from '../rules';
import { describeTeams, inPlay } from './legal-teams';
import { picksInWords } from './picks';
import type { KillTeamMatchup, Side } from './switches';

const MOST_NAMED = 4;
const CIRCUMSTANCE_WORDS: Record<string, string> = Object.assign({}, ...Object.values(CIRCUMSTANCES));

function factsInWords({ facts = {}, tokens = {}, switches = {} }: Side): string[] {
  return [
    ...Object.values(facts).flatMap((value) => (value ? CIRCUMSTANCE_WORDS[value] : [])),
    ...Object.entries(tokens).flatMap(([name, held]) => (held ? plural(held, `${capital(name)} token`) : [])),
    // A place that a ploy takes as met may be unticked.
    ...Object.entries(switches).flatMap(([name, on]) => (on ? name : on === false ? `not ${name}` : [])),
  ];
}

export const hasPacks = ({ attackers, defenders }: KillTeamMatchup): boolean =>
  [...attackers, ...defenders].some(({ pack }) => pack);

function teamRulesLine(matchup: KillTeamMatchup): string {
  if (matchup.switches.bare || !hasPacks(matchup)) return 'Bare datacards, without team rules.';
  const without = unique([...matchup.attackers, ...matchup.defenders].flatMap(({ pack, name }) => (pack ? [] : name)));
  return without.length ? `Team rules are on, but not for ${firstFew(without, MOST_NAMED)}.` : 'Team rules are on.';
}

function activationLine({ action, switches: { attacker, play } }: KillTeamMatchup): string {
  const still = action === 'shoot' ? 'Attackers stay still.' : 'Attackers start within control range.';
  const first =
    action === 'shoot' && play?.objective === 'kill'
      ? 'The first of two Shoots is played for damage'
      : 'Each attack is played for its own result';
  return `${attacker?.facts?.movement ? '' : still} ${first}, and ${action === 'shoot' ? 'Poison and Hot do' : 'Poison does'} not carry over.`.trim();
}

export function captionOf(matchup: KillTeamMatchup): string {
  const { action, attackers, defenders, switches } = matchup;
  const { cover, obscured, vantage, vantageCover, noLimited, distance, attacker, defender, play = {} } = switches;
  const side = (who: string, teams: Team[], own: Side = {}): string => {
    const parts = [
      ...(switches.bare ? [] : picksInWords(teams, own.picks)),
      own.injured && 'injured',
      printRules(killTeamRules, own.rules),
      ...(own.effects ?? []).map(({ name }) => name),
      ...factsInWords(own),
    ].filter(Boolean);
    return parts.length ? `${who}: ${parts.join(', ')}.` : '';
  };
  const where = [
    cover ? `in cover${vantageCover ? ' (Vantage saves)' : ''}` : 'in the open',
    obscured && 'obscured',
    distance && `${distance}" away`,
    vantage && `shot from Vantage (Accurate ${vantage})`,
  ];
  const habits = [
    play.cover && play.cover !== 'optimal' && `cover ${play.cover}`,
    play.rerolls && play.rerolls !== 'optimal' && `re-rolls: ${play.rerolls}`,
    action === 'fight' &&
      play.initiative &&
      play.initiative !== 'none' &&
      `both roll at once, ${play.initiative} has initiative`,
  ]
    .filter(Boolean)
    .join(', ');
  const isWhole = switches.per === 'activation';
  const what = (name: string): string =>
    isWhole ? `Per activation: the best ${name}s that APL and rules allow` : `One ${name}`;
  const how =
    action === 'shoot'
      ? `${what('Shoot')} at a target ${where.filter(Boolean).join(', ')}, with the weapon and play that give the ${play.objective === 'kill' ? 'best kill chance' : 'most damage'}`
      : `${what('Fight')}. The attacker (${play.attackerStance ?? 'duel'} stance) picks its weapon and the defender (${play.defenderStance ?? 'duel'} stance) answers`;
  return [
    `${how}${habits ? ` (${habits})` : ''}.`,
    isWhole && activationLine(matchup),
    noLimited && 'No Limited weapons.',
    describeTeams(matchup),
    teamRulesLine(matchup),
    side('Attackers', attackers, attacker),
    side('Defenders', defenders, defender),
  ]
    .filter(Boolean)
    .join(' ');
}

export function remarksOn(matchup: KillTeamMatchup): string[] {
  const { action, attackers, defenders, switches } = matchup;
  const isFielded = [...attackers, ...defenders].some((team) => inPlay(team, switches) !== team);
  const { bare, cover, obscured, vantage, distance, attacker, defender } = switches;
  const picks = [
    ...picksInWords(attackers, attacker?.picks, 'names'),
    ...picksInWords(defenders, defender?.picks, 'names').map((pick) => `enemy ${pick}`),
  ];
  const teamRules = !hasPacks(matchup) ? [] : bare ? ['bare datacards'] : ['team rules', firstFew(picks, MOST_NAMED)];
  const shot =
    action === 'shoot'
      ? [cover && 'cover', obscured && 'obscured', vantage && 'Vantage', distance && `${distance}"`]
      : [];
  const injured = [attacker?.injured && 'injured attackers', defender?.injured && 'injured defenders'];
  const facts = [attacker, defender].flatMap((side, enemy) =>
    factsInWords({ facts: side?.facts, tokens: side?.tokens }).map((fact) => (enemy ? `enemy ${fact}` : fact)),
  );
  const hasRules = [attacker, defender].some((side) => anyOn(side?.rules, side?.effects, side?.switches));
  return [
    isFielded && 'legal teams',
    switches.per === 'activation' && 'per activation',
    ...teamRules,
    ...shot,
    ...injured,
    ...facts,
    hasRules && 'extra rules',
  ].filter((remark): remark is string => typeof remark === 'string' && remark !== '');
}
