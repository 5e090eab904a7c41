// Nothing is lost, whatever becomes of the tab or its storage.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/guide.js';
import { address, button, choose, digest, log, press, reaches, turn } from './support/player.js';

const death = await plan(SEED, 'Warrior', seekDeath);
const opening = death.moves.slice(0, 6);

/** For each stored replay, its noted length and the bytes that its chunks hold without a gap. */
function replays(page: Page): Promise<{ noted: number; held: number }[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('stairwell:replays'));
    const entries = async <K, V>(name: string) => {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return keys.map((key, index) => [key, values[index]] as [K, V]);
    };
    const [chunks, lengths] = await Promise.all([
      entries<[string, number], Uint8Array>('chunks'),
      entries<string, number>('lengths'),
    ]);
    return lengths.map(([name, noted]) => {
      const own = chunks.filter(([[owner]]) => owner === name);
      return { noted, held: own.reduce((end, [[, at], bytes]) => (at === end ? at + bytes.buffer.byteLength : -1), 0) };
    });
  });
}

test('a reload on any turn resumes there, and one replay goes on', async (t) => {
  const page = await newRun(t);
  for (const { key, after } of opening) {
    await page.keyboard.press(key);
    await page.reload();
    await reaches(page, after.digest);
    assert.deepEqual(await log(page), after.log);
    assert.equal(await page.locator('#overlay, #warning').filter({ visible: true }).count(), 0);
  }
  const [replay, ...others] = await replays(page);
  assert.ok(replay && replay.noted > opening.length);
  assert.equal(replay.held, replay.noted);
  assert.deepEqual(others, []);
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

test('a second tab is told that the game is open elsewhere, and takes over once the first is closed', async (t) => {
  const first = await newRun(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.locator('#card').getByText(/another|elsewhere/i).first().waitFor();
  await press(first, opening);
  await first.close({ runBeforeUnload: true });
  await second.locator('.choice').first().click();
  await reaches(second, opening.at(-1)?.after.digest);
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

test('with storage denied, play goes on under a warning', async (t) => {
  const page = await blankTab(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, 'locks', { value: undefined });
  });
  await page.goto(address(site, SEED));
  await choose(page, 'Warrior');
  await page.keyboard.press('Space');
  await page.locator('#warning').getByText('denies the page storage').waitFor();
  await page.keyboard.press('Space');
  assert.equal(await turn(page), 2);
});

test('with storage full a warning shows, until there is room again', async (t) => {
  const page = await blankTab(t);
  await page.goto(address(site, SEED));
  await button(page, 'Warrior').waitFor();
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem('ballast', (localStorage.getItem('ballast') ?? '') + 'x'.repeat(size));
      } catch {
        // Try half as much.
      }
    }
  });
  await choose(page, 'Warrior');
  await page.locator('#warning').getByText('storage is full').waitFor();
  await page.evaluate(() => localStorage.removeItem('ballast'));
  await press(page, opening);
  await page.locator('#warning').waitFor({ state: 'hidden' });
  await page.reload();
  await reaches(page, opening.at(-1)?.after.digest);
});

test('a damaged save is set aside, and the player is told', async (t) => {
  const page = await newRun(t);
  await page.goto(site);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, 'не сейв')));
  await page.goto(address(site, SEED));
  await page.locator('#card').getByText("in this browser's storage").first().waitFor();
  assert.ok(await page.evaluate(() => Object.values(localStorage).includes('не сейв')));
});
