import { describe, expect, test } from 'vitest';
import { rollsAt, shotsInCover } from '@shared/analysis/game-sheet/cover-rolls';
import { coverStudy, scenarioOf } from '@shared/analysis/game-sheet/cover-study';
import { shortNames, someOf, someWith } from '@shared/analysis/matchup/names';
import { sum } from '@shared/base/lists';
import { evaluate, solve } from '@shared/games';
import { coverChoices } from '@shared/games/kill-team/engine';
import { fielded } from '@shared/games/kill-team/selection/fielded';
import { following } from '@shared/publish/inputs';
import { gameSheet } from '@shared/publish/notes/game-sheet';
import { readSource, writeSource } from '@shared/publish/notes/note';
import { bodyHtml, noteMarkdown, renderBlocks } from '@shared/publish/notes/render';
import { workOut } from '@shared/publish/source';
import { textOf } from '@shared/tables/table';
import { hasRealTeams, realTeams } from '../games/kill-team/real-teams';
import { slowShoot } from '../reference/shoot';

const weapon = (name, type, attacks, hit, damage, rules = {}) => ({
  name,
  type,
  attacks,
  hit,
  damage,
  rules,
  unmodelled: [],
});
const operative = (name, save, wounds, weapons, more = {}) => ({ name, count: 1, save, wounds, weapons, ...more });
const team = (name, ...operatives) => ({ name, game: 'kill-team', operatives });

const RIFLE = weapon('Rifle', 'ranged', 4, 3, [3, 4]);
const MELTER = weapon('Melter', 'ranged', 4, 4, [6, 5], { piercing: 2, range: 6 });
const FISTS = weapon('Fists', 'melee', 3, 4, [2, 3]);
const AXE = weapon('Axe', 'melee', 5, 3, [5, 6]);
const MINE = team(
  'Guard',
  operative('Trooper', 5, 7, [RIFLE, FISTS], { count: 3 }),
  operative('Medic', 5, 7, [RIFLE, FISTS]),
  operative('Brute', 3, 14, [AXE]),
);
const THEIRS = team(
  'Raiders',
  operative('Gunner', 4, 8, [MELTER, FISTS]),
  operative('Burner', 4, 8, [weapon('Flamer', 'ranged', 4, 2, [3, 3], { saturate: true }), FISTS]),
  operative('Chief', 3, 12, [AXE]),
);
const KEYS = { kill: 'killChance', damage: 'expectedDamage' };

const section = (name, options = {}, mine = MINE, theirs = THEIRS) =>
  workOut(gameSheet(mine, theirs, { measure: 'kill', ...options }).blocks[name].source);
const textsOf = ({ list }) => list.rows.map((row) => row.map(textOf));
const odds = (action, attacker, defender) => evaluate({ game: 'kill-team', action, attacker, defender });
const stats = ({ attacks, hit, damage, rules }, wounds?) => ({ attacks, hit, damage, rules, wounds });

