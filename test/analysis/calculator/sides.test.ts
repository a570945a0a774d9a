import { expect, test } from 'vitest';
import { carryPair, holderOf, offersOf, PLAYERS, verdictOf, whoIs, withOffer } from '@shared/analysis/calculator/sides';
import { spreadAt, spreadChart } from '@shared/analysis/calculator/spread';
import { setAt } from '@shared/base/paths';
import { between } from '@shared/dice/distribution';
import { evaluate } from '@shared/games';
import { gameOf } from '@shared/games/any-game';
import { STARTERS } from '@shared/games/kinds';
import { BUILT_IN } from '@shared/games/roster';
import { drawPlot } from '@shared/tables/draw/plot';

const weapon = (name, type, hit = 3) => ({ name, type, attacks: 4, hit, damage: [4, 5], rules: {}, unmodelled: [] });
const operative = (name, wounds, ...weapons) => ({ name, count: 1, save: 4, wounds, weapons });
const teamOf = (name, hit) => ({
  name,
  game: 'kill-team',
  operatives: [
    operative('Scout', 9, weapon('Rifle', 'ranged', hit), weapon('Flare', 'ranged'), weapon('Knife', 'melee')),
    operative('Hound', 7, weapon('Jaws', 'melee')),
  ],
});
const rosters = [teamOf('Agents', 4), teamOf('Lanterns', 3)];
const [agents, lanterns] = rosters;
const pick = (scenario, player, roster, member, named) =>
  withOffer(
    scenario,
    player,
    offersOf(roster, holderOf(scenario, player)).find((each) => each.member === member && each.weapon === named),
  );
const sidesOf = (scenario) => Object.fromEntries(PLAYERS.map((player) => [player, whoIs(scenario, player, rosters)]));
const shot = pick(pick(STARTERS.shoot, 'attacker', lanterns, 'Scout', 'Rifle'), 'defender', agents, 'Hound');

test('a shared name is the copy picked last, or else the most alike', () => {
  expect(whoIs(shot, 'attacker', rosters).roster).toBe(lanterns);
  const edited = setAt(shot, 'attacker.hit', 4);
  expect(whoIs(edited, 'attacker', rosters, [{ roster: 'Lanterns', member: 'Scout' }]).roster).toBe(lanterns);
  expect(whoIs(STARTERS.shoot, 'attacker', rosters)).toBeUndefined();
});

test('every built-in unit is known again with each of its weapons, and as a target', () => {
  for (const army of BUILT_IN.filter(({ game }) => game === 'warhammer-40k'))
    for (const player of PLAYERS)
      for (const offer of offersOf(army, holderOf(STARTERS['40k'], player))) {
        const recent = [{ roster: army.name, member: offer.member }];
        expect(whoIs(withOffer(STARTERS['40k'], player, offer), player, BUILT_IN, recent).member).toBe(offer.member);
      }
});

test('the pair goes to a Fight and back, with its wounds left and its last weapon', () => {
  const flare = setAt(pick(shot, 'attacker', agents, 'Scout', 'Flare'), 'defender.woundsLeft', 3);
  const fight = carryPair(flare, STARTERS.fight, sidesOf).scenario;
  expect(fight).toMatchObject({ attacker: { weapon: 'Knife' }, defender: { weapon: 'Jaws', woundsLeft: 3 } });
  const back = carryPair(setAt(fight, 'defender.woundsLeft', 2), flare, sidesOf).scenario;
  expect(back).toEqual(setAt(flare, 'defender.woundsLeft', 2));
});

test('an operative with no gun is named, and is still there on the way back', () => {
  const fight = pick(STARTERS.fight, 'attacker', agents, 'Hound', 'Jaws');
  const { scenario, unarmed } = carryPair(fight, shot, sidesOf);
  expect([unarmed, scenario.attacker]).toEqual([['Hound'], STARTERS.shoot.attacker]);
  expect(carryPair(scenario, fight, sidesOf).scenario.attacker).toEqual(fight.attacker);
});

test('the verdict rounds no chance into a certainty', () => {
  const outcome = (wounds) => {
    const scenario = setAt(STARTERS.shoot, 'defender.wounds', wounds);
    return verdictOf(scenario, evaluate(scenario), {}).outcome;
  };
  // Four crits deal 16, and no roll deals more.
  expect(outcome(16)).toBe('The defender survives the attacker over 99.9% of the time');
  expect(outcome(17)).toBe('The defender survives the attacker 100.0% of the time');
});

test('the verdict names the winner first, with its team', () => {
  const verdict = (scenario) => Object.values(verdictOf(scenario, evaluate(scenario), sidesOf(scenario))).join(': ');
  expect(verdict(setAt(shot, 'defender.woundsLeft', 1))).toMatch(
    /^Scout \(Lanterns\) kills Hound \(Agents\) .* 1 wound$/,
  );
  expect(verdict(STARTERS.shoot)).toMatch(/^The defender survives the attacker/);
  expect(verdict(STARTERS.fight)).toMatch(/^The attacker beats the defender/);
  expect(verdict(setAt(STARTERS.fight, 'attacker.woundsLeft', 1))).toMatch(/^The defender beats the attacker/);
});

test.each([
  [shot, 'distribution', ['Injures at 4', 'Kills at 7']],
  [setAt(shot, 'defender.woundsLeft', 3), 'distribution', ['Kills at 3']],
  [STARTERS.fight, 'attacker.distribution', ['Injures at 5', 'Kills at 8']],
  [STARTERS.fight, 'defender.distribution', ['Injures at 7', 'Kills at 12']],
  [STARTERS['40k'], 'distribution', ['Wipes out at 10']],
])('the bars past each line add up to its chance (%#)', (scenario, path, labels) => {
  const result = evaluate(scenario);
  const [odds, spread] = [result[path.split('.')[0]], spreadAt(result, path)];
  const { killChance, injuryChance } = path.includes('.') ? odds : result;
  const { lines } = spreadChart('Damage', spread, gameOf(scenario).sides.thresholds(scenario, path));
  expect(lines.map(({ label }) => label)).toEqual(labels);
  expect(between(spread, lines.at(-1).at)).toBeCloseTo(killChance, 12);
  if (lines.length > 1) expect(between(spread, lines[0].at, lines[1].at - 1)).toBeCloseTo(injuryChance, 12);
});

test.each([
  [[0.05, 0.95], 0, 1],
  [[0, 1 + 1e-15], 0, 1],
  [[-0.95, 0.1], -1, 0.2],
  [[-1, 1], -1, 1],
])('a chance axis over %j stops at 100%%', (values, min, max) => {
  const { option } = drawPlot(spreadChart('Damage', values), { palette: { series: [''] }, width: 600 });
  expect(option.yAxis).toMatchObject({ min, max });
});
