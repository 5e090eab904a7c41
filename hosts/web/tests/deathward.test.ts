// Deathward in the page: a strip below the board, panels over it, and scrollable cards.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { begin, waitForDeath, openTitle, playTo, settled } from './support/deathward.js';
import { blankTab, site } from './support/fixture.js';
import type { Key } from './support/planner.js';
import { follow } from './support/handheld.js';
import { axeFindings, cutOff } from './support/appearance.js';
import { BUTTON_FOR, button, centre, DESKTOP, digest, PHONE, press, reaches, SIDEWAYS, turn } from './support/player.js';

const [deathSeed, death] = await playTo((state) => state.over, 45, waitForDeath);
const [lootSeed, loot] = await playTo((state) => state.buttons.includes('Take'), 20);

const heading = (page: Page) => page.locator('#card-heading').textContent();
const focused = (page: Page) => page.evaluate(() => document.activeElement?.textContent);

async function point(page: Page, target: Locator, byTouch: boolean): Promise<void> {
  const at = await centre(target);
  await (byTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

test('keys play as natively from the title to an autopsy, which a reload does not undo', async (t) => {
  const page = await blankTab(t);
  await begin(page, site, deathSeed);
  const stage = await page.locator('#stage').boundingBox();
  await follow(page, death.moves.slice(0, -1));
  assert.deepEqual(await page.locator('#stage').boundingBox(), stage);
  await follow(page, death.moves.slice(-1));
  assert.equal(await heading(page), death.end.card?.heading);
  await checkWithAxe(page, 'autopsy');

  await page.reload();
  await button(page, 'Begin').first().waitFor();
  assert.match(await page.locator('#card-body').innerText(), /1 death|Death 1/);
  await page.keyboard.press('Enter');
  assert.equal(await turn(page), 0);
  assert.equal(await page.locator('.stat', { hasText: 'Deaths' }).locator('dd').textContent(), '1');
});

/** Too narrow for the list of monsters, so a mouse has the pad. */
const NARROW = { viewport: { width: 600, height: 800 } };

for (const [name, device] of Object.entries({ mouse: NARROW, finger: PHONE })) {
  test(`a ${name} plays from the title to an autopsy and the next run`, async (t) => {
    const page = await blankTab(t, device);
    const use = (target: Locator) => point(page, target, device === PHONE);
    await openTitle(page, site, deathSeed);
    await use(button(page, 'Begin Classic'));
    await follow(page, death.moves, (key: Key) => use(page.locator('#controls').getByText(BUTTON_FOR[key], { exact: true })));
    await use(button(page, 'Begin the next run'));
    assert.equal(await turn(page), 0);
    assert.notEqual(await digest(page), death.start.digest);
  });
}

for (const device of [DESKTOP, PHONE, SIDEWAYS]) {
  const { width, height } = device.viewport;
  test(`at ${width} x ${height} the strip fits, and loot can be taken from a panel that leaves the focus alone`, async (t) => {
    const page = await blankTab(t, device);
    await begin(page, site, lootSeed);
    await press(page, loot.moves);
    await reaches(page, loot.end.digest);
    await settled(page);
    assert.deepEqual(await cutOff(page, '#board, #log, #panels, #vitals .stat, #gear .stat, #slots button, #controls button'), []);
    const sides = await page
      .locator('#slots button, #controls button, #panels button')
      .evaluateAll((buttons: HTMLElement[]) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight]));
    assert.ok(Math.min(...sides) >= (device === DESKTOP ? 24 : 44), `${Math.min(...sides)} px`);

    const isDrawn = (canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    assert.ok(await page.locator('#panels canvas').first().evaluate(isDrawn));

    await button(page, 'Take all').click();
    assert.equal(await page.locator('#panels button').count(), 0);
    assert.equal(await page.evaluate(() => document.activeElement?.id), 'play');
  });
}

test('Tab opens and closes the pack, but moves on from a button that the player reached', async (t) => {
  const page = await blankTab(t);
  await begin(page, site, lootSeed);
  await page.keyboard.press('Tab');
  assert.equal(await heading(page), 'Pack');
  await page.keyboard.press('Tab');
  await button(page, 'Kodex').focus();
  await page.keyboard.press('Tab');
  assert.equal(await focused(page), 'Log');
  await page.keyboard.press('Shift+Tab');
  assert.equal(await focused(page), 'Kodex');
});

test('keys scroll a long card under its heading, and rebuild none of it', async (t) => {
  const page = await blankTab(t, SIDEWAYS);
  await begin(page, site, lootSeed);
  await page.keyboard.press('?');
  const third = await page.locator('.pages li').nth(2).elementHandle();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  assert.ok(await third?.evaluate((entry: HTMLElement) => entry.isConnected && entry.offsetTop === entry.closest('.pages')?.scrollTop));
  assert.deepEqual(await cutOff(page, '#card-heading, #card button'), []);
});

/** Axe needs a running clock. */
async function checkWithAxe(page: Page, screen: string): Promise<void> {
  await settled(page);
  await page.clock.resume();
  assert.deepEqual(await axeFindings(page), [], screen);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}

test('axe finds nothing on the title, the Kodex, the board with loot, or the pack', async (t) => {
  const page = await blankTab(t);
  await openTitle(page, site, lootSeed);
  const ways = { title: [], Kodex: ['k'], loot: ['Escape', 'Enter', ...loot.moves.map(({ key }) => key)], pack: ['g', 'i'] };
  for (const [screen, keys] of Object.entries(ways)) {
    for (const key of keys) await page.keyboard.press(key);
    await checkWithAxe(page, screen);
  }
});
