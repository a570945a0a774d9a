import { describe, expect, test } from 'vitest';
import { combine } from '@shared/analysis/compare/a-versus-b';
import { jobFromFlags } from '@shared/analysis/matchup/flags';
import { gridOf } from '@shared/analysis/matchup/grid';
import { switchSections } from '@shared/analysis/matchup/matchup';
import { solveMatrix } from '@shared/analysis/matchup/matrix';
import { planAttackerOf, planTargetOf } from '@shared/games/kill-team/plan/activations';
import { solvePlan } from '@shared/games/kill-team/plan/solve';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { evaluate, matrix } from '@shared/index';
import { operative, teamOf, weapon } from './pack-teams';

const fists = weapon('Fists', 'melee');
const plague = teamOf('plague-marines', [
  operative('Plague Marine Warrior', [weapon('Boltgun', 'ranged'), fists], { apl: 3, save: 3, wounds: 14 }),
]);
const kasrkin = teamOf('kasrkin', [operative('Trooper', [weapon('Hot-shot lasgun', 'ranged'), fists], { wounds: 8 })]);
const per = 'activation';
const run = (a, b, flags) => matrix({ attackers: [a], defenders: [b], ...flags });
const row = (...args) => run(...args).rows[0];
const matchupOf = (action, a, b, flags) => jobFromFlags(action, [a], [b], { noLimited: false, ...flags }).matchup;

describe('matchups per activation', () => {
  test("a Plague Marine's boltgun into a Kasrkin", () => {
    const attacker = { use: ['Plague Rounds', 'Lumbering Death'] };
    expect(row(plague, kasrkin, {}).killChance).toBeCloseTo(0.184, 3);
    expect(row(plague, kasrkin, { per })).toMatchObject({
      weapon: 'Boltgun twice',
      killChance: expect.closeTo(0.557, 3),
    });
    expect(row(plague, kasrkin, { per, attacker }).killChance).toBeCloseTo(0.86, 3);
    expect(row(plague, kasrkin, { per, bare: true }).killChance).toBeCloseTo(0.184, 3);
  });

  test('a plan of the same two Shoots agrees', () => {
    const attacker = planAttackerOf(plague, { ...plague.operatives[0], weapons: [weapon('Boltgun', 'ranged')] });
    const targets = [planTargetOf(kasrkin, kasrkin.operatives[0])];
    const { value } = solvePlan({ game: 'kill-team', attackers: [attacker], targets });
    expect(value).toBeCloseTo(row(plague, kasrkin, { per }).killChance, 9);
  });

  test('a move costs an action point', () => {
    expect(row(kasrkin, plague, { per }).weapon).toBe('Hot-shot lasgun twice');
    expect(row(kasrkin, plague, { per, attacker: { movement: 'moved' } }).weapon).toBe('Hot-shot lasgun');
    expect(row(plague, kasrkin, { per, action: 'fight', attacker: { movement: 'charged' } }).weapon).toBe(
      'Fists twice',
    );
    expect(row(kasrkin, plague, { per, action: 'fight' }).weapon).toBe('Fists');
  });

  test('names and captions say so, and per action is the run that it always was', () => {
    expect(matchupOf('shoot', plague, kasrkin, { per }).name).toContain('(Shoot, per activation)');
    expect(run(plague, kasrkin, { per }).caption).toMatch(/^Per activation: .* Attackers stay still\./);
    const [given, left] = [{ per: 'action' }, {}].map((flags) =>
      JSON.stringify(matchupOf('shoot', plague, kasrkin, flags)),
    );
    expect(given).toBe(left);
    expect(() => run(plague, kasrkin, { per: 'turn' })).toThrow(/per/);
  });

  test('the form offers the rules that add an attack, and the movement', () => {
    const paths = (flags) =>
      switchSections(matchupOf('shoot', plague, kasrkin, flags)).flatMap(({ fields }) =>
        fields.map(({ path }) => path),
      );
    expect(paths({ per })).toEqual(
      expect.arrayContaining(['per', 'attacker.picks.astartes', 'attacker.facts.movement']),
    );
    expect(paths({})).not.toContain('attacker.picks.astartes');
  });

  test('a figure that the baseline lacks is not compared', () => {
    const [whole, single] = [{ per }, {}].map((flags) => solveMatrix(matchupOf('fight', plague, kasrkin, flags)));
    const change = (metric) => gridOf(whole, { metric, level: 'entrants', sort: 'roster' }, single).values[0];
    expect(change('killChance')).toBeGreaterThan(0);
    expect(change('attacksToKill')).toBeNaN();
  });

  test.each([
    ['shoot', 'damage'],
    ['shoot', 'kill'],
    ['fight', 'damage'],
  ])('a %s cell played for %s opens with its own figures', (action, objective) => {
    const arms = [weapon('Boltgun', 'ranged'), weapon('Flamer', 'ranged', { balanced: 1 }, [2, 3]), fists];
    // Rules that one attack changes for the next: those with few uses, and those that ask about wounds.
    const isChanging = ({ limit, clauses, group }) =>
      clauses && !group && (limit || /injured|wounded|wounds-left/.test(JSON.stringify(clauses)));
    const sideOf = (id) => {
      const { operatives, entries } = SHIPPED_PACKS.find((pack) => pack.id === id);
      const members = operatives.slice(0, 2).map(({ name }) => operative(name, arms, { apl: 3 }));
      return teamOf(id, members, { picks: Object.fromEntries(entries.filter(isChanging).map(({ id }) => [id, true])) });
    };
    // Two Fights cost far more than two Shoots.
    const teams = (action === 'fight' ? ['nemesis-claw'] : ['angels-of-death', 'legionaries', 'nemesis-claw']).map(
      sideOf,
    );
    const solved = solveMatrix(jobFromFlags(action, teams, teams, { noLimited: false, per, objective }).matchup);
    const { attackers, defenders, shown } = solved.model;
    const lengths = new Set();
    attackers.forEach(({ choices }, a) =>
      choices.forEach((_, choice) =>
        defenders.forEach((_, d) => {
          const [first, second] = solved.scenarios(a, d, choice);
          const odds = second ? combine(first, second) : evaluate(first);
          lengths.add(second ? 'both' : (first.rounds ?? 1));
          for (const metric of shown.filter(({ key }) => key === 'killChance' || key === 'expectedDamage'))
            expect(solved.value(metric, a, d, choice)).toBeCloseTo((odds.attacker ?? odds)[metric.key], 9);
        }),
      ),
    );
    expect(lengths).toEqual(new Set(action === 'fight' ? [1, 2] : objective === 'kill' ? ['both'] : [2, 'both']));
  });
});
