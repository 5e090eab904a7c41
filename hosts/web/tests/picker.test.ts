// The picker: its posters, how it fits a screen, and the way back into a run.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { axeFindings, cutOff, smallTargets, smallText } from './support/appearance.js';
import { blankTab, SEED, site } from './support/fixture.js';
import { EACH_GAME, start } from './support/games.js';
import { afterPaint, button, DESKTOP, digest, PHONE, reaches, SIDEWAYS } from './support/player.js';

/** Waits until each game's poster has been painted for just the room that it has. */
async function postersFit(page: Page): Promise<void> {
  await page.waitForFunction((count) => {
    const fits = (canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const scale = Math.min(devicePixelRatio, 2);
      const hasSize = canvas.width === canvas.clientWidth * scale && canvas.height === canvas.clientHeight * scale;
      return hasSize && new Set(new Uint32Array(data.buffer)).size > 8;
    };
    return [...document.querySelectorAll<HTMLCanvasElement>('.poster canvas')].filter(fits).length === count;
  }, EACH_GAME.length);
}

test('with a run waiting in every game, all of the picker shows on any screen, and one tap continues the last', async (t) => {
  const page = await blankTab(t, { ...PHONE, reducedMotion: 'reduce' });
  for (const game of EACH_GAME) {
    // Saves are dated to the second.
    await page.waitForTimeout(1000);
    await start(page, site, game, SEED);
    await page.keyboard.press('Space');
    await afterPaint(page);
  }
  const left = await digest(page);
  await page.goto(site);
  const narrow = { width: 568, height: 280 };
  for (const viewport of [PHONE.viewport, SIDEWAYS.viewport, narrow, { width: 820, height: 1100 }, DESKTOP.viewport]) {
    await page.setViewportSize(viewport);
    await postersFit(page);
    const faults = [await cutOff(page, '.choice, .record'), await smallTargets(page), await smallText(page)];
    assert.deepEqual(faults.flat(), [], JSON.stringify(viewport));
  }
  assert.deepEqual(await axeFindings(page), []);
  await button(page, 'Continue').tap();
  await reaches(page, left);
});

test('the posters come back with the picker', async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  await button(page, 'Settings').click();
  await button(page, 'Go back').click();
  await postersFit(page);
});

test('each icon that the page and the manifest name has its stated size, and no transparent pixel for a launcher to fill', async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  const manifest = await page.request.get(`${site}stairwell.webmanifest`);
  const { icons } = (await manifest.json()) as { icons: { src: string; sizes: string }[] };
  const touch = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: touch!, sizes: '192x192' }]) {
    const found = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return [`${image.width}x${image.height}`, data.every((channel, index) => index % 4 < 3 || channel === 255)];
    }, src);
    assert.deepEqual(found, [sizes, true]);
  }
});
