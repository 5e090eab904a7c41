// A board that fills the stage: its list of monsters, its zoom and its frames.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { cutOff } from './support/appearance.js';
import { begin, foesWithin, playTo } from './support/deathward.js';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { button, centre, DESKTOP, PHONE, press, turn } from './support/player.js';

const [fightSeed, fight] = await playTo((state) => foesWithin(state, 2) > 0 && !state.card, 30);
const LONG_ENOUGH_MS = 600;

async function pixels(page: Page): Promise<string> {
  const picture = await page.locator('#board').evaluate((board: HTMLCanvasElement) => board.toDataURL());
  return createHash('sha1').update(picture).digest('hex');
}

test('with a mouse the monsters take the place of the pad, and a row looks at its monster', async (t) => {
  const page = await blankTab(t);
  await begin(page, site, fightSeed);
  const hud = await page.locator('#hud').boundingBox();
  assert.ok(hud!.height <= DESKTOP.viewport.height / 5, `${hud!.height} px`);
  await press(page, fight.moves);
  assert.deepEqual(await page.locator('#hud').boundingBox(), hud);
  assert.equal(await page.locator('#pad').isVisible(), false);
  assert.deepEqual(await cutOff(page, '#monsters li'), []);

  const row = await centre(page.locator('#monsters li').first());
  await page.mouse.move(...row);
  const tip = await page.locator('#tip').innerText();
  assert.match(tip, /something/i);
  await page.mouse.click(...row);
  assert.ok((await page.locator('#notice').innerText()).startsWith(tip));
  assert.equal(await turn(page), fight.end.turn);
  await button(page, 'Wait').click();
  assert.equal(await turn(page), fight.end.turn + 1);
});

test('a phone keeps the pad, and has a line for the nearest monster', async (t) => {
  const page = await blankTab(t, PHONE);
  await begin(page, site, fightSeed);
  const hud = await page.locator('#hud').boundingBox();
  await press(page, fight.moves);
  assert.deepEqual(await page.locator('#hud').boundingBox(), hud);
  assert.equal(await page.locator('#pad button').count(), 9);
  await page.locator('#monsters li:visible').tap();
  await page.locator('#notice').getByText(/something/i).waitFor();
});

/** Whether the page keeps the browser from acting on it. */
function takesWheel(page: Page, selector: string, ctrlKey = false): Promise<boolean> {
  const turn = (target: Element, ctrlKey: boolean) =>
    !target.dispatchEvent(new WheelEvent('wheel', { deltaY: -120, ctrlKey, bubbles: true, cancelable: true }));
  return page.locator(selector).evaluate(turn, ctrlKey);
}

test("the wheel is the browser's with Ctrl held, off the board, and on a board that cannot zoom", async (t) => {
  const page = await blankTab(t);
  await begin(page, site, SEED);
  assert.deepEqual([await takesWheel(page, '#board'), await takesWheel(page, '#log')], [true, false]);
  assert.ok(await takesWheel(page, '#board', true), "a touchpad's pinch");
  await page.keyboard.down('Control');
  assert.equal(await takesWheel(page, '#board', true), false);
  assert.equal(await takesWheel(await newRun(t), '#board'), false);
});

test('the wheel zooms the board', async (t) => {
  const page = await blankTab(t, { reducedMotion: 'reduce' });
  await begin(page, site, SEED);
  const before = await pixels(page);
  await takesWheel(page, '#board');
  assert.notEqual(await pixels(page), before);
});

test('a pinch is neither a tap nor a long press, and zooms the board and not the page', async (t) => {
  const page = await blankTab(t, { ...PHONE, reducedMotion: 'reduce' });
  await begin(page, site, SEED);
  const [[x, y], before] = [await centre(page.locator('#board')), await pixels(page)];
  const session = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [{ x, y, id: 0 }, { x: x + apart, y, id: 1 }];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
  for (const apart of [70, 100, 130]) await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await page.clock.runFor(LONG_ENOUGH_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.equal(await turn(page), 0);
  assert.match(await page.locator('#notice').innerText(), /^Zoom/);
  assert.equal(await page.evaluate(() => visualViewport?.scale), 1);
  assert.notEqual(await pixels(page), before);
});

test('the frames of a fight change nothing but the canvas', async (t) => {
  const page = await blankTab(t);
  await begin(page, site, fightSeed);
  await press(page, fight.moves);
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  // What a turn leaves until after its paint.
  await page.clock.runFor(20);
  const changes = await page.evaluateHandle(() => {
    const changes: string[] = [];
    const note = (records: MutationRecord[]) => changes.push(...records.map(({ target }) => target.nodeName));
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    return changes;
  });
  const before = await pixels(page);
  await page.clock.runFor(LONG_ENOUGH_MS);
  assert.notEqual(await pixels(page), before);
  assert.deepEqual(await changes.jsonValue(), []);
});
