// Measures opening the autopsy of a long life from its replay, which the window's benchmark has written.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NATIVE } from '../tests/support/planner.js';
import { BETWEEN_PRESSES_MS, DESKTOP } from '../tests/support/player.js';
import { launch, serve } from '../tests/support/site.js';

const TRIES = 5;
const replay = [...readFileSync(join(dirname(NATIVE), '../tmp/long-life.replay'))];

/** In a new page each time, so that the module is as cold as a player's would be. */
async function timeOpening(): Promise<number> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.goto(server.url);
  await page.getByRole('button', { name: /^Deathward/ }).waitFor();
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'long-life.replay'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, replay);
  await page.waitForTimeout(BETWEEN_PRESSES_MS);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(BETWEEN_PRESSES_MS);
  const time = await page.getByRole('button', { name: 'Open the autopsy' }).evaluate((button: HTMLElement) => {
    const start = performance.now();
    button.click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
  await page.getByRole('button', { name: /^Watch the end/ }).waitFor();
  await page.close();
  return time;
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const times: number[] = [];
  while (times.length < TRIES) times.push(await timeOpening());
  const median = times.sort((a, b) => a - b)[Math.floor(TRIES / 2)] ?? NaN;
  console.log(`deathward, browser, opening that autopsy, median: ${median.toFixed(1)} ms`);
} finally {
  await browser.close();
  server.close();
}
