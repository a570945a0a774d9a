import { LIMITS } from '../../../base/limits';
import { choice, count, FLAG, type Value } from '../../../model/values';
import type { Clause } from '../effects/edits';
import { ANY, ATTACK, from2021, group, lifts } from './rule';

const DICE = { value: count(0, LIMITS.attackDice), stacks: true, on: ANY };

const TWO_FAILS = {
  value: choice({ true: 'change', ones: 'two 1s', retained: 'retained', 'ones-retained': 'two 1s retained' }),
  bare: true,
  effect: (value: Value): Clause[] =>
    lifts({
      wording: String(value).endsWith('retained') ? 'retain' : 'change',
      from: 'fail',
      to: 'normal',
      discard: 'fail',
      ones: String(value).startsWith('ones'),
    })(1),
  help: 'With two fails, discard one and make the other a normal success. Sources disagree on whether both must show 1 and whether the die is changed or retained, so all four readings are offered.',
};

export const retaining = group('Retaining and changing dice', [
  {
    key: 'rending',
    name: 'Rending',
    aliases: ['Rend'],
    value: FLAG,
    on: ANY,
    common: true,
    effect: lifts({ wording: 'retain', from: 'normal', to: 'crit', needs: 'crit', severe: 'bars' }),
    help: 'Holding a crit, retain one normal success as a crit. Not after Severe.',
  },
  {
    key: 'punishing',
    name: 'Punishing',
    aliases: ['Pun'],
    value: FLAG,
    on: ANY,
    common: true,
    effect: lifts({ wording: 'retain', from: 'fail', to: 'normal', needs: 'crit', severe: 'bars' }),
    help: 'Holding a crit, retain one fail as a normal success. Not after Severe.',
  },
  {
    key: 'severe',
    name: 'Severe',
    aliases: ['Sev'],
    value: FLAG,
    on: ANY,
    common: true,
    effect: lifts({ wording: 'change', from: 'normal', to: 'crit', needs: 'no-crit', severe: 'is' }),
    help: 'Holding no crit, change one normal success to a crit. Rending and Punishing then cannot be used.',
  },
  {
    key: 'normsToCrits',
    name: 'Promotions',
    aliases: ['Promotion', 'Norms to crits'],
    ...DICE,
    common: true,
    effect: lifts({ wording: 'retain', from: 'normal', to: 'crit' }),
    help: 'Retain this many normal successes as crits. A cover save or an Accurate die is already retained, so it cannot be promoted.',
  },
  {
    key: 'changeNormsToCrits',
    name: 'Change normals to crits',
    ...DICE,
    effect: lifts({ wording: 'change', from: 'normal', to: 'crit' }),
    help: 'Change this many normal successes to crits, locked ones too.',
  },
  {
    key: 'failsToNorms',
    name: 'Change fails to normals',
    aliases: ['Fails to norms'],
    ...DICE,
    effect: lifts({ wording: 'change', from: 'fail', to: 'normal' }),
    help: 'Change this many fails to normal successes, which can still be promoted.',
  },
  {
    key: 'retainFailsAsNorms',
    name: 'Retain fails as normals',
    ...DICE,
    effect: lifts({ wording: 'retain', from: 'fail', to: 'normal' }),
    help: 'Retain this many fails as normal successes, which are then locked.',
  },
  {
    key: 'mysticScry',
    name: 'Mystic Scry',
    value: FLAG,
    on: ANY,
    effect: lifts({ wording: 'retain', from: 'either', to: 'crit' }),
    help: 'Retain one fail as a normal success, or one normal success as a crit.',
  },
  {
    key: 'waaagh',
    ...from2021('Waaagh!'),
    value: FLAG,
    on: ANY,
    effect: lifts({ wording: 'change', from: 'normal', to: 'crit', needs: 'two-normals' }),
    help: 'The 2021 ploy: holding two or more normal successes, change one to a crit.',
  },
  {
    key: 'closeAssault',
    ...from2021('Close Assault'),
    value: FLAG,
    on: ANY,
    effect: lifts({ wording: 'change', from: 'fail', to: 'normal', needs: 'two-successes' }),
    help: 'The 2021 ploy: holding two or more successes, change one fail to a normal success.',
  },
  { key: 'puritySeal', name: 'Purity Seals', aliases: ['Purity Seal'], on: ATTACK, ...TWO_FAILS },
  { key: 'indomitus', name: 'Indomitus', on: ['shot'], ...TWO_FAILS },
]);
