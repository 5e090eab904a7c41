// The one HUD: where it docks, and Skins that no game has yet.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { cutOff } from './support/appearance.js';
import { blankTab, SEED, site } from './support/fixture.js';
import { start } from './support/games.js';
import { afterPaint, button, byMenu, DESKTOP, PHONE, SIDEWAYS } from './support/player.js';

const PARTS = '#stage, #log, #status .stat, #slots button, #controls button';

async function dock(page: Page): Promise<string> {
  const [stage, hud] = await Promise.all(['#stage', '#hud'].map((part) => page.locator(part).boundingBox()));
  return hud!.x >= stage!.x + stage!.width ? 'beside' : hud!.y >= stage!.y + stage!.height ? 'below' : 'over the board';
}

for (const [game, preferred] of [['ash', 'beside'], ['deathward', 'below']] as const) {
  test(`the HUD of ${game} docks ${preferred} where it can choose, and else where there is room`, async (t) => {
    const page = await blankTab(t);
    await start(page, site, game, SEED);
    for (const [{ viewport }, side] of [[PHONE, 'below'], [SIDEWAYS, 'beside'], [DESKTOP, preferred]] as const) {
      await page.setViewportSize(viewport);
      await afterPaint(page);
      assert.equal(await dock(page), side);
    }
    await byMenu(page, 'More', 'Settings');
    const textSize = button(page, 'Text size').first();
    while (!(await textSize.innerText()).includes('200')) await textSize.click();
    assert.equal(await dock(page), 'beside');
    assert.deepEqual(await cutOff(page, PARTS), []);
  });

  test(`the parts of ${game} fit in every typeface, ornament and frame`, async (t) => {
    const page = await blankTab(t);
    await start(page, site, game, SEED);
    for (const { viewport } of [DESKTOP, PHONE, SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await afterPaint(page);
      const isDense = await page.evaluate(() => 'dense' in document.documentElement.dataset);
      for (const typeface of ['sans', 'serif']) {
        for (const ornament of ['rounded', 'engraved']) {
          for (const frame of ['none', 'border']) {
            const skin = { typeface, ornament, frame };
            await page.evaluate((skin) => void Object.assign(document.documentElement.dataset, skin), skin);
            await page.evaluate((dense) => document.documentElement.toggleAttribute('data-dense', dense), isDense || frame === 'none');
            assert.deepEqual(await cutOff(page, PARTS), [], JSON.stringify({ ...skin, viewport }));
          }
        }
      }
    }
  });
}
