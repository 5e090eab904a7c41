// Whole runs, and their agreement with the native program.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { delve, plan, pressing, seekDeath } from './support/planner.js';
import { address, BUTTON_FOR, button, centre, choose, digest, log, PHONE, press, reaches, turn } from './support/player.js';
import { serve, SITE } from './support/site.js';

const death = await plan(SEED, 'Warrior', seekDeath);

async function assertDead(page: Page): Promise<void> {
  await page.getByRole('dialog', { name: 'You died on floor 1' }).getByText(SEED).waitFor();
  assert.equal(await digest(page), death.end.digest);
}

/** The card ignores presses until it has been seen, so this presses at a reader's pace until one counts. */
async function beginAgain(page: Page, act: () => Promise<void>): Promise<void> {
  for (let tries = 0; tries < 30 && (await page.getByRole('dialog').isVisible()); tries++) {
    await page.waitForTimeout(1000);
    await act();
  }
  assert.equal(await turn(page), 0);
}

test('the same seed and keys give the same digest on every turn, natively and in the browser', async (t) => {
  const run = await plan(SEED, 'Warrior', delve((state) => state.stats.Floor === '3'));
  const page = await newRun(t);
  assert.equal(await digest(page), run.start.digest);
  for (const { key, after } of run.moves) {
    await page.keyboard.press(key);
    assert.equal(await digest(page), after.digest, `turn ${after.turn}`);
  }
  assert.equal(run.end.stats.Floor, '3');
  assert.deepEqual(await log(page), run.end.log);
  const shown = await page.locator('#vitals dd').allTextContents();
  assert.deepEqual(shown.sort(), Object.values(run.end.stats).sort());
});

test('keys alone lead from the picker into a run', async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  await button(page, 'Dungeon of Ash').waitFor();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Mage').waitFor();
  await page.keyboard.press('ArrowDown');
  assert.match(await page.locator(':focus').innerText(), /^Mage/);
  await page.keyboard.press('Enter');
  await page.locator('#vitals').getByText('Mage').waitFor();
  assert.equal(new URL(page.url()).search, '?game=ash');
});

test('keys play a run to its death card and begin another', async (t) => {
  const page = await newRun(t);
  await press(page, death.moves);
  await assertDead(page);
  await beginAgain(page, () => page.keyboard.press('Enter'));
});

for (const hand of ['mouse', 'finger']) {
  test(`a ${hand} plays a run to its death card and begins another`, async (t) => {
    const page = await newRun(t, hand === 'finger' ? PHONE : undefined);
    const tap = async (name: string) => {
      const at = await centre(button(page, name));
      await (hand === 'finger' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    };
    // With the page's clock stopped, no press is long enough to walk, however slow the machine.
    await page.clock.install({ time: 0 });
    await page.reload();
    await reaches(page, death.start.digest);
    await page.clock.pauseAt(3_600_000);
    for (const { key, after } of death.moves) {
      await tap(BUTTON_FOR[key]);
      await reaches(page, after.digest);
    }
    await assertDead(page);
    await page.clock.resume();
    await beginAgain(page, () => tap('Begin a new run'));
  });
}

test('the mouse names the cell under it, and a click steps there', async (t) => {
  const step = await plan(SEED, 'Warrior', pressing(['ArrowLeft']));
  const page = await newRun(t);
  const [middleX, middleY] = await centre(page.locator('#board'));
  const [x, y] = step.end.player;
  const [tile, columns, rows] = [22, 32, 22];
  await page.mouse.move(middleX + (x + 0.5 - columns / 2) * tile, middleY + (y + 0.5 - rows / 2) * tile);
  await page.locator('#tip').getByText(/floor/i).waitFor();
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await digest(page), step.end.digest);
  assert.doesNotMatch(await page.locator('#tip').innerText(), /floor/i);
  await page.mouse.move(0, 0);
  await page.locator('#tip').waitFor({ state: 'hidden' });
});

test('the page plays and resumes when opened from disk', async (t) => {
  const page = await blankTab(t);
  await page.goto(address(pathToFileURL(join(SITE, 'index.html')).href, SEED));
  await choose(page, 'Warrior');
  await press(page, death.moves.slice(0, 5));
  await page.reload();
  await reaches(page, death.moves[4]?.after.digest);
  assert.equal(await page.locator('#play').evaluate((play) => getComputedStyle(play).display), 'grid');
});

test('in a frame on another origin the run stays under a new path, and arrows do not scroll the outer page', async (t) => {
  let uploads = 0;
  const portal = await serve(
    () => `<link rel="icon" href="data:,"><body style="height: 300vh">
      <iframe width="1200" height="700" src="${address(`${site}upload-${++uploads}/`, SEED)}"></iframe>`,
  );
  t.after(() => portal.close());
  const page = await blankTab(t);
  const game = () => page.frames()[1] ?? assert.fail('there is no frame');
  const run = await plan(SEED, 'Warrior', pressing(['ArrowDown', 'Space', 'ArrowDown']));
  await page.goto(portal.url);
  await choose(game(), 'Warrior');
  await press(page, run.moves);
  await reaches(game(), run.end.digest);
  await page.screenshot();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.reload();
  await reaches(game(), run.end.digest);
});
