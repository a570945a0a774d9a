/** The largest inputs allowed, set above anything that players field. Input past a limit is refused at once. */
export const LIMITS = Object.freeze({
  attackDice: 12,
  defenceDice: 6,
  wounds: 60,
  damage: 20,
  rounds: 10,
  /** In one list, whether they are on or off. */
  effects: 200,
  tokens: 12,
  planAttackers: 6,
  planTargets: 4,
  /** For one attacker, and in one activation. */
  planActivations: 40,
  planSteps: 3,
  commandPoints: 4,
  attacks40k: 1000,
  wounds40k: 500,
  cells: 10_000_000,
  /** The most cells in one chart, table or live block. */
  viewCells: 300_000,
  /** The most cells in a note's table, or on the clipboard. */
  noteCells: 50_000,
  metrics: 16,
  /** The earlier imports that are kept of one roster. The oldest goes first. */
  editions: 12,
  /** Of a 40k text list. */
  listCharacters: 100_000,
  fileBytes: 50_000_000,
  unzippedBytes: 300_000_000,
} as const);

/** How much work a solver may do. Counted in states and steps, never seconds, so that all machines refuse alike. */
export const BUDGET = {
  diceStates: 1_500_000,
  fightStates: 6_000_000,
  /** For one round of up to 8 dice and 25 wounds a side. It takes 3 GB, and a little more would double the table of states. */
  smallFightStates: 44_000_000,
  /** Where both fighters roll at once: the states of one's dice between re-rolls, and the pairs of both's. */
  rerollStates: 200_000,
  rerollPairs: 3_000_000,
  /** The positions of a plan, and the moves that it may value. */
  planStates: 1_500_000,
  planMoves: 3_000_000_000,
  unitStates: 200_000,
  steps: 900_000_000,
} as const;
