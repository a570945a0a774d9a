// A Shoot, from the rules as written. It takes a scenario whose rules are objects, and checks nothing.
import { diceStep } from './dice-step';
import { retentionRules } from './retention';
import { best, memo, mix, TIE, type Value } from './values';

// A value is the objective, the shooter's cursed dice, then the chance of each damage without and with a relic spent.
const [SCORE, CURSED, CHANCES] = [0, 1, 2];
const higher = (a, b) => a[SCORE] > b[SCORE] + TIE;
const lower = (a, b) => a[SCORE] < b[SCORE] - TIE;

/** Every `[crits, normals]` that the saves can leave unblocked, wasteful ways included. */
function blocks(crits, normals, critSaves, saves) {
  const left = [[crits, normals]];
  if (critSaves && crits) left.push(...blocks(crits - 1, normals, critSaves - 1, saves));
  if (critSaves && normals) left.push(...blocks(crits, normals - 1, critSaves - 1, saves));
  if (saves && normals) left.push(...blocks(crits, normals - 1, critSaves, saves - 1));
  if (saves >= 2 && crits) left.push(...blocks(crits - 1, normals, critSaves, saves - 2));
  return left;
}

/** Each way to spend Just a Scratch on unblocked hits. */
function scratches([crits, normals], { justAScratch, justAScratchNormals }) {
  const left = [[crits, normals]];
  if (justAScratch) left.push([crits - 1, normals], [crits, normals - 1]);
  if (justAScratchNormals) left.push(...left.map(([c, n]) => [c, n - 1]));
  return left.filter(([c, n]) => c >= 0 && n >= 0);
}

function hitOf({ hit, wounds, woundsLeft = wounds, rules }) {
  return woundsLeft < wounds / 2 && !rules?.ignoreInjury ? Math.min(6, hit + 1) : hit;
}

function oneRound({ attacker, defender, play = {} }, woundsLeft: number, relicsLeft: boolean): Value {
  const weapon = attacker.rules ?? {};
  const target = defender.rules ?? {};
  const devastating = Number(weapon.devastating ?? 0);
  const relic = relicsLeft ? [0, 1 / 6, 11 / 36][Number(target.saintlyRelics ?? 0)] : 0;
  const pain = target.feelNoPain ? (7 - target.feelNoPain) / 6 : 0;

  // Each packet is `[hit, extra]`: relics can ignore the hit, but not the Devastating or Curse of Rot with it.
  const land = memo((packets: number[][], dealt: number, spent: number): Value => {
    if (!packets.length) {
      const value = Array(CHANCES + dealt * 2 + 2).fill(0);
      value[SCORE] = play.objective === 'kill' ? Number(dealt >= woundsLeft) : dealt;
      value[CHANCES + dealt * 2 + spent] = 1;
      return value;
    }
    const [[hit, extra], ...rest] = packets;
    const take = (damage, spentNow) => {
      const full = land(rest, dealt + damage, spentNow);
      if (!pain || damage === 0 || damage < (target.feelNoPainFrom ?? 0)) return full;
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

  const resolve = (crits, normals, critSaves, saves, cursed) => {
    const options = blocks(crits, normals, critSaves, saves)
      .flatMap((left) => scratches(left, target))
      .sort(([c, n], [d, m]) => (c - d) * attacker.damage[1] + (n - m) * attacker.damage[0])
      .map(([c, n]) => {
        const packets = [
          ...Array(c).fill([attacker.damage[1], devastating]),
          ...Array(n).fill([attacker.damage[0], 0]),
          ...Array(crits - c).fill([0, devastating]),
          ...Array(cursed).fill([0, 1]),
        ];
        // The sort is stable, so crits stay first on a tie.
        packets.sort((a, b) => b[0] - a[0]);
        return land(packets, 0, 0);
      });
    return best(options, lower);
  };

  const defend = memo((crits: number, normals: number) => {
    const piercing = Math.max(Number(weapon.piercing ?? 0), crits ? Number(weapon.piercingCrits ?? 0) : 0);
    const roller = {
      dice: Math.max(0, (defender.dice ?? 3) - piercing),
      target: defender.save,
      critOn: target.hardy,
      unrolled: weapon.saturate ? 0 : target.cover,
      habit: play.cover,
      rules: target,
      policy: play.defenderRerolls ?? play.rerolls,
      retention: retentionRules(target),
      cursed: weapon.curseOfRot,
    };
    return diceStep(roller, (...saves) => resolve(crits, normals, ...saves), lower);
  });

  const roller = {
    dice: attacker.attacks,
    target: hitOf(attacker),
    critOn: weapon.lethal,
    unrolled: weapon.accurate,
    habit: play.accurate,
    rules: weapon,
    policy: play.attackerRerolls ?? play.rerolls,
    retention: retentionRules(weapon, play, target.obscured),
    cursed: target.curseOfRot,
    obscured: target.obscured,
  };
  return diceStep(roller, (crits, normals, cursed) => defend(crits, normals).with(CURSED, cursed), higher);
}

export function slowShoot(scenario) {
  const { attacker, defender, rounds = 1 } = scenario;
  const { wounds, woundsLeft = wounds } = defender;
  let hot = 0;
  if (attacker.rules?.hot) for (let face = 1; face < hitOf(attacker); face++) hot += (2 * face) / 6;

  const round = memo((left: number, relicsLeft: boolean) => oneRound(scenario, left, relicsLeft));
  // Self damage still to come, then the chance of each total.
  const from = memo((done: number, dealt: number, spent: number): Value => {
    if (done === rounds) return [0, ...Array(dealt).fill(0), 1];
    const value = round(Math.max(0, woundsLeft - dealt), spent < 2);
    const later = value
      .slice(CHANCES)
      .flatMap((p, i) => (p ? [[p, from(done + 1, dealt + Math.floor(i / 2), spent + (i % 2))]] : []));
    return mix([[1, [value[CURSED] + hot]], ...later]);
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
