// What a matchup's caption and its name say of its switches.
import { unique } from '../../../base/lists';
import { capital, firstFew, plural } from '../../../base/words';
import { printRules } from '../../../model/registry';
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

/** Some of them are there only when a switch is on. */
type Words = (string | false | 0 | undefined)[];
const said = (words: Words): string[] => words.filter((each): each is string => Boolean(each));

const sideInWords = (side: Side): string[] =>
  said([
    side.injured && 'injured',
    printRules(killTeamRules, side.rules),
    ...(side.effects ?? []).map(({ name }) => name),
    ...factsInWords(side),
  ]);

const habitsInWords = ({ action, switches: { play = {} } }: KillTeamMatchup): string[] =>
  said([
    action === 'shoot' && play.cover && play.cover !== 'optimal' && `cover ${play.cover}`,
    play.rerolls && play.rerolls !== 'optimal' && `re-rolls: ${play.rerolls}`,
    action === 'fight' &&
      play.initiative &&
      play.initiative !== 'none' &&
      `both roll at once, ${play.initiative} has initiative`,
  ]);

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
    const parts = [...(switches.bare ? [] : picksInWords(teams, own.picks)), ...sideInWords(own)];
    return parts.length ? `${who}: ${parts.join(', ')}.` : '';
  };
  const where = [
    cover ? `in cover${vantageCover ? ' (Vantage saves)' : ''}` : 'in the open',
    obscured && 'obscured',
    distance && `${distance}" away`,
    vantage && `shot from Vantage (Accurate ${vantage})`,
  ];
  const habits = habitsInWords(matchup).join(', ');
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

function situationInWords({ action, switches }: KillTeamMatchup): Words {
  const { cover, vantageCover, obscured, vantage, distance, attacksToKill, play = {} } = switches;
  if (action === 'shoot')
    return [
      cover && (vantageCover ? 'Vantage cover' : 'cover'),
      obscured && 'obscured',
      vantage && `Vantage ${vantage}`,
      distance && `${distance}"`,
      play.objective === 'kill' && 'played for the kill',
    ];
  const stance = (who: string, held = 'duel'): Words[number] => held !== 'duel' && `${who}${held} stance`;
  return [
    stance('', play.attackerStance),
    stance('enemy ', play.defenderStance),
    attacksToKill && switches.per !== 'activation' && 'attacks to kill',
  ];
}

/** What most matchups share comes last, or goes unsaid, so that a list shows first what sets each apart. */
export function remarksOn(matchup: KillTeamMatchup): string[] {
  const { attackers, defenders, switches } = matchup;
  const isFielded = [...attackers, ...defenders].some((team) => inPlay(team, switches) !== team);
  const side = (teams: Team[], own: Side = {}): string[] =>
    said([...(switches.bare ? [] : picksInWords(teams, own.picks, 'names')), ...sideInWords(own)]);
  return said([
    switches.per === 'activation' && 'per activation',
    ...situationInWords(matchup),
    ...side(attackers, switches.attacker),
    ...side(defenders, switches.defender).map((remark) => `enemy ${remark}`),
    ...habitsInWords(matchup),
    switches.noLimited && 'no Limited weapons',
    switches.bare && hasPacks(matchup) && 'bare datacards',
    isFielded && 'legal teams',
  ]);
}
