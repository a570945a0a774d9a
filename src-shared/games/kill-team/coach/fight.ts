import { LIMITS } from '../../../base/limits';
import { listed } from '../../../base/words';
import { realFight, swappedRound, type RealFight } from '../engine';
import type { FightScenario } from '../schema';
import { adviseAtOnce, fighterRoller, type RerollTurns } from './at-once';
import { groundRulesOf } from './ground-rules';
import { playMelee, type Melee } from './melee';
import { adviseRoll, type RollAdvice } from './roll';
import type { CoachQuestion, LaterRound, Roll } from './schema';

export interface FightAdvice {
  groundRules: string[];
  attacker: RollAdvice;
  defender?: RollAdvice;
  /** Where both roll at once. */
  turns?: RerollTurns;
  melee?: Melee;
  /** The round that can follow, once this one is over and both live. */
  nextRound?: LaterRound;
}

const isSwapped = ({ play }: FightScenario, round?: LaterRound): boolean =>
  Boolean(play?.alternate && round && round.number % 2 === 0);

function scenarioIn(scenario: FightScenario, round?: LaterRound): FightScenario {
  if (!round) return scenario;
  const hurt = {
    ...scenario,
    attacker: { ...scenario.attacker, woundsLeft: round.wounds[0] },
    defender: { ...scenario.defender, woundsLeft: round.wounds[1] },
  };
  return isSwapped(scenario, round) ? swappedRound(hurt) : hurt;
}

function wordsOnRound(scenario: FightScenario, round: LaterRound, { limited }: RealFight): string[] {
  const swapped = isSwapped(scenario, round);
  const [attacker, defender] = swapped ? round.wounds.toReversed() : round.wounds;
  return [
    swapped
      ? `Round ${round.number}, with roles swapped: below, the attacker is the first round's defender.`
      : `Round ${round.number}.`,
    `Wounds left: attacker ${attacker}, defender ${defender}.`,
    ...(limited.length ? [`Uses are not counted between rounds: turn off ${listed(limited)} once used up.`] : []),
  ];
}

function adviseInTurn(fight: RealFight, attack: Roll, reply: Roll): Pick<FightAdvice, 'attacker' | 'defender'> {
  const attacker = adviseRoll(fighterRoller(fight.attackerRoll()), attack);
  if (!attacker.hand) return { attacker };
  return { attacker, defender: adviseRoll(fighterRoller(fight.defenderRoll(attacker.hand)), reply) };
}

export function coachFight(scenario: FightScenario, table: Omit<CoachQuestion, 'scenario'>): FightAdvice {
  const { round, turns = [], picks = [] } = table;
  const played = scenarioIn(scenario, round);
  const fight = realFight(played);
  const groundRules = [...(round ? wordsOnRound(scenario, round, fight) : []), ...groundRulesOf(played, fight.upFront)];
  const dice = fight.atOnce
    ? adviseAtOnce(fight, fight.atOnce, [table.attacker, table.defender], turns)
    : adviseInTurn(fight, table.attacker, table.defender);
  if (!dice.attacker.hand || !dice.defender?.hand) return { groundRules, ...dice };

  const melee = playMelee(fight.start(dice.attacker.hand, dice.defender.hand), picks);
  const [a, b] = melee.fighters.map(({ wounds }) => wounds);
  const number = (round?.number ?? 1) + 1;
  if (melee.prompt || !a || !b || number > LIMITS.rounds) return { groundRules, ...dice, melee };
  return { groundRules, ...dice, melee, nextRound: { number, wounds: isSwapped(scenario, round) ? [b, a] : [a, b] } };
}
