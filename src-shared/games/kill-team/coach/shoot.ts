import { between, mean, TIE, type Distribution } from '../../../dice/distribution';
import { totalOf } from '../engine/shoot/damage-chances';
import { critsOf, cursedOf, normalsOf } from '../engine/dice-step/result';
import { woundsLeftOf, type ShootScenario } from '../schema';
import { volleyOf } from '../engine/shoot/shoot';
import { ShotDamage } from '../engine/shoot/shot-damage';
import type { ResolvedOperative } from '../engine/resolved-operative';
import { defenceOf } from '../engine/shoot/volley';
import { range, unique } from '../../../base/lists';
import { listed, plural } from '../../../base/words';
import { showChance, showNumber } from '../../../tables/numbers';
import { endAt } from './dice';
import { groundRulesOf } from './ground-rules';
import type { Column } from './judge';
import { adviseRoll, type RollAdvice } from './roll';
import type { Hand, Roll } from './schema';

/** One way to spend the saves: how many hits each kind of block stops, and what gets through. */
interface Blocks {
  critOnCrit: number;
  pairOnCrit: number;
  critOnNormal: number;
  normalOnNormal: number;
  through: Pick<Hand, 'crits' | 'normals'>;
}

export interface ShotResult {
  blocks: string[];
  through: Blocks['through'];
  notes: string[];
  damage: number;
  killChance: number;
  /** No dice are left to roll. */
  certain: boolean;
  woundsLeft: number;
}

export interface ShootAdvice {
  groundRules: string[];
  attacker: RollAdvice;
  defender?: RollAdvice;
  shot?: ShotResult;
}

const COLUMNS: Column[] = [{ label: 'Damage' }, { label: 'Kill', chance: true }];

function waysToBlock(hits: Hand, saves: Hand): Blocks[] {
  return range(0, Math.min(hits.crits, saves.crits))
    .toReversed()
    .flatMap((critOnCrit) =>
      range(0, Math.min(saves.normals >> 1, hits.crits - critOnCrit)).map((pairOnCrit) => {
        const normalOnNormal = Math.min(hits.normals, saves.normals - 2 * pairOnCrit);
        const critOnNormal = Math.min(hits.normals - normalOnNormal, saves.crits - critOnCrit);
        const crits = hits.crits - critOnCrit - pairOnCrit;
        const through = { crits, normals: hits.normals - normalOnNormal - critOnNormal };
        return { critOnCrit, pairOnCrit, critOnNormal, normalOnNormal, through };
      }),
    );
}

function describe({ critOnCrit, pairOnCrit, critOnNormal, normalOnNormal }: Blocks): string[] {
  const kinds: [number, string, number, string][] = [
    [critOnCrit, 'critical', critOnCrit, 'critical'],
    [pairOnCrit, 'critical', 2 * pairOnCrit, 'normal'],
    [critOnNormal, 'normal', critOnNormal, 'critical'],
    [normalOnNormal, 'normal', normalOnNormal, 'normal'],
  ];
  return kinds
    .filter(([hits]) => hits)
    .map(([hits, hit, saves, save]) => `Block ${plural(hits, `${hit} hit`)} with ${plural(saves, `${save} save`)}.`);
}

function damageNotes(
  { offence }: ResolvedOperative,
  { mitigation }: ResolvedOperative,
  hits: Hand,
  saves: Hand,
): string[] {
  const rules = unique([...offence.bonuses, ...mitigation.edits].map(({ name }) => name));
  if (mitigation.pain) rules.push('Feel No Pain');
  const devastating = offence.devastating * hits.crits;
  return [
    devastating > 0 && `Devastating deals ${devastating}, blocked or not.`,
    saves.cursed > 0 && `Curse of Rot deals ${saves.cursed} to the target.`,
    hits.cursed > 0 && `Curse of Rot deals ${hits.cursed} to the shooter.`,
    rules.length > 0 && `The damage allows for ${listed(rules)}.`,
  ].filter((note) => note !== false);
}

export function coachShoot(scenario: ShootScenario, attack: Roll, save: Roll): ShootAdvice {
  const left = woundsLeftOf(scenario.defender, 'defender');
  const killAt = scenario.play?.objective === 'kill' ? left : undefined;
  const [shooter, target] = volleyOf(scenario).sides;
  const groundRules = groundRulesOf(scenario, [shooter, target]);
  const defence = defenceOf(shooter, target, killAt);
  const shotDamage = new ShotDamage(shooter.offence, target.mitigation, killAt);
  const figuresOf = (d: Distribution): number[] => [mean(d), between(d, left)];

  const attackScores = (end: number): number[] => {
    const { score, damage } = defence.replyTo(end);
    return [score, ...figuresOf(totalOf(damage))];
  };
  const attacker = adviseRoll(
    {
      pool: shooter.pool,
      dice: shooter.pool.dice,
      unrolledBy: 'Accurate',
      judge: { columns: COLUMNS, ranked: 1, scoresOf: (ends) => ends.map(attackScores) },
    },
    attack,
  );
  const hits = attacker.hand;
  if (!hits) return { groundRules, attacker };

  const damageAfter = (end: number): Distribution =>
    totalOf(shotDamage.resolve(hits.crits, hits.normals, critsOf(end), normalsOf(end), cursedOf(end)));
  const saveScores = (end: number): number[] => [-defence.scoreAfter(endAt(hits), end), ...figuresOf(damageAfter(end))];
  const dice = defence.diceAgainst(endAt(hits));
  const defender = adviseRoll(
    {
      pool: target.pool,
      dice,
      unrolledBy: 'Cover',
      judge: { columns: COLUMNS, ranked: 1, scoresOf: (ends) => ends.map(saveScores) },
    },
    save,
  );
  if (dice < target.pool.dice)
    defender.notes.push(`Piercing removes ${plural(target.pool.dice - dice, 'die', 'dice')}.`);
  const saves = defender.hand;
  if (!saves) return { groundRules, attacker, defender };

  const ways = waysToBlock(hits, saves).map((blocks) => {
    const { crits, normals } = blocks.through;
    const [damage, kill] = figuresOf(totalOf(shotDamage.afterBlocks(crits, normals, hits.crits - crits, saves.cursed)));
    return { blocks, damage, kill: killAt === undefined ? 0 : kill };
  });
  const { blocks } = ways.reduce((best, way) => {
    const gap = Math.abs(way.kill - best.kill) > TIE ? way.kill - best.kill : way.damage - best.damage;
    return gap < -TIE ? way : best;
  });
  const distribution = damageAfter(endAt(saves));
  const [damage, killChance] = figuresOf(distribution);
  const shot = {
    blocks: describe(blocks),
    through: blocks.through,
    notes: damageNotes(shooter, target, hits, saves),
    damage,
    killChance,
    certain: distribution.filter((p) => p > 0).length === 1,
    woundsLeft: left,
  };
  return { groundRules, attacker, defender, shot };
}

export function shotVerdict({ certain, damage, killChance, woundsLeft }: ShotResult): string {
  if (!certain) return `${showNumber(damage)} damage expected, with a ${showChance(killChance)} kill chance.`;
  const left = woundsLeft - Math.round(damage);
  return `${Math.round(damage)} damage: the target ${left > 0 ? `has ${plural(left, 'wound')} left` : 'is incapacitated'}.`;
}
