import { range, unique } from '../../base/lists';
import { getAt, setAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import type { Axis } from '../sweep/sweep';
import type { Gun, WarhammerScenario } from '../../games/warhammer-40k/schema';
import { keepsOn } from './parts';
import type { Study } from './study';

const RULES = 'weapons.0.rules';
const SKILL: Axis = { path: 'weapons.0.skill', title: 'Skill', values: [2, 3, 4, 5, 6] };
const FOR_THE_ATTACKER: Pick<Study, 'player' | 'metrics'> = {
  player: 'attacker',
  metrics: ['expectedDamage', 'expectedModelsSlain'],
};

/** Ten attacks cannot take more than these 40 wounds in any cell, so overkill hides nothing. */
function volleyWith(weapon: Partial<Gun>, rest: Partial<WarhammerScenario> = {}): WarhammerScenario {
  return {
    game: 'warhammer-40k',
    weapons: [{ count: 5, attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1, ...weapon }],
    target: { models: 20, toughness: 4, save: 3, wounds: 2, keywords: ['INFANTRY'] },
    ...rest,
  };
}

function withRules(base: Scenario, rules: Record<string, number | true>): Scenario {
  return Object.entries(rules).reduce((next, [key, value]) => keepsOn(`${RULES}.${key}`, value)(next), base);
}

export const fishing: Study = {
  id: '40k-fishing',
  title: '40k: When to fish for criticals',
  question:
    'A full hit re-roll can take ordinary hits as well as misses. When is the chance of a critical worth risking a hit?',
  base: volleyWith({ rules: { sustainedHits: 2, criticalHit: 5 } }),
  grid: [
    { path: `${RULES}.criticalHit`, title: 'Criticals on', values: [6, 5] },
    { ...SKILL, values: [2, 3, 4, 5] },
    { path: `${RULES}.sustainedHits`, title: 'Sustained Hits', values: [1, 2, 3] },
  ],
  options: {
    path: `${RULES}.hitReroll`,
    values: ['fails', 'all', 'best'],
    labels: ['Re-roll only misses', 'Re-roll every non-critical', 'Best play'],
  },
  gain: 'Gained by keeping ordinary hits',
  ways: ['Re-rolling only misses', 'Fishing for criticals'],
  verdicts: ['keep hits', 'fish'],
  ...FOR_THE_ATTACKER,
};

export const sustainedOrLethal: Study = {
  id: '40k-sustained-lethal',
  title: '40k: Sustained Hits or Lethal Hits',
  question:
    'On a critical hit, Sustained Hits adds a wound roll and Lethal Hits skips one. If the weapon can have only one of them, which is worth more?',
  base: volleyWith({ rules: { sustainedHits: 1, lethalHits: true, twinLinked: false }, strength: 5 }),
  grid: [
    { path: `${RULES}.twinLinked`, title: 'Twin-linked', values: [false, true] },
    { path: 'target.toughness', title: 'Toughness', values: range(3, 12) },
    { path: 'weapons.0.strength', title: 'Strength', values: [3, 4, 5, 6, 7, 8, 10, 12] },
  ],
  options: {
    path: RULES,
    title: 'Rule',
    // Each way gives up one of the two, and keeps the weapon's other rules.
    values: (base) => ['lethalHits', 'sustainedHits'].map((key) => setAt(getAt(base, RULES), key, undefined)),
    labels: ['Sustained Hits', 'Lethal Hits'],
  },
  gain: 'Gained by taking Sustained Hits',
  ways: ['Taking Sustained Hits', 'Taking Lethal Hits'],
  verdicts: ['Sustained', 'Lethal'],
  prepare: (base) => withRules(base, { sustainedHits: 1, lethalHits: true }),
  ...FOR_THE_ATTACKER,
};

export const coverCost: Study = {
  id: '40k-cover',
  title: '40k: What Cover costs each skill',
  question:
    'Cover takes one face off the hit roll, and a poor shot has fewer to spare. What share of the damage is lost, and when does the cap on modifiers make Cover free?',
  base: volleyWith({}, { situation: { hitModifier: 0 }, play: { reading: 'summary' } }),
  grid: [
    { path: 'play.reading', title: 'Rules from', values: ['summary', 'core'] },
    SKILL,
    { path: 'situation.hitModifier', title: 'Hit modifier', values: [-1, 0, 1, 2] },
  ],
  options: { path: 'situation.cover', values: [false, true], labels: ['In the open', 'In Cover'] },
  gain: 'Share lost to Cover',
  share: true,
  ways: ['Shooting into the open', 'Cover'],
  verdicts: ['Cover costs', 'Cover helps'],
  ...FOR_THE_ATTACKER,
};

export const declineLethal: Study = {
  id: '40k-lethal',
  title: '40k: When to decline Lethal Hits',
  question:
    'A Lethal Hit makes no wound roll, so it cannot be a Devastating Wound. The core book lets you roll instead. When is that better?',
  base: volleyWith({ rules: { lethalHits: true, devastatingWounds: true, twinLinked: false, anti: { INFANTRY: 3 } } }),
  grid: [
    { path: `${RULES}.twinLinked`, title: 'Twin-linked', values: [false, true] },
    { path: 'target.save', title: 'Save', values: [2, 3, 4, 5, 6] },
    {
      path: `${RULES}.anti`,
      title: 'Anti-Infantry',
      values: [false, ...[5, 4, 3, 2].map((on) => ({ INFANTRY: on }))],
      labels: ['off', '5+', '4+', '3+', '2+'],
    },
  ],
  options: {
    path: 'play.lethalHits',
    values: ['always', 'never', 'best'],
    labels: ['Take Lethal Hits', 'Roll to wound', 'Best play'],
  },
  gain: 'Gained by taking Lethal Hits',
  ways: ['Taking Lethal Hits', 'Rolling to wound'],
  verdicts: ['take it', 'decline'],
  prepare: (base) => {
    const keywords = unique([...((base as WarhammerScenario).target.keywords ?? []), 'INFANTRY']);
    const core = setAt(setAt(base, 'play.reading', 'core'), 'target.keywords', keywords);
    return withRules(core, { lethalHits: true, devastatingWounds: true });
  },
  ...FOR_THE_ATTACKER,
};
