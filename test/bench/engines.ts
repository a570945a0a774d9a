import { clearCaches } from '@shared/base/cache';
import { canonicalOf, lineUp } from '@shared/games/kill-team/matchup/lineup';
import { evaluate, solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { compared, sampleOf, timeEach, type Rival } from './measure';

const distinct = (items) =>
  [...new Set(items.map((item) => JSON.stringify(item)))].map((text: string) => JSON.parse(text));
const inRole = (teams, role) =>
  lineUp(teams, role, {}).flatMap(({ options }) =>
    options
      .filter(({ weapon }) => weapon || role === 'shot')
      .map(({ who }) => canonicalOf(who, role, { switches: new Set() })),
  );

/** Parsed scenarios that share their attacker and defender objects, as the cells of a run do. */
export function shoot(teams, rival: Rival, sample: number): void {
  const targets = distinct(inRole(teams, 'shot')).flatMap((target) =>
    [0, 1].map((cover) => ({ ...target, rules: { cover } })),
  );
  const cells = distinct(inRole(teams, 'shooting')).flatMap((attacker) =>
    targets.map((defender) => ({ game: 'kill-team', action: 'shoot', attacker, defender })),
  );
  const theirs = (sample < cells.length ? sampleOf(cells, sample) : cells).map(rival.prepare);
  const [run, checked, other] = timeEach(
    cells.map((cell) => () => solve(cell)),
    cells.map((cell) => () => evaluate(cell)),
    theirs,
  );
  compared(`Shoot, ${cells.length.toLocaleString('en')} cells, as a run solves them`, run, rival, other);
  compared('The same, each checked afresh by `evaluate`', checked, rival, other);
}

/** Returns the rival's milliseconds a fight. */
export function coldFight(teams, rival: Rival, sample: number): number {
  const fighters = inRole(teams, 'fighting').map((fighter) => JSON.parse(JSON.stringify(fighter)));
  const cells = sampleOf(fighters, 400).map((attacker, i) => ({
    game: 'kill-team',
    action: 'fight',
    attacker,
    defender: fighters[(i * 211) % fighters.length],
  }));
  const cold = cells.map((cell) => () => (clearCaches(), solve(cell)));
  const [own, other] = timeEach(cold, cells.slice(0, sample).map(rival.prepare));
  compared('One cold Fight, over 400 pairs of profiles', own, rival, other);
  return other;
}

const rifles = { count: 10, attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1 };
const squad = { models: 10, toughness: 4, save: 3, wounds: 2 };
const ATTACKS = {
  '20 plain shots': { weapons: [rifles], target: squad },
  'three weapons into a led unit': {
    weapons: [
      rifles,
      { count: 2, attacks: 2, skill: 3, strength: 8, ap: -3, damage: 2 },
      { count: 1, attacks: 'D6', skill: 3, strength: 9, ap: -2, damage: 'D3' },
    ],
    target: {
      ...squad,
      models: 5,
      others: [{ models: 1, toughness: 4, save: 3, invulnerable: 4, wounds: 5, character: true }],
    },
  },
  '60 attacks with Sustained, Lethal and Devastating': {
    weapons: [
      { ...rifles, count: 20, attacks: 3, rules: { sustainedHits: 1, lethalHits: true, devastatingWounds: true } },
    ],
    target: { ...squad, models: 20 },
  },
};

/** The slow solver goes die by die, so against it both sides are given `shrunk` attacks. */
export function warhammer(rival: Rival, shrunk: boolean): void {
  for (const [name, { weapons, target }] of Object.entries(ATTACKS)) {
    const used = shrunk ? weapons.slice(0, 2).map((gun) => ({ ...gun, count: 1 })) : weapons;
    const scenario = parseScenario({ game: 'warhammer-40k', weapons: used, target });
    const times = (task) => Array(shrunk ? 5 : 300).fill(task);
    const [own, other] = timeEach(
      times(() => solve(scenario)),
      times(rival.prepare(scenario)),
    );
    compared(`40k: ${name}${shrunk ? ', cut to one each of at most two weapons' : ''}`, own, rival, other);
  }
}
