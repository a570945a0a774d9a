import { InputError, messageOf } from '@shared/base/errors';

/** What a worker can do. Arguments and results must survive structured cloning. */
export type Tasks = Record<string, (...args: never[]) => unknown>;

export interface Request {
  task: string;
  args: unknown[];
}

/** A cloned error loses its class, so its kind travels beside its message. */
export type Outcome = { value: unknown } | { error: string; badInput: boolean };

/** Makes the default export of a worker file, through which a Pool calls its tasks. */
export function serve(tasks: Tasks): (request: Request) => Promise<Outcome> {
  return async ({ task, args }) => {
    try {
      return { value: await tasks[task](...(args as never[])) };
    } catch (error) {
      return { error: messageOf(error), badInput: error instanceof InputError };
    }
  };
}
