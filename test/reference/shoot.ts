// A Shoot, from the rules as written. It takes a scenario whose rules are objects, and checks nothing.
import { afterEdit, editsOnBlows, fits, inflicted, overDie, overRolls } from './damage';
import { diceStep } from './dice-step';
import { profilesOf, upFrontOptions, type Profile } from './effects';
import { retentionRules } from './retention';
import { counting, inRound } from './team-rules';
import { best, memo, mix, overD6, TIE, type Prefers, type Value } from './values';

// A value is the objective, the shooter's damage to itself, the damage dealt, how many more limited entries count for
// the target than for the shooter, and then the chance of each ending.
const [SCORE, SELF, DEALT, LEAD, CHANCES] = [0, 1, 2, 3, 4];
/** The limited entries that count in this round: the shooter's, then the target's. */
type Spent = string[][];
const spending = (spent: Spent, who: number, ...ids: string[]): Spent => spent.with(who, counting(spent[who], ...ids));

/** The shooter wants each figure high and its target low. A last tie goes by the limited entries kept. */
const ranking =
  (who: number, ...figures: number[]): Prefers =>
  (a, b) =>
    [...figures, LEAD].map((i) => (a[i] - b[i]) * (who ? -1 : 1)).find((gap) => Math.abs(gap) > TIE) > 0;
const [higher, lower] = [ranking(0, SCORE), ranking(1, SCORE)];
/** Blocks and damage edits cost nothing, so a tie goes by the damage dealt. */
const [harsher, milder] = [ranking(0, SCORE, DEALT), ranking(1, SCORE, DEALT)];

/** Every `[crits, normals]` that the saves can leave unblocked, wasteful ways included. */
function blocks(crits, normals, critSaves, saves) {
  const left = [[crits, normals]];
  if (critSaves && crits) left.push(...blocks(crits - 1, normals, critSaves - 1, saves));
  if (critSaves && normals) left.push(...blocks(crits, normals - 1, critSaves - 1, saves));
  if (saves && normals) left.push(...blocks(crits, normals - 1, critSaves, saves - 1));
  if (saves >= 2 && crits) left.push(...blocks(crits - 1, normals, critSaves, saves - 2));
  return left;
}

/** Crits go first on a tie. */
const largestFirst = (hits: number[][]) => hits.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]);

/** Every subset, the empty one first. */
const subsets = (items: number[]): number[][] =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

/** The shooter's damage to itself, and the chance of each `{ dealt, relic, spent }`. */
function oneRound(scenario, woundsLeft: number, relicsLeft: boolean) {
  const { attacker, defender, distance, play = {} } = scenario;
  const endings = [];
  const end = memo((dealt: number, relic: number, spent: Spent): Value => {
    const score = play.objective === 'kill' ? Number(dealt >= woundsLeft) : dealt;
    const chances = [...Array(endings.push({ dealt, relic, spent }) - 1).fill(0), 1];
    return [score, 0, dealt, spent[1].length - spent[0].length, ...chances];
  });
  const options = (who, role: string, left: number) =>
    upFrontOptions(who, role).map((declined) => ({ who, role, left, distance, declined }));
  const answered = options(attacker, 'shooting', attacker.woundsLeft ?? attacker.wounds).map((a) => {
    const answers = options(defender, 'shot', woundsLeft).map((b) =>
      volley(scenario, profilesOf([a, b]), woundsLeft, relicsLeft, end),
    );
    return best(answers, lower);
  });
  const value = best(answered, higher);
  return { self: value[SELF], endings: value.slice(CHANCES).flatMap((p, i) => (p ? { p, ...endings[i] } : [])) };
}

/** How many crits a target may make normals: all or none if it has no limit. */
const downgrades = (uses: number, crits: number): number[] =>
  [...Array(crits + 1).keys()].filter((count) => (uses === Infinity ? !count || count === crits : count <= uses));

