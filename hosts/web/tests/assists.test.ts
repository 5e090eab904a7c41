// Exploring, travel, looking and warnings, by mouse and by thumb.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { EACH_GAME, start, stopClock } from './support/games.js';
import { plan, pressing, seekDeath } from './support/planner.js';
import { cutOff } from './support/appearance.js';
import { button, byMenu, digest, PHONE, press, reaches, SIDEWAYS, turn } from './support/player.js';

const LONG_ENOUGH_MS = 600;

/** A seed of Ash on which three steps to the left meet nothing. */
async function openWay() {
  for (let seed = 1; ; seed++) {
    const run = await plan(`${seed}`, 'Warrior', pressing(['ArrowLeft', 'ArrowLeft', 'ArrowLeft']));
    const isDull = run.moves.every(({ after }) => after.log.length === 1 && /^[#.@ ]*$/.test(after.board.join('')));
    if (run.end.turn === 3 && isDull) return { seed: `${seed}`, start: run.start, end: run.end };
  }
}
const way = await openWay();

/** Where a tile of Ash's is on the page. Its 32 x 22 tiles are centred on the canvas, or else cropped round the hero. */
async function tileAt(page: Page, at: [number, number]): Promise<[number, number]> {
  const box = (await page.locator('#board').boundingBox())!;
  const scale = await page.evaluate(() => devicePixelRatio);
  const tile = Math.min(22, Math.floor((Math.min(box.width, box.height) * scale) / 13) / scale);
  const along = (axis: 0 | 1, start: number, size: number, tiles: number) => {
    const spare = size - tiles * tile;
    const corner = spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, (size - tile) / 2 - way.start.player[axis] * tile));
    return start + corner + (at[axis] + 0.5) * tile;
  };
  return [along(0, box.x, box.width, 32), along(1, box.y, box.height, 22)];
}

const pixels = (page: Page) => page.locator('#board').evaluate((board: HTMLCanvasElement) => board.toDataURL());

test('the mouse shows a route, a right click only looks, and one click walks it', async (t) => {
  const page = await blankTab(t);
  await start(page, site, 'ash', way.seed);
  const [plain, goal] = [await pixels(page), await tileAt(page, way.end.player)];
  await page.mouse.move(...goal);
  assert.notEqual(await pixels(page), plain);
  await page.mouse.move(0, 0);
  assert.equal(await pixels(page), plain);
  await page.mouse.click(...goal, { button: 'right' });
  assert.match(await page.locator('#notice').innerText(), /3 west/);
  assert.equal(await turn(page), 0);
  await page.mouse.click(...goal);
  await reaches(page, way.end.digest);
});

test('a first tap shows the way and a second walks it, but a long press only looks', async (t) => {
  const page = await blankTab(t, PHONE);
  await stopClock(page, () => start(page, site, 'ash', way.seed));
  const [x, y] = way.end.player;
  const [beside, goal] = [await tileAt(page, [x + 2, y]), await tileAt(page, [x, y])];
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: beside[0], y: beside[1] }] });
  await page.clock.runFor(LONG_ENOUGH_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.match(await page.locator('#notice').innerText(), /west/);
  assert.equal(await page.locator('#board').evaluate((board) => board.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))), false);

  await page.touchscreen.tap(...goal);
  await page.locator('#notice').getByText('3 west').waitFor();
  assert.equal(await turn(page), 0);
  await page.touchscreen.tap(...goal);
  await page.clock.runFor(LONG_ENOUGH_MS);
  assert.equal(await digest(page), way.end.digest);
});

for (const game of EACH_GAME) {
  test(`a thumb explores ${game}, and either way up a notice moves nothing and the menu is all in reach`, async (t) => {
    const page = await blankTab(t, { ...PHONE, reducedMotion: 'reduce' });
    await start(page, site, game, way.seed);
    await (game === 'ash' ? byMenu(page, 'Explore') : button(page, 'Explore').tap());
    await page.waitForFunction(() => Number(document.documentElement.dataset.turn) > 0);
    for (const { viewport } of [PHONE, SIDEWAYS]) {
      await page.setViewportSize(viewport);
      const boxes = () => Promise.all(['#stage', '#pad'].map((part) => page.locator(part).boundingBox()));
      const before = await boxes();
      await page.keyboard.press('h');
      assert.match(await page.locator('#notice').innerText(), /^HP/);
      assert.deepEqual(await boxes(), before);
      assert.deepEqual(await cutOff(page, '#case button, #buttons button'), []);
      await byMenu(page);
      assert.deepEqual(await cutOff(page, '#card, #card button'), []);
      await button(page, 'Go back').tap();
    }
  });
}

test('low health is shown in words, away from the hero', async (t) => {
  const death = await plan(SEED, 'Warrior', seekDeath);
  const page = await newRun(t);
  assert.equal(await page.locator('#alarm').isVisible(), false);
  await press(page, death.moves.slice(0, -1));
  const alarm = (await page.locator('#alarm').getByText('Low health').boundingBox())!;
  const [, hero] = await tileAt(page, death.end.player);
  assert.ok(Math.abs(alarm.y - hero) > 100);
});
