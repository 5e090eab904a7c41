// A run is there again whenever the player comes back to it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/planner.js';
import { address, afterPaint, button, choose, digest, log, press, reaches, turn } from './support/player.js';
import { replayEnds, storedItems, withholdFrames } from './support/stored.js';

const death = await plan(SEED, 'Warrior', seekDeath);
const opening = death.moves.slice(0, 6);

test('a reload on any turn resumes there, and one replay goes on', async (t) => {
  const page = await newRun(t);
  for (const { key, after } of opening) {
    await page.keyboard.press(key);
    await page.reload();
    await reaches(page, after.digest);
    assert.deepEqual(await log(page), after.log);
    assert.equal(await page.locator('#overlay, #warning').filter({ visible: true }).count(), 0);
  }
  assert.deepEqual(await replayEnds(page), [opening.at(-1)?.after.digest]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.length > 0 && keys.every((key) => key.startsWith('stairwell:')));
});

test('a closed tab loses nothing, and the picker says that the run is waiting', async (t) => {
  const page = await blankTab(t);
  await page.goto(`${site}?game=ash`);
  await choose(page, 'Rogue');
  await page.keyboard.press('Space');
  const left = await digest(page);
  await page.close({ runBeforeUnload: true });
  const next = await page.context().newPage();
  await next.goto(`${site}?game=ash`);
  await reaches(next, left);
  await next.goto(site);
  await next.locator('.badge').waitFor();
  await button(next, 'Dungeon of Ash').click();
  await reaches(next, left);
});

test('a reload does not undo a death', async (t) => {
  const page = await newRun(t);
  await press(page, death.moves);
  await page.reload();
  await button(page, 'Warrior').waitFor();
  assert.equal(await turn(page), 0);
});

test('going back to the page picks up what another tab has played', async (t) => {
  const first = await newRun(t);
  const [game, elsewhere] = [first.url(), 'about:blank'];
  await first.goto(elsewhere);
  const second = await first.context().newPage();
  await second.goto(game);
  await reaches(second, death.start.digest);
  await press(second, opening);
  await second.goto(elsewhere);
  await first.evaluate(() => void setTimeout(() => history.back()));
  await reaches(first, opening.at(-1)?.after.digest);
});

test('a browser that is slow to grant the lock is not taken for another tab', async (t) => {
  const page = await blankTab(t);
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    const slowly = async (...values: Parameters<typeof request>) => {
      await new Promise((done) => setTimeout(done, 1500));
      return request(...values);
    };
    Object.assign(navigator.locks, { request: slowly });
  });
  await page.goto(address(site, SEED));
  await page.locator('#card').getByText(/Choose a survivor|is open elsewhere/).waitFor();
  assert.equal(await button(page, 'Warrior').count(), 1);
});

test('a damaged save is set aside, and the player is told', async (t) => {
  const page = await newRun(t);
  await page.goto(site);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('stairwell:ash')) localStorage.setItem(key, 'не сейв');
  });
  await page.goto(address(site, SEED));
  await page.locator('#card').getByText('Recently removed').first().waitFor();
  assert.doesNotMatch(await page.locator('#card').innerText(), /stairwell:|\.save/);
  assert.ok(await page.evaluate(() => Object.values(localStorage).includes('не сейв')));
});

test('auto-move that goes on in a hidden tab is saved, though nothing is painted', async (t) => {
  const page = await newRun(t);
  await afterPaint(page);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await withholdFrames(page);
  const before = await storedItems(page);
  await page.keyboard.press('o');
  await page.waitForFunction((before) => JSON.stringify(localStorage) !== before, before, { polling: 20 });
});
