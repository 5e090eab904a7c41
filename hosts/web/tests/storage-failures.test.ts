// In every game nothing is lost, whatever becomes of the tab or its storage.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { waitForDeath, playTo } from './support/deathward.js';
import { blankTab, SEED, site } from './support/fixture.js';
import { begin, EACH_GAME, type Game, open, start } from './support/games.js';
import { plan, type Plan, roamToDeath, seekDeath } from './support/planner.js';
import { address, afterPaint, burst, button, byMenu, digest, reaches, turn } from './support/player.js';
import { fillStorage, replayEnds, storedItems, withholdFrames } from './support/stored.js';

const SHORT_LIVES: Record<Game, [seed: string, life: Plan]> = {
  ash: [SEED, await plan(SEED, 'Warrior', seekDeath)],
  fliprogue: await roamToDeath(120),
  deathward: await playTo((state) => state.over, 45, waitForDeath),
};

/** Ends the tab's process, so that none of the page's handlers runs. */
async function crash(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
}

function denyStorage(): void {
  const get = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  Object.defineProperty(navigator, 'locks', { value: undefined });
}

test('a tab that backs out of waiting for a game does not hold it', async (t) => {
  const first = await blankTab(t);
  await start(first, site, 'ash', SEED);
  const [begun, second] = [await digest(first), await first.context().newPage()];
  await second.goto(site);
  await button(second, 'Dungeon of Ash').click();
  await burst(second, ['Escape']);
  await first.close();
  const third = await second.context().newPage();
  await third.goto(address(site, SEED));
  await reaches(third, begun);
});

for (const game of EACH_GAME) {
  const [seed, { moves }] = SHORT_LIVES[game];
  const digestAfter = (count: number) => moves[count - 1]?.after.digest;
  const play = (page: Page, from: number, to: number) => burst(page, moves.slice(from, to).map(({ key }) => key));

  /** Waits for the run as it was after `count` keys. Deathward opens on its title, which one key leaves. */
  const resumes = async (page: Page, count: number) => {
    await reaches(page, digestAfter(count));
    if (game === 'deathward') await burst(page, ['Enter']);
    assert.equal(await page.locator('#overlay, #warning').filter({ visible: true }).count(), 0);
  };
  const nextTab = async (page: Page, url = address(site, seed, game)) => {
    const next = await page.context().newPage();
    await next.goto(url);
    return next;
  };

  test(`${game}: a second tab is refused and writes nothing, then takes over from one closed in mid-turn`, async (t) => {
    const first = await blankTab(t);
    await start(first, site, game, seed);
    await play(first, 0, 3);
    await afterPaint(first);
    const saved = await storedItems(first);
    const second = await nextTab(first);
    await second.locator('#card').getByText('is open elsewhere').waitFor();

    await withholdFrames(first);
    await play(first, 3, 6);
    assert.equal(await storedItems(first), saved);
    await first.close({ runBeforeUnload: true });
    await button(second, 'Try again').click();
    await resumes(second, 6);
    await play(second, 6, 8);
    await afterPaint(second);
    assert.deepEqual(await replayEnds(second), [digestAfter(8)]);
  });

  test(`${game}: a crash in mid-turn resumes at the last painted turn, and one at a death does not undo it`, async (t) => {
    const first = await blankTab(t);
    await start(first, site, game, seed);
    await play(first, 0, 4);
    await afterPaint(first);
    await withholdFrames(first);
    await play(first, 4, 5);
    await crash(first);

    const second = await nextTab(first);
    await resumes(second, 4);
    await withholdFrames(second);
    await play(second, 4, moves.length);
    await crash(second);

    const third = await nextTab(second, site);
    await byMenu(third, 'History');
    await third.getByRole('button', { name: /1 run, on/ }).waitFor();
    assert.deepEqual(await replayEnds(third), [digestAfter(moves.length)]);
    await open(third, site, game, seed);
    assert.equal(await turn(third), 0);
  });

  test(`${game}: with storage denied, a run is played to its end under a warning`, async (t) => {
    const page = await blankTab(t);
    await page.addInitScript(denyStorage);
    await start(page, site, game, seed);
    await play(page, 0, 3);
    await page.locator('#warning').getByText('denies the page storage').waitFor();
    await play(page, 3, moves.length);
    assert.equal(await digest(page), digestAfter(moves.length));
  });

  test(`${game}: with storage full a warning shows, and once there is room no turn is missing`, async (t) => {
    const page = await blankTab(t);
    await open(page, site, game, seed);
    await page.evaluate(fillStorage);
    await begin(page, game);
    await play(page, 0, 3);
    await page.locator('#warning').getByText('storage is full').waitFor();
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('ballast')).forEach((key) => localStorage.removeItem(key)));
    await play(page, 3, 6);
    await page.locator('#warning').waitFor({ state: 'hidden' });
    await page.reload();
    await resumes(page, 6);
    assert.deepEqual(await replayEnds(page), [digestAfter(6)]);
  });

  test(`${game}: with no room for its replay a run is saved under a warning, and the replay catches up`, async (t) => {
    const page = await blankTab(t);
    await page.goto(site);
    await button(page, 'Deathward').waitFor();
    const [session, { origin }] = [await page.context().newCDPSession(page), new URL(site)];
    // A write's fate is known only later. Reading the replays waits for it.
    const playSlowly = async (from: number, to: number) => {
      for (let count = from; count < to; count++) {
        await play(page, count, count + 1);
        await afterPaint(page);
        await replayEnds(page);
      }
    };
    // Before the first write, at which Chromium notes how much room there is.
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await start(page, site, game, seed);
    await playSlowly(0, 3);
    await page.locator('#warning').getByText('The run is saved, but not its replay').waitFor();
    assert.deepEqual(await replayEnds(page), []);
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await playSlowly(3, 6);
    await page.locator('#warning').waitFor({ state: 'hidden' });
    await page.reload();
    await resumes(page, 6);
    assert.deepEqual(await replayEnds(page), [digestAfter(6)]);
  });
}
