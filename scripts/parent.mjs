// A process that is killed outright cannot stop its child, so the child watches for that.
const EVERY_MS = 200;

/** To add to the environment of a child that calls `watchParent`. */
export const WATCH_ME = { CRITMAP_PARENT: String(process.pid) };

/**
 * Calls `stop` once the process that passed `WATCH_ME` has gone.
 * @param {() => void} [stop]
 */
export function watchParent(stop = () => void process.kill(process.pid, 'SIGTERM')) {
  const parent = Number(process.env.CRITMAP_PARENT);
  delete process.env.CRITMAP_PARENT;
  if (!parent) return;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    stop();
  }, EVERY_MS).unref();
}
