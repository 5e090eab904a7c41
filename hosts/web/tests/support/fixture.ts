// One server and one browser for a file of tests, and fresh storage for each test.
// Every test also fails on a page error, a console error or a request to another origin.

import assert from 'node:assert/strict';
import { after, type TestContext } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { address, choose, DESKTOP, spacePresses } from './player.js';
import { launch, serve } from './site.js';

const TIMEOUT_MS = 60_000;

export const SEED = 'cold embers';

const [server, browser] = await Promise.all([serve(), launch()]);
export const site = server.url;

after(async () => {
  await browser.close();
  server.close();
});

/** A tab in which every press is a deliberate one, however soon it follows the last. */
export async function blankTab(test: TestContext, options?: BrowserContextOptions): Promise<Page> {
  return spacePresses(await realTimeTab(test, options));
}

/** A tab in which presses are only as far apart as the test makes them. */
export async function realTimeTab(test: TestContext, options: BrowserContextOptions = DESKTOP): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => {
    const foreign = () => new URL(request.url()).origin !== new URL((request.serviceWorker() ?? request.frame()).url()).origin;
    if (!request.isNavigationRequest() && foreign()) faults.push(`requested ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** A tab on turn 0 of a Warrior's run. */
export async function newRun(test: TestContext, options?: BrowserContextOptions): Promise<Page> {
  const page = await blankTab(test, options);
  await page.goto(address(site, SEED));
  await choose(page, 'Warrior');
  return page;
}