export function volley(scenario, [attacker, defender]: Profile[], woundsLeft: number, relicsLeft: boolean, end): Value {
  const { play = {} } = scenario;
  const [weapon, target] = [attacker.rules, defender.rules];
  const devastating = Number(weapon.devastating ?? 0);
  const relic = relicsLeft ? [0, 1 / 6, 11 / 36][Number(target.saintlyRelics ?? 0)] : 0;
  const pain = target.feelNoPain ? (7 - target.feelNoPain) / 6 : 0;

  // What a target that dies deals the shooter, on average.
  const [dying] = mix(
    defender.inflicts
      .filter(({ on }) => on === 'death')
      .map((edit) => [
        1,
        overRolls(
          edit,
          overDie(edit.dice, (rolled) => [inflicted(edit, rolled)]),
          () => [0],
        ),
      ]),
  );
  const close = (dealt: number, tried: number, spent: Spent): Value =>
    end(dealt, tried, spent).with(SELF, woundsLeft > 0 && dealt >= woundsLeft ? (dying ?? 0) : 0);
  const finish = (total: number, crit: boolean, tried: number, spent: Spent): Value => {
    let dealt = Math.min(total, target.mostLostToShoot || Infinity);
    if (defender.survive && woundsLeft > 0 && dealt >= woundsLeft)
      [dealt, spent] = [woundsLeft - 1, spending(spent, 1, defender.survive.limit)];
    if (!weapon.killRoll || dealt >= woundsLeft || !(dealt || crit)) return close(dealt, tried, spent);
    return overD6((a) => overD6((b) => close(a + b > woundsLeft - dealt ? woundsLeft : dealt, tried, spent)));
  };

  // Each packet is `[hit, extra]`: relics can ignore the hit, but not the Devastating or Curse of Rot with it.
  const land = memo((packets: number[][], dealt: number, tried: number, spent: Spent, crit: boolean): Value => {
    if (!packets.length) return finish(dealt, crit, tried, spent);
    const [[hit, extra], ...rest] = packets;
    const take = (damage, triedNow) => {
      const full = land(rest, dealt + damage, triedNow, spent, crit);
      // The 2024 wording looks at the attack die's own damage alone.
      if (!pain || damage === 0 || damage - extra < (target.feelNoPainFrom ?? 0)) return full;
      return mix([
        [pain, land(rest, dealt + damage - 1, triedNow, spent, crit)],
        [1 - pain, full],
      ]);
    };
    if (!relic || tried || hit === 0) return take(hit + extra, tried);
    return mix([
      [relic, take(extra, 1)],
      [1 - relic, take(hit + extra, 0)],
    ]);
  });

  // Each hit is `[damage, 1 for a crit, its Devastating]`, and `others` are the packets that are no hit's.
  // An edit's owner names its dice, and only then are its rolls made.
  const edits = editsOnBlows(attacker, defender);
  const place = memo((stage: number, hits: number[][], others: number[][], spent: Spent, anyCrit: boolean): Value => {
    if (stage === edits.length)
      return land([...hits.map(([hit, , extra]) => [hit, extra]), ...others], 0, 0, spent, anyCrit);
    const edit = edits[stage];
    const next = (now: number[][], used: boolean) =>
      place(
        stage + 1,
        largestFirst(now),
        others,
        used ? spending(spent, Number(edit.theirs ?? 0), edit.limit) : spent,
        anyCrit,
      );
    const edited = (now: number[][], i: number, damage: number) => now.with(i, now[i].with(0, damage));
    const rolled = memo(([i, ...rest]: number[], now: number[][]): Value =>
      i === undefined
        ? next(now, true)
        : afterEdit(edit, now[i][0], attacker.damage, (damage) => rolled(rest, edited(now, i, damage))),
    );
    const retried = ([i, ...rest]: number[]): Value =>
      i === undefined
        ? next(hits, false)
        : afterEdit(
            edit,
            hits[i][0],
            attacker.damage,
            (damage) => next(edited(hits, i, damage), true),
            () => retried(rest),
          );

    const fitting = hits.flatMap(([damage, crit], i) => (fits(edit, crit === 1, damage) ? i : []));
    const prefers = edit.theirs ? milder : harsher;
    if (edit.retry) return best([...(edit.optional ? [next(hits, false)] : []), retried(fitting)], prefers);
    const most = Math.min(fitting.length, edit.uses ?? Infinity);
    const plans = subsets(fitting).filter(({ length }) => (edit.optional ? length <= most : length === most));
    return best(
      plans.map((plan) => (plan.length ? rolled(plan, hits) : next(hits, false))),
      prefers,
    );
  });

  /** `lowered` of the normals were crits, whose Devastating is already dealt. */
  const resolve = (crits, normals, lowered, critSaves, saves, cursed, spent: Spent) => {
    const options = blocks(crits, normals, critSaves, saves)
      .sort(([c, n], [d, m]) => (c - d) * attacker.damage[1] + (n - m) * attacker.damage[0])
      .map(([c, n]) => {
        const hits = [
          ...Array(c).fill([attacker.damage[1], 1, devastating]),
          ...Array(n).fill([attacker.damage[0], 0, 0]),
        ];
        const others = [...Array(crits + lowered - c).fill([0, devastating]), ...Array(cursed).fill([0, 1])];
        return place(0, largestFirst(hits), others, spent, crits + lowered > 0);
      });
    return best(options, milder);
  };

  const defend = memo((crits: number, normals: number, shooterSpent: string[]) => {
    const { piercing = 0, piercingCrits = 0 } = crits ? attacker.rulesWithCrit : weapon;
    const roller = {
      ...defender,
      dice: Math.max(0, defender.dice - Math.max(piercing, crits ? piercingCrits : 0)),
      target: defender.save,
      critOn: target.hardy,
      apl: weapon.soulstrike && (scenario.defender.apl ?? 2),
      unrolled: target.cover,
      vantage: target.vantageCover,
      habit: play.cover,
      policy: play.defenderRerolls ?? play.rerolls,
      retention: retentionRules(target, defender.diceEdits),
      cursed: weapon.curseOfRot,
    };
    const options = downgrades(defender.downgrade.uses, crits).map((lowered) =>
      diceStep(
        roller,
        (critSaves, saves, cursed, used) => {
          const ids = lowered ? defender.downgrade.limits : [];
          const spent = [counting(attacker.spent, ...shooterSpent), counting(defender.spent, ...ids, ...used)];
          return resolve(crits - lowered, normals + lowered, lowered, critSaves, saves, cursed, spent);
        },
        lower,
      ),
    );
    return best(options, lower);
  });

  const hit = attacker.hit(scenario.attacker.woundsLeft < scenario.attacker.wounds / 2);
  let hot = 0;
  if (weapon.hot) for (let face = 1; face < hit; face++) hot += (2 * face) / 6;
  const roller = {
    ...attacker,
    dice: attacker.attacks,
    target: hit,
    critOn: weapon.lethal,
    unrolled: weapon.accurate,
    habit: play.accurate,
    policy: play.attackerRerolls ?? play.rerolls,
    retention: retentionRules(weapon, attacker.diceEdits, play, target.obscured, weapon.critsOnlyOnSix),
    onlySixes: weapon.critsOnlyOnSix,
    cursed: target.curseOfRot,
    obscured: target.obscured,
    discards: (target.obscured && !weapon.keepObscuredSuccess) || defender.discardsEnemyDie,
  };
  return diceStep(
    roller,
    (crits, normals, cursed, used) =>
      mix([
        [1, defend(crits, normals, used)],
        [1, [0, cursed + hot]],
      ]),
    higher,
  );
}