describe('when not to take cover', () => {
  test('one die left against one crit is worth rolling, and Saturate leaves no choice', () => {
    // A cover save cannot block the crit. Rolled, the die does on a 6, which saves 5 damage one time in six.
    const answer = section('cover', { measure: 'damage' });
    expect(answer.list.rows).toEqual([['Melter', 'All', '1c, 2c, 3c, 4c (0.83)']]);
    expect(answer.sentences).toContain('No cover save against Flamer.');
  });

  test('it says so when cover is always right', () => {
    const answer = section('cover', { measure: 'damage' }, team('One', MINE.operatives[2]), MINE);
    expect(answer.list.rows).toEqual([]);
    expect(answer.sentences[0]).toBe('By damage, taking cover is always right against Guard.');
  });

  test.each(['kill', 'damage'])('by %s, each roll and its saving are the slow solver’s', (measure) => {
    const guns = [RIFLE, MELTER, weapon('Needler', 'ranged', 3, 3, [2, 5], { piercingCrits: 1, devastating: 1 })];
    const targets = [{}, { cover: 2 }, { feelNoPain: 4, feelNoPainFrom: 3 }, { hardy: 5 }, { normsToCrits: 1 }];
    let found = 0;
    for (const gun of guns)
      for (const rules of targets) {
        const sides = [operative('A', 4, 8, [gun]), operative('B', 5, 7, [], { rules })].map((one) => [team('T', one)]);
        const model = shotsInCover(...sides, measure);
        const [rolls, scenario] = [rollsAt(model, 0, 0), model.profileScenario(0, 0)];
        for (const { crits, normals } of coverChoices(scenario).filter((each) => each.crits + each.normals)) {
          // Dice that are all retained unrolled make just this result.
          const retained = { ...gun.rules, autoCrits: crits, accurate: normals };
          const attacker = { ...scenario.attacker, attacks: crits + normals, rules: retained };
          const [always, best] = ['always', 'optimal'].map(
            (cover) =>
              slowShoot({ ...scenario, attacker, play: { objective: measure, accurate: 'always', cover } })[
                KEYS[measure]
              ],
          );
          const roll = rolls.find((each) => each.crits === crits && each.normals === normals);
          expect(roll?.saves ?? 0).toBeCloseTo(always - best, 9);
          found += Number(Boolean(roll));
        }
      }
    expect(found).toBeGreaterThan(20);
  });

  test('a long table loses its smallest savings and says so, unless it is wanted whole', () => {
    const many = team('Many', ...[5, 6, 7, 8, 9, 10, 11, 12].map((wounds) => operative(`W${wounds}`, 5, wounds, [])));
    const guns = [2, 3, 4, 5, 6, 7].map((damage) =>
      weapon(`Gun ${damage}`, 'ranged', 4, 3, [damage, damage + 1], { piercing: damage % 3 }),
    );
    const [cut, whole] = [false, true].map((whole) =>
      section('cover', { whole }, many, team('T', operative('A', 4, 8, guns))),
    );
    expect(cut.list.rows.length).toBeLessThan(whole.list.rows.length);
    expect(cut.sentences.join()).toMatch(/Left out for room: rolls that save less than/);
    expect(whole.sentences.join()).not.toMatch(/Left out/);
  });

  test('the study weighs each operative by its count, and leaves out attacks with no cover save', () => {
    const asked = { defenders: [MINE], attackers: [THEIRS], measure: 'kill' };
    const study = coverStudy(asked);
    const gain = ({ save, wounds }) => {
      const [always, best] = ['always', 'optimal'].map((cover) =>
        evaluate({
          game: 'kill-team',
          action: 'shoot',
          attacker: stats(MELTER),
          defender: { save, wounds, rules: { cover: 1 } },
          play: { objective: 'kill', cover },
        }),
      );
      return always.killChance - best.killChance;
    };
    const [[, often, saves]] = study.team.answer.list.rows;
    expect(often.value * saves.value).toBeCloseTo(sum(MINE.operatives.map((each) => each.count * gain(each))) / 5, 12);
    expect(textsOf(study.gun.answer).map(([, gun]) => gun)).toEqual(['Melter']);
    expect(scenarioOf(asked, study.team.cases[0]).attacker.name).toBe('Gunner: Melter');
    expect(workOut({ kind: 'cover-study', ...asked, by: 'save' })).toEqual(study.save.answer);
  });
});

test('targets are the Calculator’s kill chances, with those who play alike merged', () => {
  const { list } = section('targets');
  expect(list.columns).toEqual(['My gun', 'Gunner, Burner', 'Chief', 'Mean damage']);
  const [weak, strong] = [THEIRS.operatives[0], THEIRS.operatives[2]].map(({ save, wounds }) =>
    odds('shoot', stats(RIFLE), { save, wounds }),
  );
  const [[name, ...figures]] = list.rows;
  expect([list.rows.length, name]).toEqual([1, 'Trooper, Medic: Rifle']);
  [weak.killChance, strong.killChance, (2 * weak.expectedDamage + strong.expectedDamage) / 3].forEach((value, i) =>
    expect(figures[i].value).toBeCloseTo(value, 12),
  );
});

