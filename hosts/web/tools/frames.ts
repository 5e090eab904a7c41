// Measures the frames that Deathward paints between keys, while a monster is in sight.

import type { Browser, BrowserContextOptions } from 'playwright-core';
import { fightAndLoot, isFoe } from '../tests/support/deathward.js';
import { plan } from '../tests/support/planner.js';
import { address, afterPaint, BETWEEN_PRESSES_MS, choose, DESKTOP, PHONE } from '../tests/support/player.js';

const FRAMES = 600;
const TURNS_A_RUN = 200;
const MOST_RUNS = 50;
/** About the pace of a held key. */
export const STRIDE_MS = 120;

export const SCREENS = [
  { screen: '1280 x 800', device: DESKTOP, slowdown: 1 },
  { screen: '1920 x 1080', device: { viewport: { width: 1920, height: 1080 } }, slowdown: 1 },
  { screen: '390 x 720 at scale 3, slowed 4 times', device: { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 3 }, slowdown: 4 },
];
const SHARES = { median: 0.5, '99th percentile': 0.99 };

export function reportShares(what: string, times: number[]): void {
  times.sort((a, b) => a - b);
  for (const [name, share] of Object.entries(SHARES)) {
    const time = times[Math.floor(times.length * share)] ?? NaN;
    console.log(`${what}, ${name} of ${times.length}: ${time.toFixed(1)} ms`);
  }
}

/** Runs in the page before the module. A frame is a callback that paints the board, and any layout that it causes. */
export function timeCallbacks(): void {
  const times: number[] = [];
  let hasPainted = false;
  const context = CanvasRenderingContext2D.prototype;
  const put = Reflect.get(context, 'putImageData') as (...values: unknown[]) => void;
  context.putImageData = function (this: CanvasRenderingContext2D, ...values: unknown[]) {
    hasPainted ||= this.canvas.id === 'board';
    put.apply(this, values);
  };
  const timed = (ring: (...values: unknown[]) => void) => (...values: unknown[]) => {
    const start = performance.now();
    hasPainted = false;
    ring(...values);
    if (!hasPainted) return;
    document.getElementById('legend')?.getBoundingClientRect();
    if (document.querySelector('#monsters li')) times.push(performance.now() - start);
  };
  const [frame, timeOut] = [requestAnimationFrame.bind(window), window.setTimeout.bind(window)];
  Object.assign(window, {
    frameTimes: times,
    requestAnimationFrame: (ring: () => void) => frame(timed(ring)),
    setTimeout: (ring: () => void, ...rest: number[]) => timeOut(timed(ring), ...rest),
  });
}

/** In milliseconds, with the processor slowed by a factor of `slowdown`. */
export async function timeFrames(browser: Browser, site: string, device: BrowserContextOptions, slowdown = 1): Promise<number[]> {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await page.addInitScript(timeCallbacks);
  const session = await page.context().newCDPSession(page);
  const times: number[] = [];
  for (let run = 1; run <= MOST_RUNS && times.length < FRAMES; run++) {
    const seed = `frames ${run}`;
    const { moves } = await plan(seed, undefined, fightAndLoot((state) => state.turn >= TURNS_A_RUN), 'deathward');
    await page.goto(address(site, seed, 'deathward'));
    await choose(page, 'Begin Classic');
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
    for (const { key, after } of moves.filter(({ after }) => !after.over)) {
      await page.keyboard.press(key);
      await ([...after.board.join('')].some(isFoe) ? page.waitForTimeout(STRIDE_MS) : afterPaint(page));
    }
    times.push(...(await page.evaluate(() => Reflect.get(window, 'frameTimes') as number[])));
  }
  await page.close();
  return times;
}
