import fc from 'fast-check';
import { EDITABLE_STATS, MOVES, NEEDS, OPPOSITE, TRIGGERS } from '@shared/games/kill-team/effects/edits';
import { effectProblem, freedomOf } from '@shared/games/kill-team/effects/problems';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { HABITS, int, oneOf, record, someOf, sometimes, whose } from './arbitraries';
import { anyFacts, ENTRY_IDS, simpleCondition } from './condition-arbitraries';

// For a longer hunt: FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/games/kill-team/effects --testTimeout 0
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 2024);
export const holds = (runs, ...property) => fc.assert(fc.property(...property), { seed, numRuns: runs * scale });

const defined = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
const rarely = (value) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, value);
const keyOf = (table) => oneOf(...Object.keys(table));
const face = int(1, 6);
const die = oneOf('fail', 'normal', 'crit');
const random = oneOf('D3', 'D3', 'D6');

function valueOf({ value }) {
  if (value.kind === 'roll') return int(2, 6);
  return value.kind === 'count' ? int(1, 2) : fc.constant(true);
}
const rulesFor = (role, only) =>
  [...killTeamRules.byKey.values()].filter(
    (rule) => !rule.inert && rule.on.includes(role) && (only?.includes(rule.key) ?? true),
  );

const ruleEdit = (role, { only }) =>
  whose.chain((of) => {
    const rules = rulesFor(of === 'own' ? role : OPPOSITE[role], only);
    const on = (rule) => ({ whose: oneOf(of), rule: oneOf(rule.key) });
    const to = oneOf(...rules.map(({ key }) => key));
    const ways = [
      [6, (rule) => record({ ...on(rule), op: oneOf('grant', 'have', 'weaken', 'ignore'), value: valueOf(rule) })],
      [2, (rule) => record({ ...on(rule), op: oneOf('have'), value: valueOf(rule), to })],
      [2, (rule) => record({ ...on(rule), op: oneOf('swap'), value: sometimes(valueOf(rule)), to })],
      [1, () => oneOf({ whose: of, op: 'ignore', rule: 'weapon-rules' })],
      [1, () => oneOf({ whose: of, op: 'weaken', rule: 'piercing', unlessCrit: true })],
    ];
    return fc.oneof(...ways.map(([weight, way]) => ({ weight, arbitrary: oneOf(...rules).chain(way) })));
  });

const statEdit = (_, { stats = Object.keys(EDITABLE_STATS) }) =>
  oneOf(...stats).chain((stat) => {
    const on = { whose, stat: oneOf(stat) };
    const value = ['attacks', 'dice', 'extraUnrolled'].includes(stat) ? int(0, 3) : int(2, 6);
    return fc.oneof(
      record({ ...on, by: oneOf(1, 1, -1, -2), asInjury: stat === 'hit' ? sometimes(oneOf(true)) : oneOf(undefined) }),
      record({ ...on, by: oneOf(1, 2, -1, -2), upTo: value }),
      fc.oneof(
        record({ ...on, to: value }),
        record({ ...on, atMost: value }),
        record({ ...on, ignoreWorse: oneOf(true) }),
      ),
    );
  });

const EDITS = {
  rule: ruleEdit,
  stat: statEdit,
  reroll: () =>
    fc.oneof(
      record({ right: oneOf('one', 'one', 'any', 'ones', 'one-result', 'deny') }),
      record({ right: oneOf('face', 'deny', 'force'), face }),
    ),
  face: () => record({ whose, face, as: die }),
  // An operative's dice edits may ask for only one face.
  dice: (_, { askedFace }) =>
    record({
      wording: oneOf('retain', 'change'),
      from: oneOf('fail', 'fail', 'normal', 'normal', 'crit', 'either'),
      to: oneOf('normal', 'crit'),
      needs: fc.oneof(oneOf(undefined), keyOf(NEEDS)),
      discard: sometimes(die),
      ...(askedFace === 1 ? { ones: sometimes(oneOf(true)) } : { face: sometimes(oneOf(askedFace)) }),
    }),
  'enemy-dice': () => record({ op: oneOf('downgrade', 'downgrade', 'discard') }),
  damage: () =>
    fc
      .tuple(
        record({ die: oneOf('any', 'normal', 'crit'), amount: int(1, 3), from: sometimes(int(1, 5)) }),
        fc.oneof(
          record({ op: oneOf('add'), dice: sometimes(random), maximum: sometimes(int(3, 7)) }),
          record({ op: oneOf('roll-off', 'as-normal', 'cap', 'ignore') }),
          record({ op: oneOf('halve', 'reduce', 'ignore'), minimum: sometimes(int(1, 3)) }),
        ),
        fc.oneof(oneOf({}), record({ roll: int(2, 6), rolls: sometimes(int(2, 3)), retry: oneOf(undefined, true) })),
      )
      .map((parts) => Object.assign({}, ...parts)),
  inflict: () =>
    fc.oneof(
      record({ on: keyOf(TRIGGERS), amount: int(1, 2) }),
      record({ on: keyOf(TRIGGERS), amount: int(1, 2) }),
      record({
        on: oneOf('hurt', 'end', 'death'),
        amount: int(0, 1),
        dice: sometimes(random),
        from: rarely(int(2, 3)),
        roll: sometimes(int(2, 6)),
        rolls: rarely(oneOf(2)),
      }),
    ),
  survive: () => oneOf({}),
  move: (_, { moves = Object.keys(MOVES) }) => record({ move: oneOf(...moves) }),
};
export const KINDS = Object.keys(EDITS);
const NEVER = { shooting: ['enemy-dice', 'inflict', 'survive', 'move'], shot: ['move'] };
const kindsFor = (role, kinds) => kinds.filter((kind) => !(NEVER[role] ?? ['enemy-dice']).includes(kind));

