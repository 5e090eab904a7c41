// Around FlipRogue's little screen: the docked HUD and its map, taps on painted rows, and held buttons.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { smallText } from './support/appearance.js';
import { blankTab, site } from './support/fixture.js';
import { heading, openTitle, switchOn } from './support/handheld.js';
import { button, byMenu, centre, DESKTOP, log, PHONE, SIDEWAYS, turn } from './support/player.js';

const SEED = '7';
const HELD_MS = 600;

async function newRun(t: TestContext, options?: BrowserContextOptions): Promise<Page> {
  const page = await blankTab(t, options);
  await switchOn(page, site, SEED);
  return page;
}

/** The point that is these shares of the way across and down an element. */
async function within(page: Page, selector: string, across: number, down: number): Promise<[number, number]> {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return [x + across * width, y + down * height];
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, 'sideways phone': SIDEWAYS })) {
  const press = (page: Page, at: [number, number]) => (device === DESKTOP ? page.mouse.click(...at) : page.touchscreen.tap(...at));

  test(`on a ${name} the rows of the little screen begin a run`, async (t) => {
    const page = await blankTab(t, device);
    await openTitle(page, site, SEED);
    for (const [row, next] of [[23, 'Choose the rules'], [31, 'Choose a class']] as const) {
      await press(page, await within(page, '#board', 0.5, row / 64));
      assert.equal(await heading(page).textContent(), next);
    }
    await press(page, await within(page, '#board', 0.5, 43 / 64));
    assert.match((await page.locator('#vitals').textContent()) ?? '', /Mage.*Charges7.*Wild/);
  });

  test(`on a ${name} the HUD shows every stat and covers nothing, and its map is pressed to travel`, async (t) => {
    const page = await newRun(t, device);
    const overlaps = await page.locator('#frame, #vitals, #minimap, #monsters, #log, #pad, #case, #buttons, #hud-menu').evaluateAll((parts) => {
      const meet = (one: DOMRect, other: DOMRect) =>
        Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top) > 1;
      return parts.flatMap((part, index) =>
        parts.slice(0, index).filter((other) => meet(part.getBoundingClientRect(), other.getBoundingClientRect())).map((other) => `${part.id} ${other.id}`),
      );
    });
    assert.deepEqual(overlaps, []);
    assert.match(await page.locator('#vitals').innerText(), /HP[^]*XP[^]*Gold[^]*Rations[^]*Hunger/i);
    assert.ok(await page.locator('#vitals').evaluate((vitals) => vitals.scrollHeight <= vitals.clientHeight));
    assert.deepEqual(await smallText(page), []);
    await press(page, await within(page, '#minimap', 0.31, 0.46));
    await page.clock.runFor(1000);
    assert.ok((await turn(page)) > 1);
  });
}

for (const hand of ['key', 'mouse']) {
  test(`by ${hand}, holding OK looks and takes no turn, and holding Back goes to the title`, async (t) => {
    const page = await newRun(t);
    const hold = async (name: string, key: string) => {
      await page.mouse.move(...(await centre(button(page, name))));
      await (hand === 'key' ? page.keyboard.down(key) : page.mouse.down());
      await page.clock.runFor(HELD_MS);
      await (hand === 'key' ? page.keyboard.up(key) : page.mouse.up());
    };
    await page.keyboard.press('ArrowLeft');
    await hold('OK', 'Enter');
    assert.deepEqual([(await log(page))[0], await turn(page)], ['You', 1]);
    await hold('Back', 'Escape');
    assert.equal(await heading(page).textContent(), 'FlipRogue');
  });
}

test('the bare setting takes the HUD away, enlarges the screen and outlasts a reload', async (t) => {
  const page = await newRun(t, DESKTOP);
  const shown = async () => [await page.locator('#minimap').isVisible(), (await page.locator('#board').boundingBox())?.width];
  assert.deepEqual(await shown(), [true, 5 * 128]);
  await byMenu(page, 'More', 'Settings', 'Bare handheld');
  await page.reload();
  await page.locator('#lamp.lit').waitFor();
  assert.deepEqual(await shown(), [false, 6 * 128]);
});
