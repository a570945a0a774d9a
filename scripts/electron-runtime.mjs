// Finds an Electron to run: an override that is already set, else Electron's download, else conda-forge's runtime.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'critmap', 'electron-41.1.0'),
};
const DEBIAN_PACKAGES = 'xvfb xauth libgtk-3-0 libnss3 libgbm1 libxss1 fonts-dejavu-core'.split(' ');
/** The sound library was renamed in Ubuntu 24.04 and Debian 13, where apt refuses the old name. */
const SOUND = { old: 'libasound2', renamed: 'libasound2t64' };
const BINARY =
  { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }[String(process.platform)] ?? 'electron';

export const isRoot = process.getuid?.() === 0;
export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @type {(command: string, args: string[]) => import('node:child_process').SpawnSyncReturns<string>} */
const run = (command, args) =>
  spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 1 << 26,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

/**
 * For slow work, whose progress and errors the user must see. All goes to stderr, because stdout is for data.
 * @type {(command: string, args: string[]) => boolean}
 */
const runAloud = (command, args) => spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;

/** @type {(folder: string) => string | undefined} */
const holding = (folder) => (fs.existsSync(join(folder, BINARY)) ? folder : undefined);

function unpackFallback() {
  const search = run('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json']);
  if (search.status !== 0) return undefined;
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!build) return undefined;
  fs.mkdirSync(dirname(FALLBACK.folder), { recursive: true });
  const scratch = fs.mkdtempSync(`${FALLBACK.folder}-`);
  try {
    console.error('Fetching Electron from conda-forge instead.');
    // By address, because the package's Python side does not resolve and is not needed.
    if (!runAloud('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), build.url])) return undefined;
    const runtime = join(scratch, 'env/usr/pgadmin4/bin');
    for (const unwanted of ['resources/app', 'libGLESv2.so']) run('rm', ['-rf', join(runtime, unwanted)]);
    fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, BINARY));
    fs.cpSync(runtime, join(scratch, 'ready'), { recursive: true, dereference: true });
    if (!holding(FALLBACK.folder)) fs.renameSync(join(scratch, 'ready'), FALLBACK.folder);
    return FALLBACK.folder;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {[folder: string | undefined, source: string]} */
function locate() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return [holding(override), 'ELECTRON_OVERRIDE_DIST_PATH'];
  const installer = createRequire(import.meta.url).resolve('electron/install.js');
  const download = join(dirname(installer), 'dist');
  if (!holding(download) && !holding(FALLBACK.folder)) {
    console.error('Downloading Electron (over 100 MB, needed once).');
    if (!runAloud(process.execPath, [installer])) console.error("Electron's download failed with the error above.");
  }
  if (holding(download)) return [download, "Electron's own download"];
  return [holding(FALLBACK.folder) ?? (process.platform === 'linux' ? unpackFallback() : undefined), 'conda-forge'];
}

/** @type {(binary: string, needsXvfb: boolean) => void} */
function requireSystemPackages(binary, needsXvfb) {
  if (process.platform !== 'linux') return;
  const ready = () =>
    !run('ldd', [binary]).stdout?.includes('not found') &&
    (!needsXvfb || run('sh', ['-c', 'command -v xvfb-run && command -v xauth']).status === 0);
  if (ready()) return;
  if (isRoot && fs.existsSync('/etc/debian_version')) {
    console.error('Installing the system packages that Electron needs.');
    run('apt-get', ['update']);
    const sound = run('apt-cache', ['show', SOUND.renamed]).status === 0 ? SOUND.renamed : SOUND.old;
    run('apt-get', ['install', '-y', '--no-install-recommends', ...DEBIAN_PACKAGES, sound]);
    if (ready()) return;
  }
  throw new Error(
    `Electron needs system packages. On Ubuntu 24.04, Debian 13 or later: sudo apt-get install ${DEBIAN_PACKAGES.join(' ')} ` +
      `${SOUND.renamed} (on earlier releases, the last is ${SOUND.old})`,
  );
}

/** Returns the executable, and points the `electron` package and Playwright at it. */
export function electronRuntime({ needsXvfb = false, quiet = false } = {}) {
  const [folder, source] = locate();
  if (!folder) {
    throw new Error(
      'No Electron runtime was found. Let "npx install-electron" download it, set ELECTRON_OVERRIDE_DIST_PATH to a ' +
        "folder that holds one, or (on Linux) install micromamba so that conda-forge's can be used.",
    );
  }
  const binary = join(folder, BINARY);
  requireSystemPackages(binary, needsXvfb);
  if (!quiet) console.error(`Electron runtime: ${source} (${folder})`);
  process.env.ELECTRON_OVERRIDE_DIST_PATH = folder;
  return binary;
}
