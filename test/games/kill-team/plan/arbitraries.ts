// Plans that are small enough for the slow solver.
import fc from 'fast-check';
import { int, oneOf, record, someOf, sometimes } from '../arbitraries';

const on = fc.constant(true);
const ATTACKERS = ['Ash', 'Birch', 'Cedar'];
const TARGETS = ['Oak', 'Pine'];
const [ATTACKING, DEFENDING] = [
  ['shooting', 'fighting'],
  ['shot', 'retaliating'],
];
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });

const WEAPON = { poison: on, toxic: on, balanced: int(1, 1), lethal: int(5, 5), devastating: int(1, 2), severe: on };
const GUN = { ...WEAPON, hot: on, blast: int(1, 2), piercing: int(1, 1), accurate: int(1, 1) };
const BLADE = { ...WEAPON, brutal: on, shock: on };
const TOUGHNESS = { cover: int(1, 1), obscured: on, justAScratch: on, feelNoPain: int(4, 5), saintlyRelics: int(1, 1) };

const weapon = (rules) => ({
  attacks: int(1, 2),
  hit: int(2, 5),
  damage: fc.tuple(int(1, 2), int(1, 3)),
  rules: someOf(rules, 4),
});

function step(names: string[]) {
  const reach = { targets: sometimes(fc.subarray(names, { minLength: 1 })), sameTarget: sometimes(on) };
  const shoot = record({ action: oneOf('shoot'), ...weapon(GUN), ...reach, furtherTargets: fc.subarray(names) });
  return fc.oneof(shoot, shoot, record({ action: oneOf('fight'), ...weapon(BLADE), ...reach }));
}

/** A rule with one use, which every operative of a side has. */
const limited = (id: string, when: string[], clauses) =>
  record({
    id: oneOf(id),
    name: oneOf(id),
    status: oneOf('modelled'),
    kind: oneOf('ability', 'ability', 'ploy', 'equipment', 'faction'),
    shared: sometimes(on),
    limit: record({ uses: oneOf(1), per: oneOf('activation', 'turning point', 'battle') }),
    clauses: oneOf(...clauses.map((clause) => [{ when, ...clause }])),
  });
const EDGE = limited('edge', ATTACKING, [
  { edit: { kind: 'reroll', right: 'any' } },
  { edit: { kind: 'damage', op: 'add', die: 'any', amount: 1 }, optional: true, uses: 1 },
  { edit: { kind: 'stat', stat: 'damage', by: 1 }, optional: true },
  { edit: { kind: 'stat', stat: 'hit', by: 1 } },
]);
const GUARD = limited('guard', DEFENDING, [
  { edit: { kind: 'reroll', right: 'one' } },
  { edit: { kind: 'damage', op: 'ignore', die: 'normal' }, optional: true, uses: 1 },
]);

const side = (operatives, names: string[], rule) =>
  operatives.map((who, i) => ({
    name: names[i],
    ...who,
    ...(rule && { teamRules: [rule], picks: { [rule.id]: true } }),
  }));

export const tinyPlan = ({ attackers = [1, 2], targets = 2, steps = 2, activations = 2, limits = false } = {}) =>
  int(1, targets).chain((count) => {
    const attacker = record({
      wounds: int(2, 5),
      worth: oneOf(0, 0.25, 1),
      activations: list(list(step(TARGETS.slice(0, count)), 1, steps), 1, activations),
    });
    const target = record({
      wounds: int(2, 4),
      worth: oneOf(1, 1, 2),
      save: int(4, 6),
      dice: int(0, 1),
      rules: someOf(TOUGHNESS, 2),
      melee: sometimes(record(weapon(BLADE))),
    });
    const rules = limits ? [EDGE, GUARD] : [];
    return fc
      .tuple(list(attacker, attackers[0], attackers[1]), list(target, count, count), int(0, 2), ...rules)
      .map(([ours, theirs, commandPoints, edge, guard]) => ({
        game: 'kill-team',
        commandPoints,
        attackers: side(ours, ATTACKERS, edge),
        targets: side(theirs, TARGETS, guard),
      }));
  });