export function slowShoot(scenario) {
  const { defender, rounds = 1 } = scenario;
  const { wounds, woundsLeft = wounds } = defender;

  const round = memo((left: number, relicsLeft: boolean, spent: Spent) => {
    const [attacker, defender] = [scenario.attacker, scenario.defender].map((who, i) =>
      inRound(who, spent[i], scenario),
    );
    return oneRound({ ...scenario, attacker, defender }, left, relicsLeft);
  });
  // Self damage still to come, then the chance of each total.
  const from = memo((done: number, dealt: number, relics: number, spent: Spent): Value => {
    if (done === rounds) return [0, ...Array(dealt).fill(0), 1];
    const { self, endings } = round(Math.max(0, woundsLeft - dealt), relics < 2, spent);
    const later = endings.map((ending) => {
      const inAll = spent.map((ids, who) => [...ids, ...ending.spent[who]].sort());
      return [ending.p, from(done + 1, dealt + ending.dealt, relics + ending.relic, inAll)];
    });
    return mix([[1, [self]], ...later]);
  });

  const [selfDamage, ...distribution] = from(0, 0, 0, [[], []]);
  const expected = (f) => distribution.reduce((total, p, damage) => total + p * Number(f(damage)), 0);
  return {
    expectedDamage: expected((damage) => damage),
    killChance: expected((damage) => damage >= woundsLeft),
    injuryChance: expected((damage) => damage < woundsLeft && woundsLeft - damage < wounds / 2),
    distribution,
    selfDamage,
  };
}
