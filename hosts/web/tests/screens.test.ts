// How the page fits a screen, its pixels, and what assistive tools get from it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/planner.js';
import { axeFindings, cutOff, isSharp } from './support/appearance.js';
import { address, button, choose, DESKTOP, PHONE, press } from './support/player.js';
import { launch } from './support/site.js';

const death = await plan(SEED, 'Warrior', seekDeath);

for (const [width, height] of [[1280, 800], [1920, 1080], [1366, 650]] as const) {
  test(`at ${width} x ${height} everything shows without scrolling, with the board at full size`, async (t) => {
    const page = await newRun(t, { viewport: { width, height } });
    await press(page, death.moves.slice(0, -1));
    assert.deepEqual(await cutOff(page, '#board, #heading, #log, #controls, #legend, #hud button, .stat'), []);
    const board = await page.locator('#board').boundingBox();
    assert.deepEqual([board?.width, board?.height], [768, 512]);
    assert.equal(await page.locator('#log p').count(), 8);
    assert.ok(await page.locator('#log').evaluate((log) => log.scrollHeight <= log.clientHeight));
  });
}

for (const [width, height] of [[360, 640], [640, 360], [320, 568]] as const) {
  test(`a ${width} x ${height} phone shows the map, the stats and 44 px buttons together`, async (t) => {
    const page = await newRun(t, { ...PHONE, viewport: { width, height } });
    assert.deepEqual(await cutOff(page, '#board, #log, #hud button, .stat'), []);
    for (const control of await page.locator('#hud button').all()) {
      const box = await control.boundingBox();
      assert.ok(box && Math.min(box.width, box.height) >= 44, await control.innerText());
    }
  });
}

test('nothing lies under a notch', async (t) => {
  const page = await newRun(t, { ...PHONE, viewport: { width: 390, height: 844 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  assert.deepEqual(await page.locator('#screen').boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
  assert.deepEqual(await cutOff(page, '#hud button, #stage'), []);
});

/** In device pixels. Tiles are a whole number of those, so at 1.25 the canvas is a little under 768 wide. */
const canvasWidth = (scale: number) => 3 * Math.floor((256 * Math.floor(22 * scale)) / 22);

for (const scale of [1, 1.25, 1.5, 2, 3]) {
  test(`at scale ${scale} a pixel of the board is a pixel of the screen, and clicks hit the corner tiles`, async (t) => {
    // An emulated scale is laid out in another way than a real one.
    const browser = await launch([`--force-device-scale-factor=${scale}`, '--window-size=1283,801']);
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: null });
    await page.goto(address(site, SEED));
    await choose(page, 'Warrior');
    assert.equal(await page.locator('#board').getAttribute('width'), `${canvasWidth(scale)}`);
    assert.ok(await isSharp(page));

    const [box, [x, y]] = [(await page.locator('#board').boundingBox())!, (await plan(SEED, 'Warrior', () => undefined)).start.player];
    const reach = (tiles: number) => (tiles * Math.floor(22 * scale)) / scale / 2 - 2;
    for (const [side, bearing] of [[-1, `${y} north ${x} west`], [1, `${21 - y} south ${31 - x} east`]] as const) {
      await page.mouse.click(box.x + box.width / 2 + side * reach(32), box.y + box.height / 2 + side * reach(22), { button: 'right' });
      assert.equal(await page.locator('#notice').innerText(), `Unexplored, ${bearing}.`);
    }
  });
}

test('the board is repainted when the scale changes in mid-run', async (t) => {
  const page = await newRun(t);
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.25, 3]) {
    await session.send('Emulation.setDeviceMetricsOverride', { ...DESKTOP.viewport, deviceScaleFactor, mobile: false });
    // An emulated change of scale fires no event, so it shows with the next turn.
    await page.keyboard.press('Space');
    await page.locator(`#board[width="${canvasWidth(deviceScaleFactor)}"]`).waitFor();
    const shown = await page.locator('#board').boundingBox();
    assert.equal(Math.round((shown?.width ?? 0) * deviceScaleFactor), canvasWidth(deviceScaleFactor));
  }
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe finds nothing on any screen of a ${name}`, async (t) => {
    const page = await blankTab(t, { ...device, reducedMotion: 'reduce' });
    const check = async (shown: string) => {
      await button(page, shown).first().waitFor();
      assert.deepEqual(await axeFindings(page), [], shown);
    };
    await page.goto(site);
    await check('Dungeon of Ash');
    await page.goto(address(site, SEED));
    await check('Warrior');
    await choose(page, 'Warrior');
    await press(page, death.moves.slice(0, -1));
    await check('Attack');
    await button(page, 'Menu').click();
    await check('Restart');
    await page.keyboard.press('Escape');
    await press(page, death.moves.slice(-1));
    await check('Begin a new run');
  });
}
