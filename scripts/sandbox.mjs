// Chromium's sandbox needs user namespaces, or else a helper that runs as root. Ubuntu 24.04 denies the first.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';

const SETUID = 0o4000;

/** @type {(helper: string) => boolean} */
function lacksSandbox(helper) {
  // Root runs with the sandbox off.
  if (process.platform !== 'linux' || process.getuid?.() === 0) return false;
  const stats = fs.statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SETUID)) return false;
  return Boolean(spawnSync('unshare', ['--user', '--map-root-user', 'true']).status);
}

/**
 * If this process ends in failure, says why Electron's sandbox may be the cause.
 * Not said beforehand, because an AppArmor profile may allow Electron what it denies to others.
 * @type {(electron: string) => void}
 */
export function explainSandboxOnFailure(electron) {
  const helper = join(dirname(electron), 'chrome-sandbox');
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  process.on('exit', (status) => {
    if (status === 0 || !lacksSandbox(helper)) return;
    console.error(
      "\nElectron's sandbox needs user namespaces, which this system restricts, as Ubuntu does from 24.04. " +
        'If the error above is about the sandbox, let its helper run as root, then start Critmap again:\n\n' +
        `  sudo chown root:root ${quoted}\n  sudo chmod 4755 ${quoted}\n`,
    );
  });
}
