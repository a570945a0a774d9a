import fc from 'fast-check';

export const int = (min, max) => fc.integer({ min, max });
export const oneOf = fc.constantFrom;
export const record = (fields) => fc.record(fields, { noNullPrototype: true });
export const sometimes = (value) => fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
export const whose = oneOf('own', 'enemy');
const on = fc.constant(true);
const seal = fc.constantFrom(true, 'ones', 'retained', 'ones-retained');
const habit = fc.constantFrom('optimal', 'always', 'never');
const policy = fc.constantFrom('optimal', 'fails', 'crit-fish');

/** Up to `most` of the fields, so that a few rules meet on dice that still have room for them. */
export const someOf = (fields, most) =>
  fc
    .subarray(Object.keys(fields), { maxLength: Math.min(most, Object.keys(fields).length) })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, fields[key]])), { noNullPrototype: true }));

export const DICE_RULES = {
  autoCrits: int(1, 2),
  curseOfRot: on,
  balanced: int(1, 3),
  relentless: on,
  rerollOnes: on,
  ceaseless: on,
  rending: on,
  punishing: on,
  severe: on,
  waaagh: on,
  normsToCrits: int(1, 3),
  changeNormsToCrits: int(1, 2),
  failsToNorms: int(1, 2),
  retainFailsAsNorms: int(1, 2),
  mysticScry: on,
  closeAssault: on,
};

const PLAIN_WEAPON = {
  lethal: int(2, 6),
  piercing: int(1, 2),
  piercingCrits: int(1, 3),
  devastating: int(1, 4),
  hot: on,
  ignoreInjury: on,
  autoCrits: int(1, 2),
  curseOfRot: on,
};
const PLAIN_TARGET = { hardy: int(2, 6), obscured: on, autoCrits: int(1, 2), curseOfRot: on };
const SOFTENERS = { saintlyRelics: int(1, 2), feelNoPain: int(2, 6), feelNoPainFrom: int(2, 4) };

const WEAPON = { ...DICE_RULES, ...PLAIN_WEAPON, accurate: int(1, 3), saturate: on, puritySeal: seal };
const TARGET = {
  ...DICE_RULES,
  ...PLAIN_TARGET,
  ...SOFTENERS,
  cover: int(1, 2),
  indomitus: seal,
  justAScratch: on,
  justAScratchNormals: on,
};

export const HABITS = {
  cover: habit,
  rerolls: policy,
  attackerRerolls: policy,
  defenderRerolls: policy,
  accurate: habit,
  rending: habit,
  punishing: habit,
  severe: habit,
  mysticScry: fc.constantFrom('optimal', 'fail', 'normal'),
};

const health = int(1, 14).chain((wounds) => int(1, wounds).map((woundsLeft) => ({ wounds, woundsLeft })));
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const objective = fc.record({ objective: fc.constantFrom('damage', 'kill') });

function shoots({ attacks, dice, weapon, target, play, damage = fc.tuple(int(0, 6), int(0, 6)), rounds = 1 }) {
  return fc.record({
    game: fc.constant('kill-team'),
    action: fc.constant('shoot'),
    attacker: merged(fc.record({ attacks: int(1, attacks), hit: int(2, 6), damage, rules: weapon }), health),
    defender: merged(fc.record({ save: int(2, 6), dice: int(0, dice), rules: target }), health),
    play: merged(objective, play),
    rounds: int(1, rounds),
  });
}

/** One round with any rules and habits. Ties between choices leave only the objective's own figure fixed. */
export const anyShoot = ({ attacks = 4, dice = 3, rules = 10, habits = 5 } = {}) =>
  shoots({ attacks, dice, weapon: someOf(WEAPON, rules), target: someOf(TARGET, rules), play: someOf(HABITS, habits) });

/** Rounds in which only blocks are chosen, so that every figure is fixed. */
export const plainShoot = fc.oneof(
  shoots({
    attacks: 4,
    dice: 3,
    weapon: someOf(PLAIN_WEAPON, 5),
    target: someOf(PLAIN_TARGET, 3),
    play: fc.constant({}),
    rounds: 3,
  }),
  // With no saves there are no blocks to tie, so relics and Feel No Pain can join in.
  shoots({
    attacks: 3,
    dice: 0,
    weapon: someOf(PLAIN_WEAPON, 5),
    target: someOf(SOFTENERS, 3),
    play: fc.constant({ objective: 'damage' }),
    rounds: 4,
  }),
);

export const objectiveOf = ({ play }) => (play.objective === 'kill' ? 'killChance' : 'expectedDamage');
