// The Saves screen, the page's address, and what the first release left in a browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { BrowserContextOptions } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { EACH_GAME, start } from './support/games.js';
import { afterPaint, byMenu, DESKTOP, digest, PHONE, reaches, sayYes, turn } from './support/player.js';
import { PROJECT } from './support/site.js';
import { fillStorage, replayEnds } from './support/stored.js';

const FIRST_RELEASE = { ash: 'b5d4e628bbf46af5', fliprogue: '4d24a9c38fcbe34d', deathward: 'b1eb1c6f77100555' };

test("the first release's runs, replays and settings open", async (t) => {
  const sample = readFileSync(join(PROJECT, 'hosts/web/tests/samples/browser-storage.json'), 'utf8');
  const moved = sample.replace(/http:\/\/127\.0\.0\.1:\d+/, new URL(site).origin);
  const page = await blankTab(t, { ...DESKTOP, storageState: JSON.parse(moved) as Exclude<BrowserContextOptions['storageState'], undefined> });
  for (const game of EACH_GAME) {
    await page.goto(`${site}?game=${game}`);
    await reaches(page, FIRST_RELEASE[game]);
  }
  assert.deepEqual((await replayEnds(page)).sort(), Object.values(FIRST_RELEASE).sort());
  await byMenu(page, 'More', 'Settings');
  assert.match(await page.locator('#card').innerText(), /Volume\s+80%[^]*Text size\s+125%/);
});

for (const game of EACH_GAME) {
  test(`${game}: a seeded save says so on a phone, and an address with no seed opens the own save`, async (t) => {
    const page = await blankTab(t, PHONE);
    await start(page, site, game, SEED);
    await page.locator('#save-label').getByText(`Seed ${SEED}`).waitFor();
    await page.goto(`${site}?game=${game}`);
    await page.locator('.choice, #spoken-card button').first().waitFor({ state: 'attached' });
    assert.equal(await page.locator('#save-label').isVisible(), false);
    assert.equal(new URL(page.url()).searchParams.get('seed'), null);
  });
}

test('the address names the new seed as soon as the run is restarted, and the old run can be restored', async (t) => {
  const page = await newRun(t);
  await page.keyboard.press('Space');
  const givenUp = await digest(page);
  await byMenu(page, 'Restart the run');
  await sayYes(page, 'Restart');
  await page.locator('html[data-turn="0"]').waitFor({ state: 'attached' });
  assert.match(new URL(page.url()).searchParams.get('seed') ?? '', /^\d{3}-\d{3}-\d{3}$/);
  await byMenu(page, 'More', 'Saves', 'Recently removed', 'Dungeon of Ash', 'Restore', 'Play it');
  await reaches(page, givenUp);
  assert.equal(new URL(page.url()).searchParams.get('seed'), SEED);
});

test('with storage full, closing the tab asks first, and removing a save for good makes room', async (t) => {
  const page = await blankTab(t);
  await start(page, site, 'deathward', 'old');
  await afterPaint(page);
  await page.goto(site);
  await page.evaluate(fillStorage);
  await start(page, site, 'ash', SEED);
  await page.keyboard.press('Space');
  await page.locator('#warning').getByText('storage is full').waitFor();
  assert.doesNotMatch(await page.locator('#warning').innerText(), /stairwell:|\.save/);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await byMenu(page, 'More', 'Saves', 'Deathward, seed old', 'Remove for good');
  await sayYes(page, 'Remove it for good');
  await page.locator('#warning').waitFor({ state: 'hidden' });
  await page.reload();
  await page.locator('html[data-turn="1"]').waitFor({ state: 'attached' });
  assert.equal(await turn(page), 1);
});
