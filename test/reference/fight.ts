// A Fight, from the rules as written. It takes a scenario whose rules are objects, and checks nothing.
import { diceAtOnce } from './dice-at-once';
import { diceStep } from './dice-step';
import { profilesOf, upFrontOptions, type Profile } from './effects';
import { fightGame } from './fight-game';
import { lose, take, type Hand } from './fight-moves';
import { retentionRules } from './retention';
import { counting, inRound } from './team-rules';
import { best, memo, mix, TIE, type Prefers, type Value } from './values';

// A value is each fighter's kill chance and damage dealt, then the chance of each ending. Fighter 0 attacks.
const [KILL, DEALT, CHANCES] = [0, 2, 4];

/** What a stance ranks by, in order. */
export function ranksOf(stance, kill: number, death: number, dealt: number, taken: number): number[] {
  if (stance === 'duel') return [kill - death, dealt - taken, dealt];
  return stance === 'defensive' ? [-taken, dealt] : [dealt, -taken];
}

function preference(stance, who: number): Prefers {
  const ranks = (v: Value) => ranksOf(stance, v[KILL + who], v[KILL + 1 - who], v[DEALT + who], v[DEALT + 1 - who]);
  return (a, b) => {
    const others = ranks(b);
    const gaps = ranks(a).map((rank, i) => rank - others[i]);
    return (gaps.find((gap) => Math.abs(gap) > TIE) ?? 0) > 0;
  };
}

const injured = (wounds: number, left: number) => left < wounds / 2;
const ROLES = ['fighting', 'retaliating'];

/** The chance of each `{ wounds, relics, spent }` that one round can leave. */
function oneRound(pair, wounds: number[], relicsLeft: boolean[]) {
  const prefers = pair.map(({ stance }, who) => preference(stance, who));

  const endings = [];
  const ending = memo((left: number[], relics: number[], spent: string[][]): Value => {
    const figures = [Number(!left[1]), Number(!left[0]), wounds[1] - left[1], wounds[0] - left[0]];
    const chances = [...Array(endings.push({ wounds: left, relics, spent }) - 1).fill(0), 1];
    return [...figures, ...chances];
  });
  const chances = playRound(pair, wounds, relicsLeft, prefers, ending).slice(CHANCES);
  return chances.flatMap((p, i) => (p ? { p, ...endings[i] } : []));
}

/** One round under best play, where `ending` values the wounds left, the relics that worked and the entries spent. */
export function playRound(pair, wounds: number[], relicsLeft: boolean[], prefers: Prefers[], ending): Value {
  const end = (hands: Hand[]) =>
    ending(
      hands.map((hand) => hand.wounds),
      hands.map((hand) => Number(hand.used.includes('relics'))),
      hands.map((hand) => hand.spent),
    );

  const solve = (profiles: Profile[]): Value => {
    const players = pair.map(({ stance }, i) => ({
      profile: profiles[i],
      mayBlock: stance !== 'strike',
      relicsLeft: relicsLeft[i],
      prefers: prefers[i],
    }));
    const game = fightGame(players, end);
    const inflictedOn = (who: number, trigger: string) =>
      profiles[1 - who].inflicts.reduce((total, { on, amount }) => total + (on === trigger ? amount : 0), 0);
    const start = profiles.map((profile, who) => {
      const hand = { crits: 0, normals: 0, wounds: wounds[who], used: [], spent: profile.spent };
      return lose(profile, hand, inflictedOn(who, 'start'));
    });
    if (start.some((hand) => hand.left || !hand.wounds)) return end(start);

    /** Devastating, Curse of Rot and damage for fails land on both at once. */
    const open = (...dice): Value => {
      const [attackers, defenders] = dice.map(([crits, normals, cursed, used], who) => {
        const packets = [
          ...Array(dice[1 - who][0]).fill(profiles[1 - who].rules.devastating ?? 0),
          ...Array(cursed).fill(1),
        ];
        const fails = profiles[who].attacks - crits - normals;
        const forFails = fails * inflictedOn(who, 'enemy-fail') + (fails ? inflictedOn(who, 'any-enemy-fail') : 0);
        const hand = { ...start[who], crits, normals, spent: counting(start[who].spent, ...used) };
        let ways: [number, Hand][] = [[1, lose(profiles[who], hand, forFails)]];
        for (const damage of packets)
          ways = ways.flatMap(([p, was]) => take(profiles[who], was, damage, false).map(([q, now]) => [p * q, now]));
        return ways;
      });
      return mix(attackers.flatMap(([p, a]) => defenders.map(([q, b]) => [p * q, game([a, b])])));
    };

    const rollers = profiles.map(({ attacks, hit, rules, diceEdits, ...rest }, i) => ({
      ...rest,
      dice: attacks,
      target: hit(injured(pair[i].wounds, start[i].wounds)),
      critOn: rules.lethal,
      unrolled: rules.accurate,
      habit: pair[i].habits.accurate,
      rules,
      policy: pair[i].policy,
      retention: retentionRules(rules, diceEdits, pair[i].habits, false, rules.critsOnlyOnSix),
      onlySixes: rules.critsOnlyOnSix,
      cursed: profiles[1 - i].rules.curseOfRot,
    }));
    const first = pair.findIndex(({ hasInitiative }) => hasInitiative);
    if (first >= 0) return diceAtOnce(rollers, first, open, prefers);
    const defend = (...attack) => diceStep(rollers[1], (...defence) => open(attack, defence), prefers[1]);
    return diceStep(rollers[0], defend, prefers[0]);
  };

  const [attackers, defenders] = pair.map((who, i) =>
    upFrontOptions(who, ROLES[i]).map((declined) => ({ who, role: ROLES[i], left: wounds[i], distance: 1, declined })),
  );
  const answered = attackers.map((a) =>
    best(
      defenders.map((b) => solve(profilesOf([a, b]))),
      prefers[1],
    ),
  );
  return best(answered, prefers[0]);
}

