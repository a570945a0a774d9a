import { clearCaches } from '@shared/base/cache';
import { lineUp } from '@shared/games/kill-team/matchup/lineup';
import { killTeamModel } from '@shared/games/kill-team/matchup/model';
import { evaluate, solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { compared, sampleOf, timeEach, type Rival } from './measure';

/** Every distinct shooter against every distinct target, in and out of cover. Cells share their parts, as a run's do. */
export function shootCells(teams, bare: boolean) {
  const [open, inCover] = [false, true].map((cover) => killTeamModel('shoot', teams, teams, { bare, cover }));
  const targets = [open, inCover].flatMap((model) =>
    model.columns.map((_, at) => model.profileScenario(0, at).defender),
  );
  return open.rows.flatMap((_, row) => {
    const { attacker } = open.profileScenario(row, 0);
    return targets.map((defender) => ({ game: 'kill-team', action: 'shoot', attacker, defender }));
  });
}

export function shoot(teams, rival: Rival, sample: number): void {
  for (const bare of [true, false]) {
    const cells = shootCells(teams, bare);
    const [run, other, checked] = timeEach(
      cells.map((cell) => () => solve(cell)),
      (sample < cells.length ? sampleOf(cells, sample) : cells).map(rival.prepare),
      ...(bare ? [cells.map((cell) => () => evaluate(cell))] : []),
    );
    const work = `${cells.length.toLocaleString('en')} cells ${bare ? 'of bare datacards' : 'with team rules'}`;
    compared(`Shoot, ${work}, as a run solves them`, run, rival, other);
    if (bare) compared('The same, each checked afresh by `evaluate`', checked, rival, other);
  }
}

export function fightCells(teams) {
  const fighters = lineUp(teams, 'fighting', { bare: true }).flatMap(({ options }) =>
    options.map(({ who: { attacks, hit, damage, wounds, rules } }) =>
      structuredClone({ attacks, hit, damage, wounds, rules }),
    ),
  );
  return sampleOf(fighters, 400).map((attacker, i) => ({
    game: 'kill-team',
    action: 'fight',
    attacker,
    defender: fighters[(i * 211) % fighters.length],
  }));
}

/** Returns the rival's milliseconds a fight. */
export function coldFight(teams, rival: Rival, sample: number): number {
  const cells = fightCells(teams);
  const cold = cells.map((cell) => () => (clearCaches(), solve(cell)));
  const [own, other] = timeEach(cold, cells.slice(0, sample).map(rival.prepare));
  compared('One cold Fight, over 400 pairs of profiles', own, rival, other);
  return other;
}

const rifles = { count: 10, attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1 };
const squad = { models: 10, toughness: 4, save: 3, wounds: 2 };
export const ATTACKS = {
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
