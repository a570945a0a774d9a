import { InputError, within } from '../../../base/errors';
import { endEntered } from '../engine';
import { DEAD, isRollForHot, type Attack, type Position, type Positions, type Stage } from './positions';
import type { Played } from './schema';

/** A plan after the attacks made at the table. */
export interface Standing extends Position {
  points: number;
  attackerWounds: number[];
  /** The worth already gained, less that lost. */
  gained: number;
}

/** Moves past what the player is not asked about: Hot, which the wounds entered include, and dead further targets. */
function settled(positions: Positions, standing: Standing): Standing {
  let { stage } = standing;
  while (stage.now?.further && (isRollForHot(stage) || standing.targets[stage.now.further[0]] === DEAD))
    stage = positions.passed(isRollForHot(stage) ? { ...stage, now: { ...stage.now, hotBelow: 0 } } : stage);
  return { ...standing, stage };
}

/** Where an attack is made from, and which it is. With no `target` there is none, and the activation is ended. */
export function attackIn(positions: Positions, standing: Standing, played: Played): { stage: Stage; attack?: Attack } {
  const { attackers, targets } = positions.plan;
  const { activation, step = 0 } = played;
  const attacker = attackers.findIndex(({ name }) => name === played.attacker);
  if (attacker < 0) throw new InputError(`"${played.attacker}" is not an attacker`);
  let { stage } = standing;
  // An attack by someone else ends the activation under way.
  if (stage.now && !stage.now.further && (stage.now.attacker !== attacker || !played.target))
    stage = positions.passed(stage);
  if (!played.target) return { stage };

  const target = targets.findIndex(({ name }) => name === played.target);
  const wanted: Attack = { attacker, activation, step, target };
  const isWanted = (attack: Attack): boolean =>
    Object.entries(wanted).every(([key, value]) => attack[key as keyof Attack] === value);
  if (standing.targets[target] === DEAD || !positions.attacksFrom(stage).some(isWanted))
    throw new InputError(`${played.attacker} cannot make that attack on ${played.target} at this point`);
  return { stage, attack: wanted };
}

function after(positions: Positions, standing: Standing, played: Played): Standing {
  const { attackers, targets } = positions.plan;
  const { pointsSpent = 0 } = played;
  const { stage, attack: wanted } = attackIn(positions, standing, played);
  if (!wanted) return { ...standing, stage };
  const { attacker, target } = wanted;
  const state = standing.targets[target];
  if (pointsSpent > standing.points)
    throw new InputError(`pointsSpent is ${pointsSpent}; allowed: at most the ${standing.points} left`);

  const before = positions.stateFor(stage, wanted, state);
  const wounds = (['attackerWounds', 'targetWounds'] as const).map((field, who) => {
    const most = (who ? targets[target] : attackers[attacker]).wounds;
    const left = played[field] ?? before[who].wounds;
    if (left > most) throw new InputError(`${field} is ${left}; allowed: 0 to ${most}`);
    return left;
  });
  const end = endEntered(positions.scenarioFor(stage, wanted), before, wounds, played.used ?? []);
  const sequel = positions.sequelOf(stage, wanted, state, end);
  return settled(positions, {
    stage: sequel.stage,
    targets: standing.targets.with(target, sequel.target),
    points: standing.points - pointsSpent,
    attackerWounds: standing.attackerWounds.with(attacker, sequel.attackerWounds),
    gained: standing.gained + sequel.gain,
  });
}

export function standingOf(positions: Positions): Standing {
  const { attackers, played = [] } = positions.plan;
  const attackerWounds = attackers.map(({ wounds, woundsLeft = wounds }) => woundsLeft);
  const start: Standing = { ...positions.start, points: positions.points, attackerWounds, gained: 0 };
  return played.reduce((standing, each, i) => within(`played.${i}`, () => after(positions, standing, each)), start);
}
