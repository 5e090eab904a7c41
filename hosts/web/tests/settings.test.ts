// Settings, the system's own, and the app's cards in each game's Skin.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { EACH_GAME, start } from './support/games.js';
import { plan, pressing } from './support/planner.js';
import { axeFindings, cutOff, smallTargets } from './support/appearance.js';
import { button, byMenu, digest, PHONE, reaches } from './support/player.js';

const fontSize = (page: Page, selector: string) => page.locator(selector).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));

test('a changed key works after a reload, and the old one does not', async (t) => {
  const run = await plan(SEED, 'Warrior', pressing(['p']));
  const page = await newRun(t);
  await byMenu(page, 'More', 'Settings', 'Change keys', 'Dungeon of Ash', 'Drink');
  await page.keyboard.press('x');
  await page.reload();
  await reaches(page, run.start.digest);
  await page.keyboard.press('p');
  assert.equal(await digest(page), run.start.digest);
  await page.keyboard.press('x');
  assert.equal(await digest(page), run.end.digest);
});

test('a setting steps both ways by its buttons and by the arrows, and a reset brings back its default', async (t) => {
  const page = await newRun(t, PHONE);
  await byMenu(page, 'More', 'Settings', 'Volume down', 'Volume down');
  await page.keyboard.press('ArrowRight');
  assert.match(await page.locator(':focus').innerText(), /^Volume\s+40%\s+Default: 60%$/);
  assert.deepEqual(await smallTargets(page), []);
  for (const choice of ['Reset to defaults', 'Reset']) await button(page, choice).click();
  await button(page, 'Volume 60%').waitFor();
});

test("the system's contrast, colours and motion are followed as they change", async (t) => {
  const page = await newRun(t);
  for (const [media, mark] of [
    [{ contrast: 'more' }, '[data-high-contrast]:not([data-reduced-motion])'],
    [{ contrast: 'no-preference', reducedMotion: 'reduce' }, '[data-reduced-motion]:not([data-high-contrast])'],
    [{ forcedColors: 'active', reducedMotion: 'no-preference' }, '[data-high-contrast]:not([data-reduced-motion])'],
  ] as const) {
    await page.emulateMedia(media);
    await page.locator(`html${mark}`).waitFor({ state: 'attached' });
  }
});

test('at twice the text size a phone keeps its buttons, and a long list keeps its cursor in view', async (t) => {
  const page = await blankTab(t, PHONE);
  await start(page, site, 'deathward', SEED);
  const before = await fontSize(page, '#log');
  await byMenu(page, 'More', 'Settings');
  while (await button(page, 'Text size up').count()) await button(page, 'Text size up').click();
  assert.equal(await fontSize(page, '#log'), 2 * before);
  assert.deepEqual(await cutOff(page, '#controls button, #vitals .stat'), []);
  for (const choice of ['Change keys', 'Deathward']) await button(page, choice).click();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']) {
    await page.keyboard.press(key);
    assert.deepEqual(await cutOff(page, '#card-heading, :focus'), []);
  }
});

for (const game of EACH_GAME) {
  test(`axe finds nothing on the app's own screens in ${game}`, async (t) => {
    const page = await blankTab(t, { ...PHONE, reducedMotion: 'reduce' });
    await start(page, site, game, SEED);
    await page.keyboard.press('o');
    await page.keyboard.press('h');
    assert.deepEqual(await axeFindings(page), [], 'a notice');
    const visit = async (...choices: string[]) => {
      for (const choice of choices) await button(page, choice).first().click();
      assert.deepEqual(await axeFindings(page), [], choices.join());
    };
    await visit('Menu');
    await visit('Keys and help');
    await visit('Go back', 'Menu', 'Full log');
    await visit('Go back', 'Menu', 'More', 'Settings');
    await visit('Go back', 'History');
    await visit('Go back', 'Seeds', 'Enter a seed');
    const [download] = await Promise.all([page.waitForEvent('download'), visit('Go back', 'Go back', 'Export and', "Export this run's")]);
    await page.locator('#file').setInputFiles(await download.path());
    await page.getByRole('dialog', { name: 'End of the replay' }).waitFor();
    await visit('Go back');
    assert.deepEqual(await cutOff(page, '#controls button'), []);
  });
}
