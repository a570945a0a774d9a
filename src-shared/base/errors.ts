/** The user's input is at fault, and the message says how. The command line exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The solver would pass its fixed budget of states. */
export class BudgetError extends InputError {
  constructor(what: string, advice: string) {
    super(`${what} needs more solver states than the fixed budget allows. ${advice}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`. If it throws an InputError, puts `place` (a file, a line or a cell) in front of the message. */
export function within<T>(place: string | (() => string), work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${typeof place === 'string' ? place : place()}: ${error.message}`);
  }
}