export const tokenUses = record({ token: oneOf('wrecka', 'poison'), of: whose, sixes: fc.boolean() });

/** Sensible clauses of the kinds given. Rule edits are drawn from `only`, or from every rule. */
function clauseOf(role, options) {
  const { kinds, condition = sometimes(simpleCondition), optional = fc.boolean(), per = rarely(tokenUses) } = options;
  const edit = fc.oneof(
    ...kindsFor(role, kinds).map((kind) => EDITS[kind](role, options).map((fields) => defined({ kind, ...fields }))),
  );
  return fc
    .tuple(edit, condition, optional, oneOf(undefined, 1, 1, 2), per, oneOf([role], [role], [role, OPPOSITE[role]]))
    .map(([edit, condition, optional, uses, per, when]) => {
      const freedom = freedomOf({ edit });
      return defined({
        when,
        edit,
        condition,
        optional: freedom.optional ?? optional,
        uses: edit.retry ? 1 : freedom.counted ? uses : undefined,
        per: freedom.counted && per ? { ...per, sixes: per.sixes && edit.kind === 'dice' } : undefined,
      });
    })
    .filter((clause) => !effectProblem(clause));
}

/** Up to `entries` team rules of up to `clauses` clauses, most of them picked. */
function teamRulesOf(role, options) {
  const { entries, clauses = 2, limited = fc.boolean(), exclusive = fc.boolean() } = options;
  const entry = record({
    kind: oneOf('ability', 'ploy'),
    clauses: fc.array(clauseOf(role, options), { minLength: 1, maxLength: clauses }),
    limit: limited.chain((is) =>
      is ? record({ uses: oneOf(1, 1, 2), per: oneOf('activation', 'battle') }) : oneOf(undefined),
    ),
    exclusive,
  });
  return {
    teamRules: fc
      .array(entry, { maxLength: entries, size: 'max' })
      .map((list) =>
        list.map((each, i) => defined({ id: ENTRY_IDS[i], name: `Rule ${i}`, status: 'modelled', ...each })),
      ),
    picks: record(Object.fromEntries(ENTRY_IDS.map((id) => [id, oneOf(true, true, true, true, false, undefined)]))).map(
      defined,
    ),
  };
}

const operative = (role, options) =>
  oneOf(1, 1, 2, 3).chain((askedFace) => operativeWith(role, { ...options, askedFace }));

function operativeWith(role, options) {
  const { attacks = 3, dice = 3, wounds = 10, rules = 3, effects = 3, entries, only } = options;
  const stats =
    role === 'shot'
      ? { save: int(2, 6), dice: int(0, dice), apl: int(1, 5) }
      : { attacks: oneOf(attacks, attacks, attacks - 1), hit: int(2, 5), damage: fc.tuple(int(0, 4), int(0, 6)) };
  const effect = clauseOf(role, options).map((clause) => ({ name: 'Ploy', ...clause }));
  return record({
    ...stats,
    wounds: int(2, wounds),
    lost: oneOf(0, 0, 1, 5),
    rules: someOf(Object.fromEntries(rulesFor(role, only).map((rule) => [rule.key, valueOf(rule)])), rules),
    effects: fc.array(effect, { maxLength: effects, size: 'max' }),
    ...(entries && teamRulesOf(role, options)),
    ...anyFacts,
  }).map(({ lost, ...who }) => defined({ ...who, woundsLeft: Math.max(1, who.wounds - lost) }));
}

function scenarios(action, role, play, options) {
  return record({
    game: oneOf('kill-team'),
    action: oneOf(action),
    attacker: operative(role, options),
    defender: operative(OPPOSITE[role], options),
    play: fc.tuple(play, someOf(HABITS, options.habits ?? 0)).map((parts) => Object.assign({}, ...parts)),
    distance: oneOf(0, 2, 6, 7),
    rounds: options.rounds ?? oneOf(1),
  });
}

/** Options for one limited team rule a side, and little else. */
export const LIMITED = {
  effects: 0,
  entries: 1,
  limited: oneOf(true),
  attacks: 2,
  rules: 1,
  only: ['lethal', 'hardy', 'balanced'],
};

export const shootsWith = (options) =>
  scenarios('shoot', 'shooting', record({ objective: oneOf('damage', 'kill') }), options);

const stancesOf = (...names) =>
  record({ attackerStance: oneOf(...names), defenderStance: oneOf(...names), alternate: fc.boolean() });
/** Both players rank by the same figures, so a tie for one is a tie for the other. */
export const fightsWith = (options) =>
  scenarios('fight', 'fighting', fc.oneof(stancesOf('duel'), stancesOf('aggressive', 'defensive', 'strike')), options);
