import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { duration, median, print } from './measure';
import { millionSweep } from './runs';

const goTo = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();

function launch(home: string) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  return _electron.launch({
    executablePath: process.execPath,
    args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), '.'],
    env: { ...env, CRITMAP_HOME: home },
  });
}

/** From the start of the process to the frame after the chart is there, with nothing stored. */
async function firstHeatmap(home: string): Promise<number> {
  const app = await launch(home);
  const page = await app.firstWindow();
  const drawn = await (
    await page.waitForFunction(() => document.querySelector('.chart canvas') && Date.now())
  ).jsonValue();
  const started = await app.evaluate(() => Date.now() - process.uptime() * 1000);
  await app.close();
  return drawn - started;
}

/** From each edit of a control to the first frame after the watched text has changed. */
function redraws(page, label: string, values: (string | number)[], watched: string): Promise<number[]> {
  return page.evaluate(
    async ([label, values, watched]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [];
      for (const value of values) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        const control = document.querySelector(`[aria-label="${label}"]`);
        const [before, start] = [document.querySelector(watched).textContent, performance.now()];
        control[control.options ? 'selectedIndex' : 'value'] = value;
        control.dispatchEvent(new Event(control.options ? 'change' : 'input'));
        while (document.querySelector(watched).textContent === before) await frame();
        times.push(performance.now() - start);
      }
      return times;
    },
    [label, values, watched],
  );
}

/** Runs in main and in the window: the longest gap between ticks of a fast timer. */
function watchStalls() {
  let last = performance.now();
  globalThis.stall = 0;
  setInterval(
    () => ([globalThis.stall, last] = [Math.max(globalThis.stall, performance.now() - last), performance.now()]),
    4,
  );
}

/** Starts a million cells, opens the run and watches it to its end. */
async function stallsInBigRun(app, scratch: string): Promise<{ main: number; inWindow: number }> {
  const page = await app.firstWindow();
  await goTo(page, 'Sweeps');
  await page.getByRole('heading', { name: 'New sweep' }).waitFor();
  await Promise.all([app.evaluate(watchStalls), page.evaluate(watchStalls)]);
  await page.evaluate(
    (sweep) => window.critmap.startRun({ kind: 'sweep', sweep }),
    JSON.parse(readFileSync(millionSweep(scratch), 'utf8')),
  );
  await page.getByRole('button', { name: /^big sweep/ }).click();
  await page.getByRole('progressbar').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 300_000 });
  const [main, inWindow] = await Promise.all([app, page].map((side) => side.evaluate(() => globalThis.stall)));
  return { main, inWindow };
}

const spread = (times: number[]) => [
  duration(median(times)),
  `median of ${times.length}; slowest ${duration(Math.max(...times))}`,
];

export async function app(scratch: string): Promise<void> {
  const launches = [];
  for (let i = 0; i < 5; i++) launches.push(await firstHeatmap(join(scratch, `home ${i}`)));
  print('App: launch to the first heatmap', ...spread(launches));

  const app = await launch(join(scratch, 'home'));
  const page = await app.firstWindow();
  await goTo(page, 'Calculator');
  await page.locator('[data-summary]').waitFor();
  print(
    'App: a Calculator edit redrawn',
    ...spread(await redraws(page, 'Attacker Attacks', [5, 6, 7, 8, 3, 2, 5, 6, 7, 4, 3], '[data-summary]')),
  );

  const stalls = [await stallsInBigRun(app, scratch)];
  const caption = '.card > .small.muted';
  const slices = [
    ...(await redraws(page, 'Defender Wounds', [5, 10, 20, 39], caption)),
    ...(await redraws(page, 'Across', [5], caption)),
    ...(await redraws(page, 'Down', [3], caption)),
    ...(await redraws(page, 'A panel for each', [5], caption)),
  ];
  await app.close();

  while (stalls.length < 5) {
    const fresh = await launch(join(scratch, `run ${stalls.length}`));
    stalls.push(await stallsInBigRun(fresh, scratch));
    await fresh.close();
  }
  const [middle, range] = spread(stalls.map(({ main, inWindow }) => Math.max(main, inWindow)));
  const inMain = duration(Math.max(...stalls.map(({ main }) => main)));
  print('App: longest stall while a million cells run and are drawn', middle, `${range}, and ${inMain} in main`);
  print('App: a slice of that run read and drawn', ...spread(slices));
}
