// A log that outgrows its save.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, SEED, site } from './support/fixture.js';
import { start } from './support/games.js';
import { afterPaint, burst, button, PHONE } from './support/player.js';
import { storedItems } from './support/stored.js';

/** With nothing to take, each press is refused in a line of the log. This many fill a page. */
const PRESSES = Array.from({ length: 560 }, () => 'g');

/** It waits for the writes before it, whose fate is known only later. */
function storedPages(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) => new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    return result((await result(indexedDB.open('stairwell:logs'))).transaction('pages').objectStore('pages').count());
  });
}

async function readsFirstLineAfterReload(page: Page): Promise<void> {
  await page.reload();
  await page.locator('.choice').first().waitFor();
  await burst(page, ['Enter']);
  await burst(page, ['l']);
  await button(page, 'Oldest').click();
  await page.locator('#card').getByText('The gate shuts behind you').waitFor({ state: 'attached' });
}

test('the older lines of a log take no room from the saves, and a phone reaches them after a reload', async (t) => {
  const page = await blankTab(t, PHONE);
  await start(page, site, 'deathward', SEED);
  await burst(page, PRESSES);
  await afterPaint(page);
  assert.equal(await storedPages(page), 1);
  assert.doesNotMatch(await storedItems(page), /stairwell:logs/);
  await readsFirstLineAfterReload(page);
});

test('with no room for its log a run is saved under a warning, and the log catches up', async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  await button(page, 'Deathward').waitFor();
  const [session, { origin }] = [await page.context().newCDPSession(page), new URL(site)];
  const addLinesSlowly = async () => {
    for (let line = 0; line < 4; line++) {
      await afterPaint(page);
      await storedPages(page);
      await burst(page, ['g']);
    }
  };
  // Before the first write, at which Chromium notes how much room there is.
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await start(page, site, 'deathward', SEED);
  await burst(page, PRESSES);
  await addLinesSlowly();
  await page.locator('#warning').getByText('The run is saved, but not all of its log').waitFor();
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await addLinesSlowly();
  await page.locator('#warning').waitFor({ state: 'hidden' });
  await readsFirstLineAfterReload(page);
});
