// The switches under which a rule that waits on a fact can show what it is worth.
import { product } from '../../../base/lists';
import { setAt } from '../../../base/paths';
import { same } from '../../../model/merge';
import { testOf, type Condition } from '../effects/conditions';
import { OPPOSITE, sideIn, type Clause, type Role } from '../effects/edits';
import { FACTS, type Test } from '../effects/facts';
import type { TeamRule } from '../teams/schema';
import type { KillTeamSwitches } from './switches';

interface Assumption {
  path: string[];
  value: unknown;
  words: string;
}

/** The switch that makes a test hold, or fail if it is `negated`. None, where the datacards answer it. */
function assumptionFor(test: Test, negated: boolean, role: Role, rules: TeamRule[]): Assumption[] {
  const { fact, of, name, is, atLeast, atMost } = test;
  const subject = of === 'enemy' ? OPPOSITE[role] : role;
  const side = sideIn(subject);
  const { options, words } = FACTS[fact];
  if (options) {
    const value = Object.keys(options).find((option) => is!.includes(option) !== negated);
    return value ? [{ path: [side, 'facts', fact], value, words: words({ ...test, is: [value] }) }] : [];
  }
  if (fact === 'distance') {
    const value = negated ? (atMost === undefined ? atLeast! - 1 : atMost + 1) : (atLeast ?? atMost);
    const isShoot = role === 'shooting' || role === 'shot';
    return isShoot ? [{ path: ['distance'], value, words: `the enemy is ${value}" away` }] : [];
  }
  if (negated) return [];
  switch (fact) {
    case 'switch':
      return [{ path: [side, 'switches', name!], value: true, words: words(test) }];
    case 'token': {
      const value = atLeast ?? (atMost === undefined ? 1 : 0);
      const held = value > 1 ? { atLeast: value, atMost: value } : {};
      return value ? [{ path: [side, 'tokens', name!], value, words: words({ fact, of, name, ...held }) }] : [];
    }
    case 'cover':
    case 'cover-save':
      return subject === 'shot' ? [{ path: ['cover'], value: true, words: FACTS.cover.words(test) }] : [];
    case 'wounded':
    case 'injured':
      return [{ path: [side, 'injured'], value: true, words: FACTS.injured.words(test) }];
    case 'using': {
      const rule = of === 'enemy' ? undefined : rules.find(({ id }) => id === name);
      return rule ? [{ path: [side, 'picks', rule.id], value: true, words: `you are using ${rule.name}` }] : [];
    }
    default:
      return [];
  }
}

/** Each way for a condition to hold. */
function waysFor(condition: Condition, negated: boolean, role: Role, rules: TeamRule[]): Assumption[][] {
  if ('not' in condition) return waysFor(condition.not, !negated, role, rules);
  if (!('all' in condition || 'any' in condition)) return [assumptionFor(testOf(condition), negated, role, rules)];
  const parts = ('all' in condition ? condition.all : condition.any).map((part) => waysFor(part, negated, role, rules));
  return 'all' in condition === negated ? parts.flat() : product(parts).map((ways) => ways.flat());
}

/** Some edits have no condition, but do nothing without a fact: Saturate needs a target in cover. */
function neededBy(edit: Clause['edit'], role: Role): Assumption[] {
  if (edit.kind === 'stat' && edit.ignoreWorse && edit.stat === 'hit')
    return assumptionFor({ fact: 'injured' }, false, role, []);
  if (edit.kind !== 'rule') return [];
  const [isGained, isIgnored] = [edit.op === 'have' || edit.op === 'grant', edit.op === 'ignore'];
  if (isGained && edit.rule === 'ignoreInjury') return assumptionFor({ fact: 'injured' }, false, role, []);
  if (role !== 'shooting') return [];
  if (isIgnored && edit.rule === 'obscured')
    return [{ path: ['obscured'], value: true, words: 'the enemy is obscured' }];
  const beatsCover = (isGained && edit.rule === 'saturate') || (isIgnored && edit.rule === 'cover');
  return beatsCover ? assumptionFor({ fact: 'cover', of: 'enemy' }, false, role, []) : [];
}

export interface Assumed {
  switches: KillTeamSwitches;
  words: string[];
}

/** Where two ask for different values of one switch, the first stands. */
function assumed(assumptions: Assumption[]): Assumed {
  const kept = assumptions.filter(({ path }, i) => assumptions.findIndex((other) => same(other.path, path)) === i);
  return {
    switches: kept.reduce((switches, { path, value }) => setAt(switches, path, value), {}),
    words: kept.map(({ words }) => words),
  };
}

/**
 * The situations worth trying for some clauses in a role, the plainest first: one for each way to meet a clause, and one for all.
 * `rules` are the team rules that may be assumed to be on. They may exclude each other, so they are not put together.
 */
export function situationsFor(clauses: (Clause & { when: Role[] })[], role: Role, rules: TeamRule[]): Assumed[] {
  const each = clauses
    .filter(({ when }) => when.includes(role))
    .flatMap(({ condition, per, edit }) => {
      const tokens = per ? assumptionFor({ fact: 'token', name: per.token, of: per.of }, false, role, rules) : [];
      const ways = condition ? waysFor(condition, false, role, rules) : [[]];
      return ways.map((way) => [...neededBy(edit, role), ...way, ...tokens]);
    });
  const together = each.filter((needed) => !needed.some(({ path }) => path.includes('picks'))).flat();
  const situations = [...each, together].map(assumed).sort((a, b) => a.words.length - b.words.length);
  return [...new Map(situations.map((situation) => [JSON.stringify(situation), situation])).values()];
}
