// Where a plan stands between attacks, what can be done there, and where each attack leads.
import { LocalCache } from '../../../base/cache';
import { BudgetError } from '../../../base/errors';
import { attackGame, hotGame, type AttackEnd, type AttackGame } from '../engine';
import type { KillTeamScenario } from '../schema';
import { startingState, type AttackState, type OperativeState, type Resources } from '../state';
import { scenarioOf } from './scenarios';
import type { Plan, PlanAttacker, PlanTarget } from './schema';

type Used = Resources['used'];

/** An attack, by places in the plan's lists. */
export interface Attack {
  attacker: number;
  activation: number;
  step: number;
  target: number;
}

/** An activation under way. */
interface Activation extends Omit<Attack, 'target'> {
  own: OperativeState;
  /** The target last picked, while a step still asks for it. */
  picked?: number;
  /** The further targets of this step that have yet to be rolled for, and then Hot. */
  further?: number[];
  hotBelow?: number;
  /** For each target, its uses of rules that are limited by activation. */
  answered: Used[];
}

/** All of a position but the targets' own states. One object stands for all that are equal. */
export interface Stage {
  id: number;
  /** A bit for each attacker that has been activated. */
  acted: number;
  /** The uses of rules that a whole team shares: the attackers', then the targets'. */
  shared: Used[];
  now?: Activation;
}

export interface Position {
  stage: Stage;
  /** A number for each target's state, which is DEAD or a place in `states`. */
  targets: number[];
}

/** What one end of an attack changes. */
export interface Sequel {
  stage: Stage;
  target: number;
  attackerWounds: number;
  /** The worth of the target if it died, less the attacker's if it did. */
  gain: number;
}

export const DEAD = 0;
/** Four targets' states must make one exact number. */
export const MOST_STATES = 2 ** 13;

export const planBudgetError = (): BudgetError =>
  new BudgetError('The plan', 'Leave out an attacker, a target, a command point or some activations.');

export const gainOf = ({ attackers, targets }: Plan, attack: Attack, killed: boolean, lost: boolean): number =>
  (killed ? (targets[attack.target].worth ?? 1) : 0) - (lost ? (attackers[attack.attacker].worth ?? 0) : 0);

const sorted = (counts: Used): Used => Object.fromEntries(Object.entries(counts).sort());
const only = (used: Used, fits: (id: string) => boolean): Used =>
  sorted(Object.fromEntries(Object.entries(used).filter(([id]) => fits(id))));

/** Who keeps count of a limited rule. A ploy or a medic is the team's, and any other ability its operative's own. */
function keeperOf({ teamRules = [] }: PlanAttacker | PlanTarget, id: string): 'team' | 'operative' | 'activation' {
  const rule = teamRules.find((each) => each.id === id);
  if (!rule || rule.limit?.per === 'activation') return rule ? 'activation' : 'operative';
  return rule.shared || (rule.kind !== 'ability' && rule.kind !== 'weapon') ? 'team' : 'operative';
}

export class Positions {
  readonly points: number;
  readonly start: Position;
  readonly states: OperativeState[] = [{ wounds: 0, used: {}, tokens: {} }];
  private readonly stateNumbers = new Map<string, number>();
  private readonly stages = new Map<string, Stage>();
  private readonly scenarios = new Map<string, KillTeamScenario>();
  private readonly games = new LocalCache<KillTeamScenario, string, AttackGame>(30_000_000);

  constructor(readonly plan: Plan) {
    this.points = plan.commandPoints ?? 0;
    const targets = plan.targets.map((target) => this.numberOf(startingState(target, 'defender')));
    this.start = { stage: this.stageOf(0, [{}, {}]), targets };
  }

  /** The attacks that can be made from a stage, on targets that may be dead. A step that comes before one is skipped. */
  attacksFrom({ acted, now }: Stage): Attack[] {
    const { attackers, targets } = this.plan;
    if (now?.further) return [{ ...now, target: now.further[0] ?? now.picked! }];
    return attackers.flatMap(({ activations }, attacker) =>
      activations.flatMap((steps, activation) => {
        if (now ? now.attacker !== attacker || now.activation !== activation : acted & (1 << attacker)) return [];
        return steps.flatMap(({ targets: reach, sameTarget }, step) =>
          targets.flatMap(({ name }, target) => {
            const inReach = (reach?.includes(name) ?? true) && (!sameTarget || (now?.picked ?? target) === target);
            return inReach && step >= (now?.step ?? 0) ? { attacker, activation, step, target } : [];
          }),
        );
      }),
    );
  }

  /** The stage after leaving out the rest of an activation or, amid further targets, one that is dead. */
  passed(stage: Stage): Stage {
    const { acted, shared, now } = stage;
    return now?.further
      ? this.onward(acted, shared, { ...now, further: now.further.slice(1) })
      : this.stageOf(acted, shared);
  }

