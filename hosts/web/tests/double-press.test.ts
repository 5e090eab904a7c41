// Double clicks and double taps, under a stopped clock: the second never acts on what the first brought up.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { begin, openTitle, playTo } from './support/deathward.js';
import { realTimeTab, SEED, site } from './support/fixture.js';
import { open, stopClock } from './support/games.js';
import { follow } from './support/handheld.js';
import { button, centre, DESKTOP, digest, PHONE, turn } from './support/player.js';

const PAUSE_MS = 1000;
const [stairsSeed, toStairs] = await playTo((state) => state.buttons.includes('Descend'), 150);

const heading = (page: Page) => page.locator('#card-heading').textContent();

for (const [hand, device, gap] of [['mouse', DESKTOP, 60], ['finger', PHONE, 300]] as const) {
  const twice = async (page: Page, target: Locator) => {
    await page.clock.runFor(PAUSE_MS);
    const at = await centre(target);
    for (let press = 0; press < 2; press++) {
      await (hand === 'finger' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
      await page.clock.runFor(gap);
    }
  };

  test(`a ${hand} that presses New Game twice only gets the question`, async (t) => {
    const page = await realTimeTab(t, device);
    await openTitle(page, site, SEED);
    const before = await digest(page);
    await twice(page, button(page, 'New Game'));
    assert.deepEqual([await heading(page), await page.locator('#overlay').isVisible(), await digest(page)], ['Erase everything?', true, before]);
  });

  test(`a ${hand} that presses Descend twice stays down`, async (t) => {
    const page = await realTimeTab(t, device);
    await begin(page, site, stairsSeed);
    await follow(page, toStairs.moves);
    await twice(page, button(page, 'Descend'));
    assert.match((await page.locator('.stat', { hasText: 'Floor' }).locator('dd').textContent()) ?? '', /^2\//);
  });

  test(`a ${hand} presses nothing behind a card that closes, but may wait twice`, async (t) => {
    const page = await realTimeTab(t, device);
    await stopClock(page, () => open(page, site, 'ash', SEED));
    await twice(page, button(page, 'Rogue'));
    assert.equal(await turn(page), 0);
    assert.match(await page.locator('#notice').innerText(), device === PHONE ? /Tap Menu for help/ : /Press \? for help/);
    await twice(page, button(page, 'Wait'));
    assert.equal(await turn(page), 2);
  });
}
