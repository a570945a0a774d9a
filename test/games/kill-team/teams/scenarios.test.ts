import { expect, test } from 'vitest';
import { insights } from '@shared/analysis/calculator/insights';
import { summaryOf } from '@shared/analysis/calculator/summary';
import { sweepCube } from '@shared/analysis/compare/scenario-grid';
import { axisOver, groupAxes } from '@shared/analysis/sweep/suggest';
import { setAt } from '@shared/base/paths';
import { evaluate } from '@shared/games';
import { captionOf } from '@shared/games/describe';
import { fieldsOf, sectionsOf } from '@shared/games/fields';
import { teamProfiles } from '@shared/games/kill-team/roster/profiles';
import { isSet, toggled } from '@shared/model/field';

const grants = (rule, condition?, when = 'shooting') => ({
  status: 'modelled',
  clauses: [{ when: [when], condition, edit: { kind: 'rule', op: 'have', rule } }],
});
const still = { fact: 'movement', is: ['stationary'] };
const ENTRIES = [
  { id: 'drill', name: 'Drill', kind: 'faction', ...grants('severe') },
  { id: 'brace', name: 'Brace', kind: 'faction', ...grants('punishing', still) },
  { id: 'dawn', name: 'Dawn', kind: 'choice', group: 'Vigils', ...grants('rending') },
  { id: 'dusk', name: 'Dusk', kind: 'choice', group: 'Vigils', ...grants('relentless') },
  { id: 'beacon', name: 'Beacon', kind: 'ploy', cp: 1, ...grants('ceaseless', { switch: 'lit' }) },
  { id: 'close', name: 'Close', kind: 'ploy', cp: 1, ...grants('rending', { fact: 'distance', atMost: 6 }) },
  { id: 'oil', name: 'Oil', kind: 'equipment', ...grants('rending', { fact: 'weapon', is: ['flamer'] }) },
  { id: 'hack', name: 'Hack', kind: 'ploy', cp: 1, ...grants('brutal', undefined, 'fighting') },
  { id: 'omen', name: 'Omen', kind: 'ability', of: ['Seer'], status: 'not-modelled', reason: 'It reads the future.' },
];
const weapon = (name) => ({ name, type: 'ranged', attacks: 4, hit: 3, damage: [3, 4], rules: {}, unmodelled: [] });
const operative = (name, gun) => ({ name, count: 1, save: 4, wounds: 8, weapons: [weapon(gun)] });
const teamWith = (entries) => ({
  name: 'Lantern Guard',
  game: 'kill-team',
  operatives: [operative('Warden', 'Rifle'), operative('Seer', 'Flamer')],
  pack: {
    keywords: ['LANTERN GUARD'],
    operatives: ['Warden', 'Seer'].map((name) => ({ name, keywords: [] })),
    groups: { Vigils: { take: 1, per: 'team' } },
    entries,
  },
});
const shooters = (entries = ENTRIES) => teamProfiles(teamWith(entries), { path: 'attacker', role: 'shooting' });
const [warden, seer] = shooters();
const TYPED = {
  game: 'kill-team',
  action: 'shoot',
  attacker: { attacks: 4, hit: 3, damage: [3, 4] },
  defender: { save: 4, wounds: 8 },
};
const shot = warden.apply(TYPED);

const field = (scenario, label) => fieldsOf(scenario).find((each) => each.label === label);
const click = (scenario, ...labels) =>
  labels.reduce((next, label) => toggled(next, field(next, label), fieldsOf(next)), scenario);
const shown = (scenario, kind) => fieldsOf(scenario).flatMap((each) => (each[kind] && each.common ? each.label : []));
const damageWith = (rules) => evaluate(setAt(TYPED, 'attacker.rules', rules)).expectedDamage;
const damageOf = (scenario) => evaluate(scenario).expectedDamage;

test('a side offers the rules that can matter with this weapon in this action', () => {
  expect(shown(shot, 'pick')).toEqual(['Drill', 'Brace', 'Dawn', 'Dusk', 'Beacon', 'Close']);
  expect(shown(seer.apply(TYPED), 'pick')).toEqual(expect.arrayContaining(['Oil', 'Omen']));
  expect(shown(click(shot, 'Bare datacards'), 'pick')).toEqual([]);
});

test('a pick takes the place of another in a full group', () => {
  const picked = click(shot, 'Dawn', 'Dusk');
  expect(picked.attacker.picks).toEqual({ dusk: true });
  expect(damageOf(picked)).toBeCloseTo(damageWith('Severe, Relentless'), 12);
});