  scenarioFor({ now }: Stage, { attacker, activation, step, target }: Attack): KillTeamScenario {
    const { attackers, targets } = this.plan;
    const made = attackers[attacker].activations[activation][step];
    const primary = now?.further && targets[now.picked!];
    // Many activations have the same step, and then they share its games.
    const key = JSON.stringify([attacker, made, target, primary?.name]);
    if (!this.scenarios.has(key))
      this.scenarios.set(key, scenarioOf(this.plan, attackers[attacker], made, targets[target], primary));
    return this.scenarios.get(key)!;
  }

  /** Both operatives as an attack starts, with the uses that their teams have made. */
  stateFor({ shared, now }: Stage, { attacker, target }: Attack, targetState: number): AttackState {
    const own = now?.own ?? startingState(this.plan.attackers[attacker], 'attacker');
    const theirs = this.states[targetState];
    return [
      { ...own, used: { ...own.used, ...shared[0] } },
      { ...theirs, used: { ...theirs.used, ...shared[1], ...now?.answered[target] } },
    ];
  }

  /** `built` hears of the size of each game that was not at hand. */
  gameFor(stage: Stage, attack: Attack, targetState: number, built: (edges: number) => void): AttackGame {
    const state = this.stateFor(stage, attack, targetState);
    if (isRollForHot(stage)) return hotGame(state, stage.now!.hotBelow!, this.points);
    const scenario = this.scenarioFor(stage, attack);
    const key = JSON.stringify(state);
    const known = this.games.get(scenario, key);
    if (known) return known;
    const game = attackGame(scenario, state, this.points);
    built(game.graph.edges);
    return this.games.set(scenario, key, game, game.graph.edges);
  }

  sequelOf(stage: Stage, attack: Attack, targetState: number, { state: [own, theirs], hotBelow }: AttackEnd): Sequel {
    const { attacker, activation, step, target } = attack;
    const pair = [this.plan.attackers[attacker], this.plan.targets[target]];
    const keptBy = (who: number, ...keepers: string[]): Used =>
      only((who ? theirs : own).used, (id) => keepers.includes(keeperOf(pair[who], id)));
    const shared = stage.shared.map((used, who) => sorted({ ...used, ...keptBy(who, 'team') }));
    const acted = stage.acted | (1 << attacker);
    const { now } = stage;
    const { furtherTargets = [] } = this.plan.attackers[attacker].activations[activation][step];
    const further = furtherTargets.map((name) => this.plan.targets.findIndex((each) => each.name === name));
    const next: Activation = {
      attacker,
      activation,
      step,
      own: { wounds: own.wounds, used: keptBy(0, 'operative', 'activation'), tokens: own.tokens },
      picked: now?.further ? now.picked : target,
      further: now?.further?.slice(1) ?? [...new Set(further)].filter((other) => other !== target),
      hotBelow: isRollForHot(stage) ? 0 : now?.further ? now.hotBelow : hotBelow,
      answered: this.plan.targets.map((_, i) => (i === target ? keptBy(1, 'activation') : (now?.answered[i] ?? {}))),
    };
    const killed = targetState !== DEAD && !theirs.wounds;
    return {
      stage: own.wounds ? this.onward(acted, shared, next) : this.stageOf(acted, shared),
      target: theirs.wounds ? this.numberOf({ ...theirs, used: keptBy(1, 'operative') }) : DEAD,
      attackerWounds: own.wounds,
      gain: gainOf(this.plan, attack, killed, !own.wounds),
    };
  }

  /** On to a step's next further target or its roll for Hot, else to the next step, else out of the activation. */
  private onward(acted: number, shared: Used[], now: Activation): Stage {
    if (now.further!.length || now.hotBelow) return this.stageOf(acted, shared, now);
    const { attacker, activation, step, own, picked, answered } = now;
    const later = this.plan.attackers[attacker].activations[activation].slice(step + 1);
    if (!later.length) return this.stageOf(acted, shared);
    const asked = later.some(({ sameTarget }) => sameTarget) ? picked : undefined;
    return this.stageOf(acted, shared, { attacker, activation, step: step + 1, own, picked: asked, answered });
  }

  private stageOf(acted: number, shared: Used[], now?: Activation): Stage {
    const key = JSON.stringify([acted, shared, now]);
    return this.stages.get(key) ?? this.stages.set(key, { id: this.stages.size, acted, shared, now }).get(key)!;
  }

  private numberOf({ wounds, used, tokens }: OperativeState): number {
    const key = JSON.stringify([wounds, used, sorted(tokens)]);
    if (!this.stateNumbers.has(key)) {
      if (this.states.length === MOST_STATES) throw planBudgetError();
      this.stateNumbers.set(key, this.states.push({ wounds, used, tokens }) - 1);
    }
    return this.stateNumbers.get(key)!;
  }
}

/** Its one "attack" is that roll, which is made whether or not the target lives. */
export const isRollForHot = ({ now }: Stage): boolean => now?.further?.length === 0;