export function slowFight(scenario) {
  const { play = {}, rounds = 1 } = scenario;
  const pair = ['attacker', 'defender'].map((label) => ({
    rules: {},
    woundsLeft: scenario[label].wounds,
    ...scenario[label],
    stance: play[`${label}Stance`] ?? 'duel',
    policy: play[`${label}Rerolls`] ?? play.rerolls,
    hasInitiative: play.initiative === label,
    habits: label === 'attacker' ? play : {},
  }));
  const start = pair.map((who) => who.woundsLeft);

  const round = memo((swapped: boolean, wounds: number[], relicsLeft: boolean[], spent: string[][]) => {
    const order = (two) => (swapped ? two.toReversed() : two);
    const fighters = pair.map((who, i) => inRound(who, spent[i], scenario));
    const endings = oneRound(order(fighters), order(wounds), order(relicsLeft));
    return endings.map((e) => ({ p: e.p, wounds: order(e.wounds), relics: order(e.relics), spent: order(e.spent) }));
  });
  const cell = (a: number, b: number) => a * (start[1] + 1) + b;
  const from = memo((done: number, wounds: number[], relics: number[], spent: string[][]): Value => {
    if (done === rounds || wounds.includes(0)) return [...Array(cell(wounds[0], wounds[1])).fill(0), 1];
    const endings = round(Boolean(play.alternate && done % 2), wounds, [relics[0] < 2, relics[1] < 2], spent);
    const after = (e) =>
      from(
        done + 1,
        e.wounds,
        relics.map((tried, who) => tried + e.relics[who]),
        spent.map((ids, who) => [...ids, ...e.spent[who]].sort()),
      );
    return mix(endings.map((e) => [e.p, after(e)]));
  });

  const chances = from(0, start, [0, 0], [[], []]);
  const upTo = (most: number) => [...Array(most + 1).keys()];
  const woundsLeft = upTo(start[0]).map((a) => upTo(start[1]).map((b) => chances[cell(a, b)] ?? 0));
  return figuresOf(scenario, woundsLeft);
}

/** Every figure of a Fight, from the chances of each fighter's wounds left. */
export function figuresOf({ attacker, defender }, woundsLeft: number[][]) {
  const expected = (f) =>
    woundsLeft.flatMap((row, a) => row.map((p, b) => p * Number(f(a, b)))).reduce((x, y) => x + y);
  const inflictedOn = ({ wounds, woundsLeft: start = wounds }, who: number) => ({
    expectedDamage: expected((...left) => start - left[who]),
    killChance: expected((...left) => !left[who]),
    injuryChance: expected((...left) => left[who] && injured(wounds, left[who])),
    distribution: Array.from({ length: start + 1 }, (_, lost) => expected((...left) => left[who] === start - lost)),
  });
  return {
    attacker: inflictedOn(defender, 1),
    defender: inflictedOn(attacker, 0),
    edge: expected((a, b) => Number(!b) - Number(!a)),
    endings: {
      attackerWins: expected((a, b) => a > 0 && !b),
      defenderWins: expected((a, b) => !a && b > 0),
      bothLive: expected((a, b) => a > 0 && b > 0),
      bothDie: expected((a, b) => !a && !b),
    },
    woundsLeft,
  };
}