test('only the facts that rules now on ask about are shown, and a ploy ticks its place', () => {
  expect(shown(shot, 'fact')).toEqual(['Movement']);
  const picked = click(shot, 'Beacon', 'Close');
  expect(shown(picked, 'fact')).toEqual(['Movement', 'Lit', 'Distance']);
  expect(isSet(picked, field(picked, 'Lit'))).toBe(true);
  expect(damageOf(picked)).toBeCloseTo(damageWith('Severe, Ceaseless'), 12);
  expect(damageOf(click(picked, 'Lit'))).toBeCloseTo(damageWith('Severe'), 12);
  expect(captionOf(click(picked, 'Lit'))).toContain('Lit: no');
});

test("a switch of release 1.0's that is set stays in view", () => {
  expect(shown(setAt(shot, 'attacker.switches.stationary', true), 'fact')).toEqual(['Movement', 'Stationary']);
});

test('picking another operative keeps only the picks and facts that still belong', () => {
  const set = { ...setAt(click(seer.apply(TYPED), 'Dawn', 'Omen'), 'attacker.facts.movement', 'moved'), distance: 4 };
  const mate = warden.apply(set);
  expect([mate.attacker.picks, mate.attacker.facts, mate.distance]).toEqual([{ dawn: true }, { movement: 'moved' }, 4]);
  const stranger = shooters([{ id: 'dawn', name: 'Dawn', kind: 'ploy', cp: 1, ...grants('severe') }])[0].apply(set);
  expect([stranger.attacker.picks, stranger.attacker.facts, stranger.distance].filter(Boolean)).toEqual([]);
});

test('a result says what each rule was worth, what it waits on, and why it is not modelled', () => {
  const [drill, brace, omen] = evaluate(seer.apply(TYPED)).teamRules;
  expect(drill).toMatchObject({ side: 'attacker', name: 'Drill', state: 'applied' });
  expect(drill.without.expectedDamage).toBeCloseTo(damageWith(''), 12);
  expect(brace).toMatchObject({
    state: 'waiting',
    waitingOn: { words: ['you have stayed still'], paths: ['attacker.facts.movement'] },
  });
  expect(omen).toMatchObject({ state: 'not-modelled', reason: 'It reads the future.' });
  const braceWhen = (movement) => evaluate(setAt(shot, 'attacker.facts', { movement })).teamRules[1].state;
  expect(['stationary', 'moved'].map(braceWhen)).toEqual(['applied', 'unmet']);
  expect([TYPED, { ...shot, bare: true }].filter((scenario) => 'teamRules' in evaluate(scenario))).toEqual([]);
  expect(insights(shot).rules.map(({ label }) => label)).toContain('Drill');
});

test('a caption says whether team rules were on, and is exact only if nothing is left out', () => {
  for (const scenario of [TYPED, { ...shot, bare: true }])
    expect(captionOf(scenario)).toContain('Bare datacards, without team rules. Exact odds');
  expect(captionOf(shot)).toContain(
    'Team rules on for the attacker, and a bare datacard for the defender. On for the attacker: Drill. Waiting on a fact that is not given: Brace. Exact odds',
  );
  expect(captionOf(click(shot, 'Drill'))).toContain('Turned off for the attacker: Drill.');
  expect(captionOf(seer.apply(TYPED))).toMatch(/Not modelled: Omen\. Odds from Critmap/);
  expect(summaryOf(shot, evaluate(shot))).toMatch(/Drill\) into .*team rules on.*waiting on a fact: Brace/);
});

test('a pick, a fact, the bare switch, a group and whole operatives can each be an axis', () => {
  const sweep = (axis, base = shot) => sweepCube({ base, axes: [axis], metrics: ['expectedDamage'] });
  const expectRules = (cube, ...rules) =>
    expect([...cube.values]).toEqual(rules.map((text) => expect.closeTo(damageWith(text), 12)));
  expectRules(sweep({ path: 'attacker.picks.beacon', values: [false, true] }), 'Severe', 'Severe, Ceaseless');
  expectRules(sweep({ path: 'bare', values: [false, true] }), 'Severe', '');

  const moves = sweep({ path: 'attacker.facts.movement', values: ['moved', 'stationary'] });
  expectRules(moves, 'Severe', 'Severe, Punishing');
  expect(moves.caption).not.toContain('Waiting');

  const picked = click(shot, 'Dusk');
  const attacker = sectionsOf(picked).find(({ title }) => title === 'Attacker');
  const vigils = sweep(groupAxes(attacker, picked)[0], picked);
  expectRules(vigils, 'Severe', 'Severe, Rending', 'Severe, Relentless');
  expect(vigils.caption).toContain('On for the attacker: Drill.');

  const everyone = sweep(axisOver([warden, seer], 'attacker', 'Attacker', TYPED), TYPED);
  expectRules(everyone, 'Severe', 'Severe');
  expect(everyone.caption).toMatch(/Attacker: Attacks 4.*Team rules on for the attacker.*Not modelled: Omen/);
});
