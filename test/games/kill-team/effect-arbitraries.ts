import fc from 'fast-check';
import { EDITABLE_STATS, MOVES, OPPOSITE } from '@shared/games/kill-team/effects/edits';
import { STATES } from '@shared/games/kill-team/effects/conditions';
import { effectProblem, freedomOf } from '@shared/games/kill-team/effects/problems';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { HABITS, int, someOf } from './arbitraries';

// For a longer hunt: FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/games/kill-team/effects --testTimeout 0
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 2024);
export const holds = (runs, ...property) => fc.assert(fc.property(...property), { seed, numRuns: runs * scale });

const oneOf = fc.constantFrom;
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const defined = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
const sometimes = (value) => fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
const SWITCHES = ['psyker', 'poisoned', 'stationary', 'magnified', 'near terrain', 'expended'];
const whose = oneOf('own', 'enemy');

function valueOf({ value }) {
  if (value.kind === 'roll') return int(2, 6);
  return value.kind === 'count' ? int(1, 2) : fc.constant(true);
}
const rulesFor = (role, only) =>
  [...killTeamRules.byKey.values()].filter(
    (rule) => !rule.inert && rule.on.includes(role) && (only?.includes(rule.key) ?? true),
  );

const ruleEdit = (role, only) =>
  whose.chain((of) =>
    oneOf(...rulesFor(of === 'own' ? role : OPPOSITE[role], only)).chain((rule) =>
      record({ whose: oneOf(of), op: oneOf('grant', 'weaken', 'ignore'), rule: oneOf(rule.key), value: valueOf(rule) }),
    ),
  );

const EDITS = {
  rule: ruleEdit,
  stat: () => record({ whose, stat: oneOf(...Object.keys(EDITABLE_STATS)), by: oneOf(1, -1, -2) }),
  reroll: () => record({ right: oneOf('one', 'any', 'ones', 'one-result', 'deny') }),
  dice: () =>
    record({
      wording: oneOf('retain', 'change'),
      from: oneOf('fail', 'normal', 'crit', 'either'),
      to: oneOf('normal', 'crit'),
      needs: sometimes(oneOf('crit', 'no-crit', 'two-normals', 'two-successes')),
      discard: sometimes(oneOf('fail', 'normal', 'crit')),
      ones: sometimes(fc.boolean()),
    }),
  damage: () =>
    record({
      op: oneOf('add', 'roll-off', 'as-normal', 'halve', 'reduce', 'cap', 'ignore'),
      die: oneOf('any', 'normal', 'crit'),
      amount: int(1, 3),
      minimum: sometimes(int(1, 3)),
      from: sometimes(int(1, 5)),
      roll: sometimes(int(2, 6)),
    }),
  move: () => record({ move: oneOf(...Object.keys(MOVES)) }),
};
export const KINDS = Object.keys(EDITS);

export const anyState = record({ state: oneOf(...Object.keys(STATES)) });
const anyCondition = sometimes(fc.oneof(anyState, record({ switch: oneOf(...SWITCHES), of: whose })));

/** Sensible effects of the kinds given. Rule edits are drawn from `only`, or from every rule. */
function effectOf(role, { kinds, only, condition = anyCondition, optional = fc.boolean() }) {
  const edit = fc.oneof(...kinds.map((kind) => EDITS[kind](role, only).map((fields) => defined({ kind, ...fields }))));
  return fc
    .tuple(edit, condition, optional, oneOf(undefined, 1, 1, 2), oneOf([role], [role], [role, OPPOSITE[role]]))
    .map(([edit, condition, optional, uses, when]) => {
      const freedom = freedomOf({ edit });
      return defined({
        name: 'Ploy',
        when,
        edit,
        condition,
        optional: freedom.optional ?? optional,
        uses: freedom.counted ? uses : undefined,
      });
    })
    .filter((effect) => !effectProblem(effect));
}

function operative(role, options) {
  const { attacks = 3, dice = 3, wounds = 10, rules = 3, effects = 3, only } = options;
  const stats =
    role === 'shot'
      ? { save: int(2, 6), dice: int(0, dice), apl: int(1, 5) }
      : { attacks: oneOf(attacks, attacks, attacks - 1), hit: int(2, 5), damage: fc.tuple(int(0, 4), int(0, 6)) };
  return record({
    ...stats,
    wounds: int(2, wounds),
    lost: oneOf(0, 0, 1, 5),
    rules: someOf(Object.fromEntries(rulesFor(role, only).map((rule) => [rule.key, valueOf(rule)])), rules),
    effects: fc.array(effectOf(role, options), { maxLength: effects, size: 'max' }),
    switches: record(Object.fromEntries(SWITCHES.map((name) => [name, fc.boolean()]))),
  }).map(({ lost, ...who }) => ({ ...who, woundsLeft: Math.max(1, who.wounds - lost) }));
}

function scenarios(action, role, play, options) {
  return record({
    game: oneOf('kill-team'),
    action: oneOf(action),
    attacker: operative(role, options),
    defender: operative(OPPOSITE[role], options),
    play: fc.tuple(play, someOf(HABITS, options.habits ?? 0)).map((parts) => Object.assign({}, ...parts)),
    rounds: options.rounds ?? oneOf(1),
  });
}

export const shootsWith = (options) =>
  scenarios('shoot', 'shooting', record({ objective: oneOf('damage', 'kill') }), options);

const stancesOf = (...names) =>
  record({ attackerStance: oneOf(...names), defenderStance: oneOf(...names), alternate: fc.boolean() });
/** Both players rank by the same figures, so a tie for one is a tie for the other. */
export const fightsWith = (options) =>
  scenarios('fight', 'fighting', fc.oneof(stancesOf('duel'), stancesOf('aggressive', 'defensive', 'strike')), options);
