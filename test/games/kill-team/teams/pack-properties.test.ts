import fc from 'fast-check';
import { test } from 'vitest';
import { testsOf } from '@shared/games/kill-team/effects/clauses';
import { teamRulesOf } from '@shared/games/kill-team/teams/match';
import { SHIPPED_PACKS, withPack } from '@shared/games/kill-team/teams/packs';
import { int, oneOf, record, someOf } from '../arbitraries';
import { anyFacts } from '../condition-arbitraries';
import { holds } from '../effect-arbitraries';
import { expectSlowMatch } from '../slow-match';

const OPERATIVES = SHIPPED_PACKS.flatMap(({ id, name, operatives }) => {
  const team = withPack({ name, packId: id, operatives: operatives.map((each) => ({ name: each.name, weapons: [] })) });
  return team.operatives.map((operative) => teamRulesOf(team, operative));
});

const on = oneOf(true);
const WEAPON = {
  lethal: int(4, 5),
  piercing: int(1, 2),
  devastating: int(1, 2),
  balanced: int(1, 1),
  rending: on,
  severe: on,
  psychic: on,
};
const TARGET = { cover: int(1, 1), vantageCover: on, obscured: on };
const each = (names, value) => record(Object.fromEntries(names.map((name) => [name, value])));

/** What an operative's rules ask about its enemy or itself. */
const testsBy = ({ teamRules }) => teamRules.flatMap(({ clauses = [] }) => clauses.flatMap(testsOf));

/** An operative with invented stats, a few picks that its groups allow, and any answers to the tests given. */
function asDrawn(operative, role, tests) {
  const asked = (fact) => tests.filter((one) => one.fact === fact).flatMap(({ name, is }) => name ?? is);
  const useful = operative.teamRules.filter(({ clauses = [] }) => clauses.some(({ when }) => when.includes(role)));
  const stats =
    role === 'shot'
      ? { save: int(3, 5), dice: int(1, 3), rules: someOf(TARGET, 2) }
      : {
          attacks: role === 'shooting' ? int(2, 3) : oneOf(2),
          hit: int(3, 5),
          damage: fc.tuple(int(2, 4), int(3, 5)),
          rules: someOf(WEAPON, 2),
          weapon: oneOf('Stick', ...asked('weapon')),
        };
  return record({
    ...stats,
    wounds: int(7, 10),
    woundsLeft: int(3, 7),
    apl: int(2, 3),
    facts: anyFacts.facts,
    switches: each(asked('switch'), fc.boolean()),
    tokens: each(asked('token'), int(0, 2)),
    picked: fc.shuffledSubarray(useful, { maxLength: Math.min(3, useful.length) }),
  }).map(({ picked, ...who }) => {
    const allowed = picked.filter(({ group }, i) => !group || picked.findIndex((other) => other.group === group) === i);
    return { ...operative, ...who, picks: Object.fromEntries(allowed.map(({ id }) => [id, true])) };
  });
}

const scenarios = (action, [attacking, defending]) =>
  fc.noBias(fc.tuple(oneOf(...OPERATIVES), oneOf(...OPERATIVES))).chain((pair) => {
    const tests = pair.flatMap(testsBy);
    return record({
      game: oneOf('kill-team'),
      action: oneOf(action),
      attacker: asDrawn(pair[0], attacking, tests),
      defender: asDrawn(pair[1], defending, tests),
      distance: oneOf(0, 2, 4, 6, 9),
    });
  });

test.each([
  ['Shoot', 50, scenarios('shoot', ['shooting', 'shot'])],
  ['Fight', 30, scenarios('fight', ['fighting', 'retaliating'])],
])('a %s between operatives of the shipped packs equals the slow solver', (_, runs, drawn) =>
  holds(runs, drawn, (scenario) => void expectSlowMatch(scenario)),
);