test('threats are averaged over my team, and fights are sorted into those to take and to avoid', () => {
  const [[name, kill]] = section('threats').list.rows;
  const [trooper, brute] = [stats(FISTS, 7), stats(AXE, 14)].map(
    (mine) => odds('fight', stats(AXE, 12), mine).attacker.killChance,
  );
  expect(name).toBe('Chief: Axe (melee)');
  expect(kill.value).toBeCloseTo((4 * trooper + brute) / 5, 12);
  const close = odds('fight', stats(AXE, 14), stats(AXE, 12));
  expect(Math.abs(close.attacker.killChance - close.defender.killChance)).toBeLessThan(0.2);
  expect(textsOf(section('fights')).map((row) => row.slice(0, 3))).toEqual([
    ['Brute', 'Gunner, Burner', 'None'],
    ['Trooper, Medic', 'None', 'Chief'],
  ]);
});

test('names are shortened only while they stay apart', () => {
  const short = (...names) => shortNames(names.map((name) => ({ name })));
  expect(short('Sky Guard Chief', 'Sky Guard Gunner', 'Seer')).toEqual(['Chief', 'Gunner', 'Seer']);
  expect(short('Sky Chief', 'Sky Gunner', 'Chief')).toEqual(['Sky Chief', 'Sky Gunner', 'Chief']);
  expect(someOf(['Alpha', 'Bravo', 'Charlie', 'Delta'], [0, 1, 3])).toBe('All but Charlie');
  expect(someWith(['Gunner with flamer', 'Chief'], [0], 'Flamer 8"')).toBe('Gunner: Flamer 8"');
  expect(someWith(['Gunner with flamer', 'Chief'], [0], 'Fists')).toBe('Gunner with flamer: Fists');
});

test('the sheet is a compact note that survives its source, with one caption and names as text', () => {
  const mine = team('<b>{{cover}}</b>', { ...MINE.operatives[0], name: '<i>"x' }, MINE.operatives[2]);
  const note = gameSheet(mine, THEIRS, { measure: 'kill' });
  expect(readSource(writeSource(note))).toEqual(note);
  const blocks = renderBlocks(note);
  const html = bodyHtml(note.text, blocks);
  expect(html.match(/<section>/g)).toHaveLength(5);
  expect(html.match(/Exact odds/g)).toHaveLength(1);
  expect(html).toMatch(/<div class="beside"><section><h2>Their worst threats/);
  expect(html).not.toMatch(/<i>|<b>\{|layout: compact/);
  expect(noteMarkdown(note, blocks, () => '')).toMatch(/^# /);
  expect(() => section('fights', {}, team('Nobody'))).toThrow('Nobody has no operatives.');
});

test('in a note, the sections of a sheet change their options together', () => {
  const { targets, threats } = gameSheet(MINE, THEIRS, { measure: 'kill' }).blocks;
  const another = gameSheet(THEIRS, MINE, { measure: 'kill' }).blocks.threats;
  const edited = { ...targets.source, cover: true };
  expect(following(threats.source, targets.source, edited)).toEqual({ ...threats.source, cover: true });
  expect(following(another.source, targets.source, edited)).toBe(another.source);
});

describe.skipIf(!hasRealTeams)('on real teams', () => {
  test('the replies to each roll add up to the odds of the whole Shoot', async () => {
    const teams = (await realTeams('Kasrkin', 'Plague Marines')).map(fielded);
    for (const measure of ['kill', 'damage']) {
      const model = shotsInCover(teams, teams, measure);
      model.attackers.forEach(({ choices }, a) =>
        choices.forEach(({ profile }, choice) =>
          model.defenders.forEach(({ choices: [target] }, d) => {
            const [named] = model.scenariosOf(a, choice, d, 0);
            const total = sum(
              coverChoices(model.profileScenario(profile, target.profile)).map(({ chance, best }) => chance * best),
            );
            expect(total).toBeCloseTo(solve(named)[KEYS[measure]], 10);
          }),
        ),
      );
    }
    const ploys = section('ploys', {}, ...teams).list.rows.map(([name]) => name);
    expect(ploys).toContain('Command Re-roll');
    expect(ploys).not.toContain('Smoke Grenade');
  });
});
