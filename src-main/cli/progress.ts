import { SingleBar } from 'cli-progress';

export type Progress = (done: number) => void;

/** Runs `work` with a progress bar if stderr is a terminal. `label` follows the percentage. */
export async function withProgress<T>(
  total: number,
  label: string,
  work: (progress: Progress) => T | Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    stream: process.stderr,
    format: `{bar} {percentage}%  ${label}`,
    clearOnComplete: true,
    // Otherwise the bar turns wrapping off, and Ctrl+C would leave it so.
    linewrap: true,
  });
  // The bar waits for a second report, so that it follows any message and a short run shows none.
  let reports = 0;
  const progress: Progress = (done) => {
    if (++reports === 2) bar.start(total, done);
    else if (reports > 2) bar.update(done);
  };
  try {
    return await work(progress);
  } finally {
    bar.stop();
  }
}
