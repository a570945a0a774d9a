import { InputError } from '../../../base/errors';
import { maxBy, numberNamesakes, unique } from '../../../base/lists';
import type { Entrant, MatchupModel } from '../../../model/matchup-model';
import { warhammerModel } from '../matchup-model';
import type { Army } from '../roster/army';
import { fieldedUnits } from '../roster/fielded';
import type { WarhammerScenario } from '../schema';
import type { Attack } from './schema';

export interface Outcome {
  damage: number;
  modelsSlain: number;
  killChance: number;
  /** The target's points times its share of wounds lost. */
  pointsDestroyed: number;
}

/** One unit's attack on an unhurt one, in the modes that do most damage. */
export interface Alone extends Outcome {
  choice: number;
  weapons: string;
}

/** As a matchup names them. */
export const unitNames = (army: Army): string[] => numberNamesakes(fieldedUnits(army));

/** The result of `work`, or the engine's reason for refusing it. */
export function orRefusal<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The cells of a matchup, solved only when they are asked for and once for each pair of distinct profiles. */
export class Pairs {
  readonly model: MatchupModel<WarhammerScenario>;
  private readonly cells = new Map<number, number[] | InputError>();

  constructor({ action, switches }: Attack, attacking: Army[], defending: Army[]) {
    this.model = warhammerModel(action, attacking, defending, switches);
  }

  /** Refused if any mix of its modes is, since that one might be the best. The attacker must have a weapon. */
  alone(attacker: number, defender: number): Alone | InputError {
    const { choices } = this.model.attackers[attacker];
    const target = this.model.defenders[defender];
    const ways: Alone[] = [];
    for (const [choice, { profile, weapon }] of choices.entries()) {
      const figures = this.cell(profile, target.choices[0].profile);
      if (figures instanceof InputError) return figures;
      const [damage, modelsSlain, killChance] = figures;
      const pointsDestroyed = (damage / target.wounds) * (target.points ?? 0);
      ways.push({ choice, weapons: weapon!, damage, modelsSlain, killChance, pointsDestroyed });
    }
    return maxBy(ways, ({ damage }) => damage)!;
  }

  scenario(attacker: number, choice: number, defender: number): WarhammerScenario {
    return this.model.scenariosOf(attacker, choice, defender, 0)[0];
  }

  private cell(row: number, column: number): number[] | InputError {
    const key = row * this.model.columns.length + column;
    if (!this.cells.has(key))
      this.cells.set(
        key,
        orRefusal(() => this.model.figuresAt(row, column)),
      );
    return this.cells.get(key)!;
  }
}

/** The rules and abilities that an entrant's figures leave out. */
export const unmodelledOf = ({ choices }: Entrant): string[] => unique(choices.flatMap(({ unmodelled }) => unmodelled));
