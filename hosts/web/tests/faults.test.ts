// Bad addresses and lacking browsers each get one clear message.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/planner.js';
import { address, button, byMenu, choose, press, sayYes } from './support/player.js';

const BAD_ADDRESSES: [string, string, RegExp][] = [
  ['an unknown game', '?game=<i>chess</i>', /<i>chess<\/i>/],
  ['an empty seed', '?game=ash&seed=', /seed is empty/],
  ['an endless seed', `?game=ash&seed=${'9'.repeat(5000)}`, /longer than the limit/],
];
for (const [name, query, message] of BAD_ADDRESSES) {
  test(`${name} is named, and the picker is one press away`, async (t) => {
    const page = await blankTab(t);
    await page.goto(site + query);
    await page.locator('#card').getByText(message).waitFor();
    await page.locator('.choice').first().click();
    await button(page, 'Dungeon of Ash').waitFor();
  });
}

test('a seed is only ever text, in any script', async (t) => {
  const seed = '<b>x</b> & 灰 #1+1';
  const page = await blankTab(t);
  await page.goto(address(site, seed));
  await choose(page, 'Mage');
  await press(page, (await plan(seed, 'Mage', seekDeath)).moves);
  await page.getByRole('dialog').getByText(seed).waitFor();
  assert.equal(await page.locator('b').count(), 0);
  assert.equal(new URL(page.url()).searchParams.get('seed'), seed);
});

test('a browser without WebAssembly is told so', async (t) => {
  const page = await blankTab(t);
  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await page.goto(site);
  await page.getByRole('alert').getByText('This browser lacks WebAssembly').waitFor();
});

const OLD_BROWSERS: Record<string, () => unknown> = {
  'vector instructions': () => (WebAssembly.validate = () => false),
  'color-mix()': () => (CSS.supports = () => false),
  toSorted: () => Reflect.deleteProperty(Array.prototype, 'toSorted'),
};
for (const [feature, takeAway] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told which versions will do, and its storage is left alone`, async (t) => {
    const page = await blankTab(t);
    await page.addInitScript(takeAway);
    await page.goto(address(site, SEED));
    await page.getByRole('alert').getByText('too old for Stairwell. Safari 16.4, Chrome 111, Firefox 115').waitFor();
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  });
}

test('a failure in mid-run shows its cause and a way back', async (t) => {
  const page = await newRun(t);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error('the canvas is lost');
    };
  });
  await page.keyboard.press('Space');
  await page.getByRole('alert').getByText('the canvas is lost').waitFor();
  await page.getByRole('link').click();
  await button(page, `Continue Dungeon of Ash, seed ${SEED}`).waitFor();
});

test('a run that fails whenever it is resumed can still be exported and set aside', async (t) => {
  const page = await newRun(t);
  await page.keyboard.press('Space');
  await page.addInitScript(() => {
    window.ImageData = new Proxy(ImageData, {
      construct(real, values) {
        if (document.documentElement.dataset.turn === '1') throw new Error('this turn cannot be drawn');
        return Reflect.construct(real, values) as ImageData;
      },
    });
  });
  await page.reload();
  await page.getByRole('link', { name: 'Back to the list of games' }).click();
  await byMenu(page, 'Saves', 'Dungeon of Ash');
  await Promise.all([page.waitForEvent('download'), button(page, 'Export').first().click()]);
  await page.reload();
  await byMenu(page, 'Saves', 'Dungeon of Ash', 'Set the run aside');
  await sayYes(page, 'Set it aside');
  await button(page, 'Dungeon of Ash').click();
  await button(page, 'Resume').click();
  await button(page, 'Warrior').waitFor();
});
