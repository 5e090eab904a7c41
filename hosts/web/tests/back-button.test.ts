// The browser's Back and Forward buttons.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { blankTab, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/planner.js';
import { address, afterPaint, button, byMenu, choose, digest, press, reaches } from './support/player.js';
import { serve, SITE } from './support/site.js';
import { fillStorage } from './support/stored.js';

const moves = (await plan(SEED, 'Warrior', seekDeath)).moves.slice(0, 4);
const played = moves.at(-1)?.after.digest;
const ELSEWHERE = 'about:blank';

/** Once a run has begun, its address names its rules. */
const inClassic = (url: string) => `${address(url, SEED)}&rules=classic`;
const go = (page: Page, entries: number) => page.evaluate((entries) => void setTimeout(() => history.go(entries)), entries);
const historyLength = (page: Page) => page.evaluate(() => history.length);

/** Waits until the page stands on this entry of the history, with this address. */
async function restsOn(page: Page, entry: 'base' | 'extra', url: string): Promise<void> {
  const wanted = [`stairwell:${entry}`, url.replaceAll('%20', '+')];
  await page.waitForFunction(([state, url]) => history.state === state && location.href === url, wanted);
}

async function showsPicker(page: Page, url: string): Promise<void> {
  await button(page, `Continue Dungeon of Ash, seed ${SEED}`).waitFor();
  await restsOn(page, 'base', url);
}

/** Follows a link from another page straight into a run, and plays a little. */
async function followLink(t: TestContext, url = site): Promise<Page> {
  const page = await blankTab(t);
  await page.goto(address(url, SEED));
  await choose(page, 'Warrior');
  await press(page, moves);
  return page;
}

for (const [source, url] of Object.entries({ 'a server': site, disk: pathToFileURL(join(SITE, 'index.html')).href })) {
  test(`from ${source}, Back closes the menu, then leaves the run for the picker, and only then the site`, async (t) => {
    const page = await followLink(t, url);
    await byMenu(page);
    await go(page, -1);
    await page.locator('#overlay').waitFor({ state: 'hidden' });
    await restsOn(page, 'extra', inClassic(url));
    assert.equal(await digest(page), played);
    await go(page, -1);
    await showsPicker(page, url);
    await go(page, -1);
    await page.waitForURL(ELSEWHERE);
  });
}

test('Back adds no entry of its own, for which Chrome would skip the page the next time', async (t) => {
  const page = await followLink(t);
  await byMenu(page, 'More');
  await page.evaluate(() => (history.pushState = () => console.error('an entry was added')));
  await go(page, -1);
  await page.getByRole('dialog', { name: 'More' }).waitFor({ state: 'hidden' });
  await restsOn(page, 'extra', inClassic(site));
});

test('Back asks before it leaves turns that could not be saved, and a second Back stays in the run', async (t) => {
  const page = await blankTab(t);
  await page.goto(address(site, SEED));
  await button(page, 'Warrior').waitFor();
  await afterPaint(page);
  await page.evaluate(fillStorage);
  await choose(page, 'Warrior');
  await press(page, moves);
  await go(page, -1);
  await page.getByRole('dialog', { name: 'Leave without saving?' }).waitFor();
  await restsOn(page, 'extra', inClassic(site));
  await go(page, -1);
  await page.locator('#overlay').waitFor({ state: 'hidden' });
  assert.equal(await digest(page), played);
});

test('there is one extra entry, however many screens are opened and however often the page is reloaded', async (t) => {
  const page = await blankTab(t);
  await page.goto(`${site}?from=portal`);
  await button(page, 'Dungeon of Ash').waitFor();
  const before = await historyLength(page);
  await byMenu(page);
  await page.keyboard.press('Escape');
  await restsOn(page, 'base', `${site}?from=portal`);
  await button(page, 'Dungeon of Ash').click();
  await choose(page, 'Warrior');
  await page.reload();
  await byMenu(page, 'More', 'Settings');
  await restsOn(page, 'extra', `${site}?from=portal&game=ash`);
  assert.equal(await historyLength(page), before + 1);
});

test('after a reload Back still leads to the picker, and Forward to the run', async (t) => {
  const page = await followLink(t);
  await page.reload();
  await reaches(page, played);
  await go(page, -1);
  await showsPicker(page, site);
  await go(page, 1);
  await reaches(page, played);
  await restsOn(page, 'extra', inClassic(site));
});

test('a card that is closed by hand leaves nothing for Back to do, even across a reload', async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  await byMenu(page);
  await restsOn(page, 'extra', site);
  await page.reload();
  await restsOn(page, 'base', site);
  await go(page, -1);
  await page.waitForURL(ELSEWHERE);
});

test("Back from another site resumes the run, also from the browser's cache of pages", async (t) => {
  const other = await serve(() => '<link rel="icon" href="data:,"><h1>Another site</h1>');
  t.after(() => other.close());
  const page = await followLink(t);
  await page.goto(other.url);
  await go(page, -1);
  await page.waitForFunction(() => {
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return load?.type !== 'navigate' && document.documentElement.dataset.digest;
  });
  await reaches(page, played);
  await go(page, -1);
  await showsPicker(page, site);
});

test('in a frame the history is left to the page around it', async (t) => {
  const portal = await serve(() => `<link rel="icon" href="data:,"><iframe width="1200" height="700" src="${site}"></iframe>`);
  t.after(() => portal.close());
  const page = await blankTab(t);
  await page.goto(portal.url);
  const [before, game] = [await historyLength(page), page.frames()[1]!];
  await button(game, 'Dungeon of Ash').click();
  await choose(game, 'Warrior');
  assert.deepEqual([await historyLength(page), game.url()], [before, `${site}?game=ash`]);
});
