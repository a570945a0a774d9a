// A Shoot, from the rules as written. It takes a scenario whose rules are objects, and checks nothing.
import { afterEdit, editsOnBlows, fits } from './damage';
import { diceStep } from './dice-step';
import { profilesOf, upFrontOptions, type Profile } from './effects';
import { retentionRules } from './retention';
import { best, memo, mix, TIE, type Value } from './values';

// A value is the objective, the shooter's damage to itself, the damage dealt, then the chance of each damage without and with a relic spent.
const [SCORE, SELF, DEALT, CHANCES] = [0, 1, 2, 3];
const higher = (a, b) => a[SCORE] > b[SCORE] + TIE;
const lower = (a, b) => a[SCORE] < b[SCORE] - TIE;
/** Blocks and damage edits cost nothing, so a tie goes by the damage dealt. */
const harsher = (a, b) => higher(a, b) || (!lower(a, b) && a[DEALT] > b[DEALT] + TIE);
const milder = (a, b) => harsher(b, a);

/** Every `[crits, normals]` that the saves can leave unblocked, wasteful ways included. */
function blocks(crits, normals, critSaves, saves) {
  const left = [[crits, normals]];
  if (critSaves && crits) left.push(...blocks(crits - 1, normals, critSaves - 1, saves));
  if (critSaves && normals) left.push(...blocks(crits, normals - 1, critSaves - 1, saves));
  if (saves && normals) left.push(...blocks(crits, normals - 1, critSaves, saves - 1));
  if (saves >= 2 && crits) left.push(...blocks(crits - 1, normals, critSaves, saves - 2));
  return left;
}

/** Every subset, the empty one first. */
const subsets = (items: number[]): number[][] =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

function oneRound(scenario, woundsLeft: number, relicsLeft: boolean): Value {
  const options = (who, role: string, left: number) =>
    upFrontOptions(who, role).map((declined) => ({ who, role, wounded: left < who.wounds, declined }));
  const answered = options(scenario.attacker, 'shooting', scenario.attacker.woundsLeft).map((a) => {
    const answers = options(scenario.defender, 'shot', woundsLeft).map((b) =>
      volley(scenario, profilesOf([a, b]), woundsLeft, relicsLeft),
    );
    return best(answers, lower);
  });
  return best(answered, higher);
}

