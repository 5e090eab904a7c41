// Measures the page: work for a key and for a frame, work while idle, both ends of a long run, and size.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { fightAndLoot } from '../tests/support/deathward.js';
import { delve, plan, type Plan, type State } from '../tests/support/planner.js';
import { address, afterPaint, BETWEEN_PRESSES_MS, burst, choose, DESKTOP, PHONE, turn } from '../tests/support/player.js';
import { launch, serve, SITE } from '../tests/support/site.js';
import { reportShares, SCREENS, timeFrames } from './frames.js';

const SEED = 'bench';
const KEYS = 1000;
/** Longer than any game goes on moving after a key. */
const SETTLING_SECONDS = 5;
const IDLE_SECONDS = 10;
const LONG_RUN = { turns: 100_000, timed: 300, burst: 100 };

/** From the key event until pixels are on the canvas and the page is laid out, with a frame between keys. */
async function timeKeys(page: Page, keys: string[]): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const [times, listening] = [[] as number[], new AbortController()];
    const { signal } = listening;
    let start = 0;
    addEventListener('keydown', () => (start = performance.now()), { capture: true, signal });
    const finish = () => {
      document.getElementById('legend')?.getBoundingClientRect();
      times.push(performance.now() - start);
    };
    addEventListener('keydown', finish, { signal });
    return { times, listening };
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    await afterPaint(page);
  }
  return watch.evaluate(({ times, listening }) => (listening.abort(), times));
}

/** Runs in the page before the module. A save is the time-out that ends in a write to localStorage. */
function timeSaves(): void {
  const [saves, setTimeout, setItem] = [[] as number[], window.setTimeout.bind(window), localStorage.setItem.bind(localStorage)];
  let hasWritten = false;
  Storage.prototype.setItem = (name, value) => ((hasWritten = true), setItem(name, value));
  const timed = (ring: (...values: unknown[]) => void) => (...values: unknown[]) => {
    const start = performance.now();
    hasWritten = false;
    ring(...values);
    if (hasWritten) saves.push(performance.now() - start);
  };
  Object.assign(window, { saves, setTimeout: (ring: () => void, ...rest: number[]) => setTimeout(timed(ring), ...rest) });
}

const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;

/** Nobody goes hungry in Deathward, so one run can last. Between its ends, keys come in bursts to a small page. */
async function endure(): Promise<void> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.addInitScript(timeSaves);
  await page.goto(address(server.url, '1', 'deathward'));
  await choose(page, 'Begin Classic');
  await page.waitForTimeout(BETWEEN_PRESSES_MS);
  const waits = (count: number) => Array<string>(count).fill('Space');
  const takeSaves = () => page.evaluate(() => (Reflect.get(window, 'saves') as number[]).splice(0));
  const report = async () => {
    // The first few are slow for other reasons: code is compiled, and sprites are drawn.
    await timeKeys(page, waits(LONG_RUN.timed / 3));
    await takeSaves();
    const [keys, saves] = [await timeKeys(page, waits(LONG_RUN.timed)), await takeSaves()];
    console.log(`deathward, browser, a key and its save at turn ${await turn(page)}: ${mean(keys).toFixed(2)} ms, ${mean(saves).toFixed(2)} ms`);
  };
  await report();
  await page.setViewportSize(PHONE.viewport);
  for (let turns = 0; turns < LONG_RUN.turns; turns += LONG_RUN.burst) await burst(page, waits(LONG_RUN.burst));
  await page.setViewportSize(DESKTOP.viewport);
  await report();
  await page.close();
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
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
    const { moves } = await planRun(`${SEED} ${run}`);
    times.push(...(await timeKeys(page, moves.map(({ key }) => key))));
  }
  reportShares(`${game}, browser, key to painted frame`, times);
  console.log(`${game}, browser, work in ${IDLE_SECONDS} s of waiting: ${(await timeIdle(page)).toFixed(1)} ms`);
  await page.close();
}

const isLongEnough = (state: State) => state.turn >= KEYS;

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  await measure('ash', 'Warrior', (seed) => plan(seed, 'Warrior', delve(isLongEnough)));
  await measure('deathward', 'Begin Classic', (seed) => plan(seed, undefined, fightAndLoot(isLongEnough), 'deathward'));
  for (const { screen, device, slowdown } of SCREENS) {
    reportShares(`deathward, browser, a frame of a fight at ${screen}`, await timeFrames(browser, server.url, device, slowdown));
  }
  await endure();
  const bytes = readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  console.log(`site, gzipped: ${(bytes / 1000).toFixed(1)} KB`);
} finally {
  await browser.close();
  server.close();
}
