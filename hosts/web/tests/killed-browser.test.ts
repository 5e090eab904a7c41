// The whole browser is killed, as by a crash or a phone that is short of memory, and started again.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { start } from './support/games.js';
import { plan, seekDeath } from './support/planner.js';
import { address, afterPaint, burst, byMenu, reaches, sayYes, spacePresses, turn } from './support/player.js';
import { launchWithProfile, serve } from './support/site.js';
import { replayEnds } from './support/stored.js';

const SEED = 'cold embers';
const [server, { moves }] = await Promise.all([serve(), plan(SEED, 'Warrior', seekDeath)]);
after(() => server.close());

async function tabOf(t: TestContext, profile: string): Promise<Page> {
  const context = await launchWithProfile(profile);
  t.after(() => context.close());
  return spacePresses(await context.newPage());
}

/** Lets the page's writes reach the browser first. */
async function killBrowser(page: Page): Promise<void> {
  await afterPaint(page);
  await page.evaluate(async () => {
    const done = (request: IDBRequest) => new Promise((resolve) => (request.onsuccess = resolve));
    for (const { name = '' } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await done(opening);
      const [store = ''] = Array.from(opening.result.objectStoreNames);
      await done(opening.result.transaction(store).objectStore(store).count());
    }
  });
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = page.context().waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;
}

test('a killed browser loses no turn, and undoes no death or removal', async (t) => {
  const profile = mkdtempSync(join(tmpdir(), 'stairwell-'));
  const play = (page: Page, from: number, to: number) => burst(page, moves.slice(from, to).map(({ key }) => key));
  const first = await tabOf(t, profile);
  await start(first, server.url, 'ash', SEED);
  await play(first, 0, 4);
  await killBrowser(first);

  const second = await tabOf(t, profile);
  await second.goto(address(server.url, SEED));
  await reaches(second, moves[3]?.after.digest);
  await play(second, 4, moves.length);
  await killBrowser(second);

  const third = await tabOf(t, profile);
  await third.goto(address(server.url, SEED));
  await third.locator('.choice').first().waitFor();
  assert.equal(await turn(third), 0);
  await third.goto(server.url);
  await byMenu(third, 'History');
  await third.getByRole('button', { name: /1 run, on/ }).waitFor();
  assert.deepEqual(await replayEnds(third), [moves.at(-1)?.after.digest]);

  const saves = (page: Page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith('.save')));
  await third.goto(server.url);
  assert.equal((await saves(third)).length, 1);
  await byMenu(third, 'Saves', 'Dungeon of Ash, seed', 'Remove for good');
  await sayYes(third, 'Remove it for good');
  await killBrowser(third);

  const fourth = await tabOf(t, profile);
  t.after(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
  await fourth.goto(server.url);
  await fourth.locator('.choice').first().waitFor();
  assert.deepEqual(await saves(fourth), []);
});
