// The site as an app: installing it, playing offline, and a new build arriving in mid-run.

import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED } from './support/fixture.js';
import { start } from './support/games.js';
import { plan, seekDeath } from './support/planner.js';
import { button, DESKTOP, press, reaches } from './support/player.js';
import { serve, SITE } from './support/site.js';

const { moves } = await plan(SEED, 'Warrior', seekDeath);
const BUILD = /build=(\w+)/.exec(await readFile(join(SITE, 'index.html'), 'utf8'))![1]!;

/** A run on a server of its own, once the worker has taken it over. `buildOf` says which build a file is served as. */
async function installed(t: TestContext, buildOf: (name: string) => string = () => BUILD) {
  const server = await serve((name, body) => (name.endsWith('.png') ? body : String(body).replaceAll(BUILD, buildOf(name))));
  t.after(() => server.close());
  const page = await blankTab(t, { ...DESKTOP, serviceWorkers: 'allow' });
  await start(page, server.url, 'ash', SEED);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return { page, server };
}

/** Looks for a new build, and gives the state in which its worker ends. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!['activated', 'redundant'].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}

const buildShown = (page: Page) => page.locator('script').last().evaluate(({ src }: HTMLScriptElement) => src.split('=')[1]);

test('the site weighs under 1 MB gzipped', async () => {
  const files = await Promise.all((await readdir(SITE)).map((name) => readFile(join(SITE, name))));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(bytes < 1_000_000, `${bytes} bytes`);
});

test('Chromium would install the site, which then plays on with its server gone', async (t) => {
  const { page, server } = await installed(t);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.scope], [[], server.url]);

  await press(page, moves.slice(0, 3));
  server.close();
  await page.reload();
  await reaches(page, moves[2]?.after.digest);
  await press(page, moves.slice(3, 6));
  await reaches(page, moves[5]?.after.digest);
  await page.goto(manifest.startUrl!);
  await button(page, `Continue Dungeon of Ash, seed ${SEED}`).waitFor();
});

test("a new build takes over in mid-run, loses no turn, and clears only the site's own old caches", async (t) => {
  let build = BUILD;
  const { page, server } = await installed(t, () => build);
  const foreign = ['a neighbour', `stairwell ${server.url}another/ 0`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  for (const [turn, next] of ['second', 'third'].entries()) {
    build = next;
    assert.equal(await update(page), 'activated');
    await press(page, moves.slice(turn, turn + 1));
  }
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(kept, [...foreign, `stairwell ${server.url} second`, `stairwell ${server.url} third`]);

  server.close();
  await page.addStyleTag({ url: 'stairwell.css?build=second' });
  await page.reload();
  await reaches(page, moves[1]?.after.digest);
  assert.equal(await buildShown(page), 'third');
});

test('a build that is half uploaded is refused, and the last whole one stays', async (t) => {
  let build = BUILD;
  const { page } = await installed(t, (name) => (name === 'stairwell.js' ? BUILD : build));
  build = 'halfuploaded';
  assert.equal(await update(page), 'redundant');
  await page.reload();
  assert.equal(await buildShown(page), BUILD);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test('the browser is asked to keep its storage once, when a run has begun', async (t) => {
  const page = await newRun(t);
  const asked = await page.evaluateHandle(() => {
    const asked = { times: 0 };
    navigator.storage.persist = () => Promise.resolve(++asked.times > 0);
    return asked;
  });
  await press(page, moves.slice(0, 3));
  assert.deepEqual(await asked.jsonValue(), { times: 1 });
});
