import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';

const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

let project, installed, critmap;
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

test.skip(process.platform === 'win32', 'The install is made of symbolic links.');

// What npm would make of the tarball, with the declared packages linked in, so that no registry is needed.
test.beforeAll(() => {
  project = fs.mkdtempSync(join(tmpdir(), 'critmap-'));
  installed = join(project, 'node_modules/critmap');
  critmap = join(installed, manifest.bin.critmap);
  execFileSync('npm', ['pack', '--silent', '--pack-destination', project]);
  fs.mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xf', join(project, `critmap-${manifest.version}.tgz`), '-C', installed, '--strip=1']);
  for (const name of declared) {
    const link = join(project, 'node_modules', name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(resolve('node_modules', name), link);
  }
});
test.afterAll(() => fs.rmSync(project, { recursive: true, force: true }));

test('the package depends on exactly what its code and types import', () => {
  const imported = ['out/main', 'out/types']
    .flatMap((folder) => fs.readdirSync(join(installed, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .flatMap((text) => [...text.matchAll(/(?:^import (?:.* from )?|\bimport\()['"]((?:@[\w-]+\/)?\w[^'"/]*)/gm)])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  expect(new Set(imported)).toEqual(new Set(declared));
});

test('the installed command runs a study, with and without a database', () => {
  expect(node(critmap, 'study', 'cover')).toContain('3.728');
  expect(node(critmap, 'study', 'cover', '--db', 'runs.db')).toContain('3.728');
  expect(fs.statSync(join(project, 'runs.db')).size).toBeGreaterThan(0);
});

test('the installed command opens the app on the database it is given', async () => {
  const env = { ...process.env, CRITMAP_HOME: join(project, 'home') };
  const child = spawn(process.execPath, [critmap, '--db', 'app.db'], { cwd: project, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  try {
    // The app opens its database only once it has made its window.
    await expect.poll(() => fs.existsSync(join(project, 'app.db'))).toBe(true);
    expect(child.exitCode).toBeNull();
  } finally {
    child.kill();
    await exited;
  }
});

test('a script imports the engine, and each kind of scenario has its own type of result', () => {
  const script = `
    import { evaluate, InputError, type FightInput, type Result } from 'critmap';
    const attacker = { attacks: 4, hit: 3, damage: [3, 4], wounds: 9, rules: 'Lethal 5+' } as const;
    const shot = evaluate({ game: 'kill-team', action: 'shoot', attacker, defender: { save: 3, wounds: 12 } });
    const duel: FightInput = { game: 'kill-team', action: 'fight', attacker, defender: attacker };
    const volley = evaluate({
      game: 'warhammer-40k',
      weapons: [{ attacks: 'D6', skill: 4, strength: 4, ap: 0, damage: 1 }],
      target: { models: 10, toughness: 4, save: 7, wounds: 1 },
    });
    const figures: number[] = [shot.expectedDamage, evaluate(duel).attacker.killChance, volley.expectedModelsSlain];
    // @ts-expect-error Only a Fight has an edge.
    shot.edge;
    // @ts-expect-error Parsed JSON could be any kind of scenario.
    evaluate(JSON.parse(JSON.stringify(duel))).expectedDamage;
    let refused: Result | boolean;
    try { refused = evaluate({}); } catch (error) { refused = error instanceof InputError; }
    console.log(JSON.stringify([...figures, refused]));`;
  fs.writeFileSync(join(project, 'script.mts'), script);
  node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'script.mts');
  const [damage, killChance, slain, refused] = JSON.parse(node('script.mjs'));
  expect(damage).toBeGreaterThan(0);
  expect(killChance).toBeGreaterThan(0);
  expect(slain).toBeCloseTo(3.5 / 4, 9);
  expect(refused).toBe(true);
});
