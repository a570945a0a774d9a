// A card, restated by a reader who had not seen its pack. Each case plays an operative with that one card on, and says
// which plain operatives, or which figures worked out from the dice, it must equal. The stats are invented.
import { evaluate } from '@shared/games';
import { testsOf } from '@shared/games/kill-team/effects/clauses';
import { entriesFor, nameKey, teamRulesOf } from '@shared/games/kill-team/teams/match';
import { withPack } from '@shared/games/kill-team/teams/packs';

/** Every operative in a case, unless the case says otherwise. */
const PLAIN = { attacks: 4, hit: 4, damage: [4, 5], save: 4, wounds: 12, weapon: 'Plain weapon' };

export const entriesNamed = (pack, name) => {
  const entries = entriesFor(pack, name);
  const exact = entries.filter((entry) => nameKey(entry.name) === nameKey(name));
  return exact.length ? exact : entries;
};

function scenarioOf(role, own, enemy, { distance, rounds }) {
  const [attacker, defender] = role === 'shooting' || role === 'fighting' ? [own, enemy] : [enemy, own];
  const action = role === 'shooting' || role === 'shot' ? 'shoot' : 'fight';
  const { save: _save, ...armed } = attacker;
  const { attacks, hit, damage, weapon, save, ...rest } = defender;
  const opposed = action === 'shoot' ? { save, ...rest } : { attacks, hit, damage, weapon, ...rest };
  return { game: 'kill-team', action, attacker: armed, defender: opposed, distance, rounds };
}

/** For a Fight they are the card's owner's; for a Shoot, the shooter's. */
function figuresOf(role, scenario) {
  const odds = evaluate(scenario);
  if (scenario.action === 'shoot') return { dealt: odds.expectedDamage, kill: odds.killChance, taken: odds.selfDamage };
  const [own, enemy] = role === 'fighting' ? [odds.attacker, odds.defender] : [odds.defender, odds.attacker];
  return { dealt: own.expectedDamage, kill: own.killChance, taken: enemy.expectedDamage, death: enemy.killChance };
}

const changed = (who, { rules, ...rest } = {}) => ({ ...who, ...rest, rules: { ...who.rules, ...rules } });
const fill = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

/** The figures of a case: with the card, as restated, and with neither. */
export function playCase(pack, card, role, { who, also = [], places = true, own, enemy, same, ...frame }) {
  const operatives = pack.operatives.map(({ name }) => ({ name, weapons: [] }));
  const team = withPack({ name: pack.name, packId: pack.id, operatives });
  const holder = who ? operatives.find(({ name }) => name === who) : (operatives[0] ?? { name: '', weapons: [] });
  if (!holder) throw new Error(`${pack.id} has no operative named ${who}`);
  const { keywords, teamRules } = teamRulesOf(team, holder);
  const on = [card, ...also].flatMap((name) => entriesNamed(team.pack, name));
  const picks = Object.fromEntries(teamRules.map(({ id }) => [id, on.some((entry) => entry.id === id)]));

  // The reader does not know what the pack calls its places and tokens, so a case sets them all at once.
  const tests = on.flatMap(({ clauses = [] }) => clauses.flatMap(testsOf));
  const asked = (fact) => tests.filter((test) => test.fact === fact).map(({ name }) => name);
  const operativeOf = ({ tokens = 0, ...rest } = {}) => ({
    ...PLAIN,
    keywords: [],
    ...rest,
    tokens: typeof tokens === 'number' ? fill(asked('token'), tokens) : tokens,
  });
  const switches =
    typeof places === 'boolean' ? fill(asked('switch'), places) : { ...fill(asked('switch'), false), ...places };
  const [mine, theirs] = [operativeOf({ keywords, ...own }), operativeOf(enemy)];
  const play = (a, b) => figuresOf(role, scenarioOf(role, a, b, frame));
  return {
    withCard: play({ ...mine, teamRules, picks, switches }, theirs),
    restated: same && play(changed(mine, same.own), changed(theirs, same.enemy)),
    without: play(mine, theirs),
  };
}
