// Seeds, links, files and past runs, all from the screen.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { start, stopClock } from './support/games.js';
import { plan, pressing, seekDeath } from './support/planner.js';
import { address, button, byMenu, choose, DESKTOP, digest, press, reaches, turn } from './support/player.js';
import { serve } from './support/site.js';

const death = await plan(SEED, 'Warrior', seekDeath);
const opening = death.moves.slice(0, 6);

async function beginsAs(page: Page, seed: string, way = 'Dungeon of Ash'): Promise<void> {
  await button(page, way).click();
  await choose(page, 'Warrior');
  assert.equal(await digest(page), (await plan(seed, 'Warrior', pressing([]))).start.digest);
  assert.equal(new URL(page.url()).searchParams.get('seed'), seed);
}

test('a seed is typed into a real field, edited in the middle, and stays text', async (t) => {
  const page = await newRun(t);
  await byMenu(page, 'More', 'Seeds', 'Enter a seed');
  await page.keyboard.type('<b>x</b> wd');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.insertText('灰');
  await page.keyboard.type('as');
  const seed = '<b>x</b> w灰asd';
  assert.equal(await page.getByRole('textbox', { name: 'Seed' }).inputValue(), seed);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText(seed).waitFor();
  assert.equal(await page.locator('b').count(), 0);
  await beginsAs(page, seed);
});

test('the daily dungeon goes by the date in UTC, not the local one', async (t) => {
  const page = await blankTab(t, { ...DESKTOP, timezoneId: 'Pacific/Auckland' });
  await page.clock.setFixedTime('2031-03-04T23:30:00Z');
  await start(page, site, 'ash', SEED);
  await byMenu(page, 'More', 'Seeds', 'Daily dungeon');
  await beginsAs(page, 'daily 2031-03-04', 'Play Classic');
});

test('a link is copied even from a frame, which has no clipboard API', async (t) => {
  const portal = await serve(
    () => `<link rel="icon" href="data:,"><input><iframe width="1200" height="700" src="${address(site, SEED)}"></iframe>`,
  );
  t.after(() => portal.close());
  const page = await blankTab(t);
  await page.goto(portal.url);
  const game = page.frames()[1]!;
  await choose(game, 'Warrior');
  await byMenu(game, 'More', 'Seeds', 'Copy a link');
  await page.locator('input').press('Control+v');
  const link = new URL(await page.locator('input').inputValue());
  assert.deepEqual([link.origin + link.pathname, ...link.searchParams], [site, ['game', 'ash'], ['seed', SEED], ['rules', 'classic']]);
});

test('a save is downloaded in one browser and picked in another', async (t) => {
  const page = await newRun(t);
  await press(page, opening);
  const [download] = await Promise.all([page.waitForEvent('download'), byMenu(page, 'More', 'Export and import', 'Export this save')]);
  const file = { name: download.suggestedFilename(), mimeType: '', buffer: await readFile(await download.path()) };

  const other = await blankTab(t);
  await other.goto(site);
  const [picker] = await Promise.all([other.waitForEvent('filechooser'), byMenu(other, 'Export and import', 'Import a save')]);
  await picker.setFiles(file);
  await button(other, 'Play it').click();
  await reaches(other, opening.at(-1)?.after.digest);
});

test('a dropped file that is no save is refused, and a huge one without being read', async (t) => {
  const page = await newRun(t);
  const drop = (size: number) =>
    page.evaluate((size) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], '<i>holiday.mov'));
      return document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, size);
  assert.equal(await drop(100), false);
  await page.getByRole('dialog', { name: 'Nothing was imported' }).waitFor();
  await page.evaluate(() => (Blob.prototype.arrayBuffer = () => Promise.reject(new Error('it was read'))));
  await drop(33 << 20);
  await page.getByRole('dialog').getByText('<i>holiday.mov is larger than a save, a backup or a replay can be (32 MiB)').waitFor();
  await page.keyboard.press('Enter');
  assert.equal(await digest(page), death.start.digest);
});

test('after a reload the history has the run, whose replay steps, and plays to the same end', async (t) => {
  const page = await blankTab(t);
  await stopClock(page, () => start(page, site, 'ash', SEED));
  await press(page, death.moves);
  await page.reload();
  await byMenu(page, 'More', 'History');
  await page.getByRole('button', { name: new RegExp(`${death.end.turn} turns.*${SEED}`) }).click();
  await button(page, 'Watch the replay').click();
  await button(page, 'Pause').press('Enter');
  assert.equal(await page.locator(':focus').innerText(), 'Play');
  const paused = await turn(page);
  await button(page, 'Step').click();
  await page.clock.runFor(2000);
  assert.equal(await turn(page), paused + 1);
  await button(page, 'Play').click();
  await page.clock.runFor(60_000);
  await page.getByRole('dialog', { name: 'End of the replay' }).waitFor();
  assert.equal(await digest(page), death.end.digest);
});
