// What a phone must have: room for the board, text that can be read, and hints that name buttons.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cutOff, smallTargets, smallText } from './support/appearance.js';
import { begin, playTo, settled, waitForDeath } from './support/deathward.js';
import { blankTab, SEED, site } from './support/fixture.js';
import { EACH_GAME, open } from './support/games.js';
import { follow } from './support/handheld.js';
import { afterPaint, button, byMenu, DESKTOP, PHONE, press } from './support/player.js';

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 3 };
const SIZES = [UPRIGHT.viewport, { width: 667, height: 331 }, { width: 720, height: 390 }];

const [deathSeed, death] = await playTo((state) => state.over, 45, waitForDeath);
const [lootSeed, loot] = await playTo((state) => state.buttons.includes('Take'), 20);

test('the board has 65% of the height, and two pixels to a CSS pixel where the screen has three', async (t) => {
  const page = await blankTab(t, UPRIGHT);
  await begin(page, site, SEED);
  const [stage, board] = await Promise.all(['#stage', '#board'].map((part) => page.locator(part).boundingBox()));
  assert.ok(stage!.height >= 0.65 * UPRIGHT.viewport.height, `${stage!.height} px`);
  assert.equal(await page.locator('#board').getAttribute('width'), `${2 * board!.width}`);
});

for (const game of EACH_GAME) {
  test(`no text of ${game} is under 12 px, and no button is smaller than a finger`, async (t) => {
    const page = await blankTab(t, { ...UPRIGHT, reducedMotion: 'reduce' });
    const check = async (screen: string) => {
      for (const viewport of SIZES) {
        await page.setViewportSize(viewport);
        await afterPaint(page);
        assert.deepEqual([await smallText(page), await smallTargets(page)], [[], []], `${screen} at ${viewport.width}`);
      }
    };
    await open(page, site, game, SEED);
    await check('the first card');
    while (await page.locator('.choice, #spoken-card button').count()) await page.keyboard.press('Enter');
    await check('play');
    await byMenu(page);
    await check('the menu');
    await button(page, 'Keys and help').tap();
    await check('help');
  });
}

for (const rules of ['Classic', 'Wild']) {
  test(`${rules} Ash has all its buttons, and room for its board, on the smallest phones`, async (t) => {
    const page = await blankTab(t, { ...UPRIGHT, reducedMotion: 'reduce' });
    await open(page, site, 'ash', SEED);
    await page.getByRole('tab', { name: rules }).tap();
    await page.keyboard.press('1');
    for (const viewport of [...SIZES, { width: 568, height: 280 }, { width: 360, height: 640 }]) {
      await page.setViewportSize(viewport);
      await afterPaint(page);
      const faults = [await cutOff(page, '#log, #hud .stat, #hud button:not(.menu)'), await smallText(page), await smallTargets(page)];
      assert.deepEqual(faults, [[], [], []], `at ${viewport.width}`);
      const board = (await page.locator('#board').boundingBox())!;
      assert.ok(board.width * board.height > 0.4 * viewport.width * viewport.height, `at ${viewport.width}`);
    }
  });
}

test('hints name buttons until a key is pressed', async (t) => {
  const page = await blankTab(t, UPRIGHT);
  await open(page, site, 'deathward', SEED);
  await button(page, 'Begin Classic').tap();
  assert.match(await page.locator('#notice').innerText(), /^Tap Explore/);
  await byMenu(page);
  assert.equal(await page.locator('kbd').count(), 0);
  await page.keyboard.press('ArrowDown');
  assert.ok(await page.locator('kbd').first().isVisible());
});

for (const viewport of SIZES) {
  test(`at ${viewport.width} x ${viewport.height} the HUD and the loot are whole, and clear of the middle of the board`, async (t) => {
    const page = await blankTab(t, { ...UPRIGHT, viewport, reducedMotion: 'reduce' });
    await begin(page, site, lootSeed);
    await press(page, loot.moves);
    await settled(page);
    assert.deepEqual(await cutOff(page, '#log, #hud .stat, #slots button, #controls button, #panels button'), []);
    assert.deepEqual([await smallText(page), await smallTargets(page)], [[], []]);
    const [stage, panels] = await Promise.all(['#stage', '#panels'].map((part) => page.locator(part).boundingBox()));
    const middle = stage!.y + stage!.height / 2;
    assert.ok(panels!.y > middle || panels!.y + panels!.height < middle);
  });
}

test('on any screen the autopsy leaves the board in view, and all its choices', async (t) => {
  const page = await blankTab(t, { ...PHONE, reducedMotion: 'reduce' });
  await begin(page, site, deathSeed);
  await follow(page, death.moves);
  await page.clock.resume();
  for (const viewport of [...SIZES, DESKTOP.viewport]) {
    await page.setViewportSize(viewport);
    await afterPaint(page);
    const [stage, card] = await Promise.all(['#stage', '#card'].map((part) => page.locator(part).boundingBox()));
    const isUpright = viewport.height > viewport.width;
    assert.ok(isUpright ? stage!.y + stage!.height <= card!.y + 1 : stage!.x + stage!.width <= card!.x + 1);
    assert.ok(stage!.width >= viewport.width / 3 && stage!.height >= viewport.height / 3);
    assert.deepEqual([await cutOff(page, '#card-heading, #card .choice'), await smallText(page)], [[], []]);
  }
});
