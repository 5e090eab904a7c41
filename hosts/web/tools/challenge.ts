// Measures opening the links that the native benchmark has written, and how long working out a par holds up the page.

import { readFile } from 'node:fs/promises';
import { button, DESKTOP } from '../tests/support/player.js';
import { launch, serve } from '../tests/support/site.js';
import { scratchFile } from './scratch.js';

const TRIES = 5;

/** In a new page, from the start of its loading to the card. */
async function timeOpening(fragment: string): Promise<number> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('.choice')) return;
      performance.mark('card');
      watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto(server.url + fragment);
  await button(page, fragment ? 'Accept the challenge' : 'Daily').waitFor();
  const time = await page.evaluate(() => performance.getEntriesByName('card')[0]!.startTime);
  await page.close();
  return time;
}

async function reportOpening(name: string, fragment: string): Promise<void> {
  const times: number[] = [];
  while (times.length < TRIES) times.push(await timeOpening(fragment));
  console.log(`browser, from nothing to ${name}, median: ${times.sort((a, b) => a - b)[TRIES >> 1]!.toFixed(0)} ms`);
}

async function reportPars(): Promise<void> {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.goto(server.url);
  await button(page, 'Daily').click();
  for (const name of await page.getByRole('tab').allTextContents()) {
    await page.reload();
    await button(page, 'Daily').click();
    const [whole, longest] = await page.getByRole('tab', { name }).evaluate(async (tab: HTMLElement) => {
      tab.click();
      const start = performance.now();
      let [last, longest] = [start, 0];
      while (document.querySelector('#card-body')!.textContent.includes('the bot is playing')) {
        await new Promise(requestAnimationFrame);
        [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      }
      return [last - start, longest];
    });
    console.log(`browser, today's pars of ${name}: ${whole.toFixed(0)} ms, with at most ${longest.toFixed(0)} ms between frames`);
  }
}

const [server, browser] = await Promise.all([serve(), launch()]);
await reportOpening('the list of games', '');
for (const line of (await readFile(scratchFile('challenges.txt'), 'utf8')).trim().split('\n')) {
  const [name, code] = line.split('\t');
  await reportOpening(`the challenge of ${name}`, `#challenge=${code}`);
}
await reportPars();
await browser.close();
server.close();
