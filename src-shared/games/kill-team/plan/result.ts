/** One attack that could be made next, and the plan's value if it is. With no `target`, the activation ends there. */
export interface PlanOption {
  attacker: string;
  /** Places in the attacker's activations and in that one's steps, from 0. */
  activation: number;
  step: number;
  target: string | null;
  value: number;
}

/** One way that the best opening can turn out, and what to do then. */
export interface PlanBranch {
  chance: number;
  attackerWounds: number;
  targetWounds: number;
  pointsLeft: number;
  /** Left out when nothing more is worth doing. */
  next?: PlanOption;
}

/** After attacks that have been `played`, each figure is for the plan as it then stands, with what they killed. */
export interface PlanResult {
  /** The expected worth of the targets killed, less that of the attackers lost. */
  value: number;
  killChances: Record<string, number>;
  deathChances: Record<string, number>;
  /** The best first. */
  openings: PlanOption[];
  /** The gain from the first command point, the second, and so on. */
  pointWorths: number[];
  /** The best attack to make now. Left out when none is left, or none is worth its risk. */
  next?: PlanOption;
  /** How `next` can turn out, by the target's wounds left. */
  branches: PlanBranch[];
  /** The wounds and points left now. */
  attackerWounds: Record<string, number>;
  targetWounds: Record<string, number>;
  pointsLeft: number;
  /** The rules that are not modelled, and so are left out of these figures. */
  notes: string[];
}
