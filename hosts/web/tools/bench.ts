// Measures the page: work for a key, work while idle, and size.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { prowl } from '../tests/support/deathward.js';
import { delve, plan, type Plan, type State } from '../tests/support/guide.js';
import { address, choose, DESKTOP } from '../tests/support/player.js';
import { launch, serve, SITE } from '../tests/support/site.js';

const SEED = 'bench';
const KEYS = 1000;
/** Longer than any game goes on moving after a key. */
const SETTLING_SECONDS = 5;
const IDLE_SECONDS = 10;

/** From the key event until pixels are on the canvas and the page is laid out, with a frame between keys. */
async function timeKeys(page: Page, { moves }: Plan): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    let start = 0;
    addEventListener('keydown', () => (start = performance.now()), { capture: true });
    addEventListener('keydown', () => {
      document.getElementById('legend')?.getBoundingClientRect();
      times.push(performance.now() - start);
    });
    return times;
  });
  for (const { key } of moves) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  }
  return times.jsonValue();
}

/** Milliseconds of script, style and layout while nobody plays. */
async function timeIdle(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const ours = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return ours.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  await page.waitForTimeout(SETTLING_SECONDS * 1000);
  const before = await busy();
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  return (await busy()) - before;
}

/** Plays one seed after another, since a run may end early. */
async function measure(game: string, first: string, planRun: (seed: string) => Promise<Plan>): Promise<void> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  const times: number[] = [];
  for (let run = 1; times.length < KEYS; run++) {
    await page.goto(address(server.url, `${SEED} ${run}`, game));
    await choose(page, first);
    times.push(...(await timeKeys(page, await planRun(`${SEED} ${run}`))));
  }
  times.sort((a, b) => a - b);
  for (const [name, share] of [['median', 0.5], ['99th percentile', 0.99]] as const) {
    const time = times[Math.floor(times.length * share)] ?? NaN;
    console.log(`${game}, browser, key to painted frame, ${name} of ${times.length}: ${time.toFixed(1)} ms`);
  }
  console.log(`${game}, browser, work in ${IDLE_SECONDS} s of waiting: ${(await timeIdle(page)).toFixed(1)} ms`);
  await page.close();
}

const isLongEnough = (state: State) => state.turn >= KEYS;

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  await measure('ash', 'Warrior', (seed) => plan(seed, 'Warrior', delve(isLongEnough)));
  await measure('deathward', 'Begin', (seed) => plan(seed, undefined, prowl(isLongEnough), 'deathward'));
  const bytes = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  console.log(`site, gzipped: ${(bytes / 1000).toFixed(1)} KB`);
} finally {
  await browser.close();
  server.close();
}
