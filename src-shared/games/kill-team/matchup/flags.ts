// The switches that the flags of `critmap matrix` stand for.
import { InputError } from '../../../base/errors';
import { unique } from '../../../base/lists';
import { nameAmong, nameKey } from '../../../base/names';
import { listed } from '../../../base/words';
import type { MatchupFlags, SideFlags } from '../../../model/game';
import type { Team } from '../roster/team';
import { inPlay } from './legal-teams';
import { inputsAsked } from './lineup';
import { lacksWeapons, optionsOfTeam } from './picks';
import type { KillTeamMatchup, KillTeamSwitches, Side } from './switches';

function picksNamed(typed: string[], teams: Team[], flag: string): Side['picks'] {
  const options = teams.flatMap(optionsOfTeam);
  const whose = teams.length > 3 ? `these ${teams.length} teams` : listed(teams.map(({ name }) => name));
  const what = `a choice, ploy, equipment or limited ability of ${whose} that changes the dice`;
  const idle = teams.flatMap(({ pack }) => pack?.entries ?? []).map(({ name }) => name);
  const ids = typed.flatMap((each) => {
    const isNamed = (name: string): boolean => nameKey(name) === nameKey(each);
    const names = unique(options.map(({ name }) => name));
    if (idle.some(isNamed) && !names.some(isNamed))
      throw new InputError(
        `${flag} "${each}" cannot be picked: it is on already, changes no dice, or is for an operative that is not in the roster`,
      );
    const name = nameAmong(each, names, flag, what);
    const named = options.filter((option) => nameKey(option.name) === nameKey(name));
    if (named.every((rule) => !rule.clauses && teams.every((team) => lacksWeapons(rule, team))))
      throw new InputError(
        `${flag} "${each}" gives ${listed(named[0].gives!)}, which the roster's equipment lacks. Give a folder that holds the catalogue and its .gst`,
      );
    return named.map(({ id }) => id);
  });
  return Object.fromEntries(ids.map((id) => [id, true]));
}

/** "NAME" or "NAME=VALUE", for the tokens or the switches that some rule in play asks about. */
function valuesNamed(typed: string[], asked: string[], kind: 'token' | 'switch', prefix: string): object {
  const [flag, start] = [prefix + kind, kind === 'token' ? 'tokens.' : 'switches.'];
  const names = asked.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  const entries = typed.map((each) => {
    const [name, value = kind === 'token' ? '1' : 'on'] = each.split(/=(.*)/);
    if (!(kind === 'token' ? /^\d+$/ : /^(on|off)$/).test(value))
      throw new InputError(`${flag} is "${each}"; allowed: NAME or ${kind === 'token' ? 'NAME=2' : 'NAME=off'}`);
    const known = nameAmong(name, names, flag, `a ${kind} that a rule in play asks about for that side`);
    return [known, kind === 'token' ? Number(value) : value === 'on'];
  });
  return Object.fromEntries(entries);
}

const SIDES = ['attacker', 'defender'] as const;
const PREFIXES = ['--', '--enemy-'];

function pickedSide({ use, injured, movement, status, order }: SideFlags, teams: Team[], prefix: string): Side {
  const facts = Object.entries({ movement, status, order }).filter(([, value]) => value);
  return {
    ...(use && { picks: picksNamed(use, teams, `${prefix}use`) }),
    ...(injured && { injured }),
    ...(facts.length > 0 && { facts: Object.fromEntries(facts) }),
  };
}

export function switchesFor(flags: MatchupFlags, sides: Omit<KillTeamMatchup, 'switches'>): KillTeamSwitches {
  const { objective, legalTeams, reading, attacker = {}, defender = {}, ...plain } = flags;
  if (reading) throw new InputError('--reading is for Warhammer 40,000, and these are kill teams');
  const switches = {
    ...plain,
    ...(legalTeams && { legal: true }),
    ...(objective && { play: { objective } }),
  } as KillTeamSwitches;
  const given = [attacker, defender];
  SIDES.forEach((path, side) => {
    if (flags.bare && given[side].use)
      throw new InputError(`${PREFIXES[side]}use picks a team rule, and --bare leaves them all out`);
    const teams = (side ? sides.defenders : sides.attackers).map((team) => inPlay(team, switches));
    const own = pickedSide(given[side], teams, PREFIXES[side]);
    if (Object.keys(own).length) switches[path] = own;
  });
  // What the rules ask about depends on the picks of both sides.
  SIDES.forEach((path, side) => {
    const { token, switch: places } = given[side];
    if (!token && !places) return;
    const asked = inputsAsked({ ...sides, switches })[side].map(({ key }) => key);
    switches[path] = {
      ...switches[path],
      ...(token && { tokens: valuesNamed(token, asked, 'token', PREFIXES[side]) }),
      ...(places && { switches: valuesNamed(places, asked, 'switch', PREFIXES[side]) }),
    } as Side;
  });
  return switches;
}
