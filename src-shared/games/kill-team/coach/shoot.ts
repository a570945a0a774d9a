import { listed, plural } from '../../../base/words';
import { showChance, showNumber } from '../../../tables/numbers';
import {
  realShoot,
  type Blocks,
  type Figures,
  type RealShoot,
  type ShootFigures,
  type ShotOutcome,
  type Successes,
} from '../engine';
import type { KillTeamScenario, ShootScenario } from '../schema';
import { groundRulesOf } from './ground-rules';
import type { FigureColumn } from './judge';
import { adviseRoll, type RollAdvice } from './roll';
import type { Hand, Roll } from './schema';

export interface ShotResult {
  blocks: string[];
  through: Successes;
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

const COLUMNS: FigureColumn<ShootFigures>[] = [
  { key: 'damage', label: 'Damage' },
  { key: 'kill', label: 'Kill', chance: true },
];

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

function damageNotes({ devastating, rules }: ShotOutcome, hits: Hand, saves: Hand): string[] {
  return [
    devastating > 0 && `Devastating deals ${devastating}, blocked or not.`,
    saves.cursed > 0 && `Curse of Rot deals ${saves.cursed} to the target.`,
    hits.cursed > 0 && `Curse of Rot deals ${hits.cursed} to the shooter.`,
    rules.length > 0 && `The damage allows for ${listed(rules)}.`,
  ].filter((note) => note !== false);
}

export function coachShoot(scenario: ShootScenario, attack: Roll, save: Roll): ShootAdvice {
  return adviseShoot(scenario, realShoot(scenario), COLUMNS, attack, save);
}

export function adviseShoot<F extends Figures>(
  scenario: KillTeamScenario,
  shoot: RealShoot<F>,
  columns: FigureColumn<F>[],
  attack: Roll,
  save: Roll,
): ShootAdvice {
  const groundRules = groundRulesOf(scenario, shoot.upFront);
  const attacker = adviseRoll({ real: shoot.attackRoll(), usuallyUnrolledBy: 'Accurate', columns }, attack);
  const hits = attacker.hand;
  if (!hits) return { groundRules, attacker };

  const defender = adviseRoll({ real: shoot.defenceRoll(hits), usuallyUnrolledBy: 'Cover', columns }, save);
  const pierced = shoot.pierced(hits);
  if (pierced) defender.notes.push(`Piercing removes ${plural(pierced, 'die', 'dice')}.`);
  const downgrade = shoot.downgraded(hits);
  if (downgrade)
    defender.notes.push(
      `Before rolling, use ${downgrade.rule} to change ${plural(downgrade.crits, 'critical hit')} to normal.`,
    );
  const saves = defender.hand;
  if (!saves) return { groundRules, attacker, defender };

  const outcome = shoot.outcome(hits, saves);
  const shot = {
    blocks: describe(outcome.blocks),
    through: outcome.blocks.through,
    notes: damageNotes(outcome, hits, saves),
    damage: outcome.figures.damage,
    killChance: outcome.figures.kill,
    certain: outcome.certain,
    woundsLeft: shoot.woundsLeft,
  };
  return { groundRules, attacker, defender, shot };
}

export function shotVerdict({ certain, damage, killChance, woundsLeft }: ShotResult): string {
  if (!certain) return `${showNumber(damage)} damage expected, with a ${showChance(killChance)} kill chance.`;
  const left = woundsLeft - Math.round(damage);
  return `${Math.round(damage)} damage: the target ${left > 0 ? `has ${plural(left, 'wound')} left` : 'is incapacitated'}.`;
}
