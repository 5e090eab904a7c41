// Measures opening the autopsy of a long life, from the save and the replay that the window's benchmark has written.

import type { Page } from 'playwright-core';
import { dropFile } from '../tests/support/files.js';
import { button, DESKTOP } from '../tests/support/player.js';
import { launch, serve } from '../tests/support/site.js';
import { scratchFile } from './scratch.js';

const TRIES = 5;
/** Long enough for a card to appear, and to take an answer. */
const PAUSE_MS = 1000;

/** In a new page each time, so that the module is as cold as it can be. */
async function pageWith(file: string): Promise<Page> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.goto(server.url);
  await button(page, 'Deathward').waitFor();
  await dropFile(page, scratchFile(file));
  await page.waitForTimeout(PAUSE_MS);
  return page;
}

/** The fatal key builds the card and lays it out, though it shows a moment later. */
async function timeDying(page: Page): Promise<number> {
  while (await page.locator('#overlay').isVisible()) {
    await page.keyboard.press('Enter');
    await page.waitForTimeout(PAUSE_MS);
  }
  for (;;) {
    const time = await page.evaluate(() => {
      const start = performance.now();
      for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { key: ' ', code: 'Space', bubbles: true }));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });
    await page.waitForTimeout(PAUSE_MS);
    if (await button(page, 'Watch the end').isVisible()) return time;
  }
}

async function timeReopening(page: Page): Promise<number> {
  await page.keyboard.press('Escape');
  await page.waitForTimeout(PAUSE_MS);
  const time = await button(page, 'Open the autopsy').evaluate((choice: HTMLElement) => {
    const start = performance.now();
    choice.click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
  await button(page, 'Watch the end').waitFor();
  return time;
}

async function report(how: string, file: string, measure: (page: Page) => Promise<number>): Promise<void> {
  const times: number[] = [];
  while (times.length < TRIES) {
    const page = await pageWith(file);
    times.push(await measure(page));
    await page.close();
  }
  const median = times.sort((a, b) => a - b)[Math.floor(TRIES / 2)] ?? NaN;
  console.log(`browser, that autopsy ${how}, median: ${median.toFixed(1)} ms`);
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  await report('at its death', 'long-life.save', timeDying);
  await report('from its replay', 'long-life.replay', timeReopening);
} finally {
  await browser.close();
  server.close();
}
