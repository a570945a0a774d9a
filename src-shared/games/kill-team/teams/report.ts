import { sum } from '../../../base/lists';
import { plural } from '../../../base/words';
import type { Report } from '../../../tables/report';
import { tableOf } from '../../../tables/table';
import type { Team } from '../roster/team';
import { countRules, rulesOfTeam, type ListedRule } from './coverage';
import { packFor, UNIVERSAL_PACK } from './packs';

const COLUMNS = ['team', 'name', 'kind', 'status', 'reason', 'wordingChanged'];

/** Each team's distinct rules, however many rosters it has. The universal ones are listed once, as a team. */
function rulesByTeam(teams: Team[]): Map<string, ListedRule[]> {
  const found = new Map<string, Map<string, ListedRule>>();
  for (const team of teams) {
    const own = packFor(team)?.name ?? team.name;
    for (const { universal, ...rule } of rulesOfTeam(team)) {
      const name = universal ? UNIVERSAL_PACK.name : own;
      const rules = found.get(name) ?? new Map<string, ListedRule>();
      if (!rules.get(rule.entry.id)?.wordingChanged) rules.set(rule.entry.id, rule);
      found.set(name, rules);
    }
  }
  const sorted = [...found].sort(([a], [b]) => a.localeCompare(b));
  return new Map(sorted.map(([name, rules]) => [name, [...rules.values()]]));
}

function remarkOn({ entry, unknown, wordingChanged }: ListedRule): string {
  const status = unknown ? 'Unknown' : entry.status === 'not-modelled' && `Not modelled: ${entry.reason}`;
  return [status, wordingChanged && 'Wording has changed'].filter(Boolean).join('. ');
}

/** What `critmap rules` prints. CSV and JSON have every entry; the tables count them and name those to check. */
export function rulesReport(teams: Team[]): Report {
  const byTeam = [...rulesByTeam(teams)];
  const all = byTeam.flatMap(([team, rules]) => rules.map((rule) => ({ team, rule })));
  const tally = (rules: ListedRule[]): number[] => Object.values(countRules(rules)).map(({ length }) => length);
  const [modelled, noDice, notModelled, unknown, changed] = tally(all.map(({ rule }) => rule));
  const dice = sum([modelled, notModelled, unknown]);
  const share = dice ? ` (${(Math.floor((1000 * modelled) / dice) / 10).toFixed(1)}%)` : '';
  const toCheck = all
    .filter(({ rule }) => remarkOn(rule))
    .map(({ team, rule }) => [team, rule.entry.name, rule.entry.kind, remarkOn(rule)]);
  const counts = byTeam.map(([team, rules]) => [team, ...tally(rules).map(String)]);
  return {
    title: 'Team rules',
    lead: [
      `Modelled: ${modelled} of ${plural(dice, 'rule')} that may change the dice${share}.`,
      `Not modelled: ${notModelled}. Unknown to the packs: ${unknown}. No effect on the dice: ${noDice}. Wording has changed: ${changed}.`,
    ],
    tables: [
      tableOf('Coverage', ['Team', 'Modelled', 'No dice', 'Not modelled', 'Unknown', 'Wording changed'], counts),
      ...(toCheck.length ? [tableOf('Rules to check', ['Team', 'Rule', 'Kind', 'Why'], toCheck, 4)] : []),
    ],
    caption: `Read ${plural(teams.length, 'roster')}. The packs are model-labelled: check a rule against your own card.`,
    data: {
      columns: COLUMNS,
      size: all.length,
      row(index) {
        const { team, rule } = all[index];
        const { name, kind, status, reason = null } = rule.entry;
        return [team, name, kind, status, reason, rule.wordingChanged];
      },
    },
  };
}