function volley(scenario, [attacker, defender]: Profile[], woundsLeft: number, relicsLeft: boolean): Value {
  const { play = {} } = scenario;
  const [weapon, target] = [attacker.rules, defender.rules];
  const devastating = Number(weapon.devastating ?? 0);
  const relic = relicsLeft ? [0, 1 / 6, 11 / 36][Number(target.saintlyRelics ?? 0)] : 0;
  const pain = target.feelNoPain ? (7 - target.feelNoPain) / 6 : 0;

  // Each packet is `[hit, extra]`: relics can ignore the hit, but not the Devastating or Curse of Rot with it.
  const land = memo((packets: number[][], dealt: number, spent: number): Value => {
    if (!packets.length) {
      const value = Array(CHANCES + dealt * 2 + 2).fill(0);
      value[SCORE] = play.objective === 'kill' ? Number(dealt >= woundsLeft) : dealt;
      value[DEALT] = dealt;
      value[CHANCES + dealt * 2 + spent] = 1;
      return value;
    }
    const [[hit, extra], ...rest] = packets;
    const take = (damage, spentNow) => {
      const full = land(rest, dealt + damage, spentNow);
      // The 2024 wording looks at the attack die's own damage alone.
      if (!pain || damage === 0 || damage - extra < (target.feelNoPainFrom ?? 0)) return full;
      return mix([
        [pain, land(rest, dealt + damage - 1, spentNow)],
        [1 - pain, full],
      ]);
    };
    if (!relic || spent || hit === 0) return take(hit + extra, spent);
    return mix([
      [relic, take(extra, 1)],
      [1 - relic, take(hit + extra, 0)],
    ]);
  });

  // Each hit is `[damage, 1 for a crit]`. An edit's owner names its dice, and only then are its rolls made.
  const edits = editsOnBlows(attacker, defender);
  const place = memo((stage: number, hits: number[][], blockedCrits: number, cursed: number): Value => {
    if (stage === edits.length) {
      const packets = hits.map(([damage, crit]) => [damage, crit * devastating]);
      return land([...packets, ...Array(blockedCrits).fill([0, devastating]), ...Array(cursed).fill([0, 1])], 0, 0);
    }
    const edit = edits[stage];
    const rolled = memo(([i, ...rest]: number[], now: number[][]): Value =>
      i === undefined
        ? place(
            stage + 1,
            now.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]),
            blockedCrits,
            cursed,
          )
        : afterEdit(edit, now[i][0], attacker.damage, (damage) => rolled(rest, now.with(i, [damage, now[i][1]]))),
    );
    const fitting = hits.flatMap(([damage, crit], i) => (fits(edit, crit === 1, damage) ? i : []));
    const most = Math.min(fitting.length, edit.uses ?? Infinity);
    const plans = subsets(fitting).filter(({ length }) => (edit.optional ? length <= most : length === most));
    return best(
      plans.map((plan) => rolled(plan, hits)),
      edit.theirs ? milder : harsher,
    );
  });

  const resolve = (crits, normals, critSaves, saves, cursed) => {
    const options = blocks(crits, normals, critSaves, saves)
      .sort(([c, n], [d, m]) => (c - d) * attacker.damage[1] + (n - m) * attacker.damage[0])
      .map(([c, n]) => {
        const hits = [...Array(c).fill([attacker.damage[1], 1]), ...Array(n).fill([attacker.damage[0], 0])];
        // The sort is stable, so crits stay first on a tie.
        return place(
          0,
          hits.sort((a, b) => b[0] - a[0]),
          crits - c,
          cursed,
        );
      });
    return best(options, milder);
  };

  const defend = memo((crits: number, normals: number) => {
    const piercing = Math.max(Number(weapon.piercing ?? 0), crits ? Number(weapon.piercingCrits ?? 0) : 0);
    const roller = {
      dice: Math.max(0, defender.dice - piercing),
      target: defender.save,
      critOn: target.hardy,
      apl: weapon.soulstrike && (scenario.defender.apl ?? 2),
      unrolled: target.cover,
      vantage: target.vantageCover,
      habit: play.cover,
      rules: target,
      policy: play.defenderRerolls ?? play.rerolls,
      retention: retentionRules(target, defender.diceEdits),
      cursed: weapon.curseOfRot,
    };
    return diceStep(roller, (...saves) => resolve(crits, normals, ...saves), lower);
  });

  const hit = attacker.hit(scenario.attacker.woundsLeft < scenario.attacker.wounds / 2);
  let hot = 0;
  if (weapon.hot) for (let face = 1; face < hit; face++) hot += (2 * face) / 6;
  const roller = {
    dice: attacker.attacks,
    target: hit,
    critOn: weapon.lethal,
    unrolled: weapon.accurate,
    habit: play.accurate,
    rules: weapon,
    policy: play.attackerRerolls ?? play.rerolls,
    retention: retentionRules(weapon, attacker.diceEdits, play, target.obscured),
    cursed: target.curseOfRot,
    obscured: target.obscured,
  };
  return diceStep(roller, (crits, normals, cursed) => defend(crits, normals).with(SELF, cursed + hot), higher);
}

export function slowShoot(scenario) {
  const { defender, rounds = 1 } = scenario;
  const { wounds, woundsLeft = wounds } = defender;

  const round = memo((left: number, relicsLeft: boolean) => oneRound(scenario, left, relicsLeft));
  // Self damage still to come, then the chance of each total.
  const from = memo((done: number, dealt: number, spent: number): Value => {
    if (done === rounds) return [0, ...Array(dealt).fill(0), 1];
    const value = round(Math.max(0, woundsLeft - dealt), spent < 2);
    const later = value
      .slice(CHANCES)
      .flatMap((p, i) => (p ? [[p, from(done + 1, dealt + Math.floor(i / 2), spent + (i % 2))]] : []));
    return mix([[1, [value[SELF]]], ...later]);
  });

  const [selfDamage, ...distribution] = from(0, 0, 0);
  const expected = (f) => distribution.reduce((total, p, damage) => total + p * Number(f(damage)), 0);
  return {
    expectedDamage: expected((damage) => damage),
    killChance: expected((damage) => damage >= woundsLeft),
    injuryChance: expected((damage) => damage < woundsLeft && woundsLeft - damage < wounds / 2),
    distribution,
    selfDamage,
  };
}
