export const shot = (fields = {}) => ({ action: 'shoot', attacks: 1, hit: 4, damage: [1, 1], ...fields });
export const attacker = (name, steps = [shot()], fields = {}) => ({ name, wounds: 8, activations: [steps], ...fields });
export const target = (name, fields = {}) => ({ name, save: 6, dice: 0, wounds: 1, ...fields });
export const planOf = (attackers, targets, fields = {}) => ({ game: 'kill-team', attackers, targets, ...fields });

/** Two attackers, each with one die at 4+ that kills, and one command point. */
export const byHand = (...targets: string[]) =>
  planOf(
    [attacker('Ash'), attacker('Birch')],
    targets.map((name) => target(name)),
    { commandPoints: 1 },
  );
