import type { Steps } from '@shared/base/steps';

const MOST_MS = 10;

/** Lets the window draw and take input. */
export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Takes the steps, and pauses whenever they have held the window for a while. */
export async function withPauses<T>(steps: Steps<T>): Promise<T> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    if (performance.now() - since > MOST_MS) {
      await pause();
      since = performance.now();
    }
    if (step.done) return step.value;
  }
}
