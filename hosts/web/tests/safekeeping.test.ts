// Storage that Safari would erase, a connection that iOS would close, and the backup that carries everything across.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { axeFindings, cutOff } from './support/appearance.js';
import { dropFile } from './support/files.js';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { NATIVE, plan, seekDeath } from './support/planner.js';
import { address, afterPaint, burst, button, byMenu, choose, PHONE, press, reaches } from './support/player.js';
import { PROJECT, serve } from './support/site.js';
import { replayEnds } from './support/stored.js';

const IPHONE = {
  ...PHONE,
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1',
};
const { moves } = await plan(SEED, 'Warrior', seekDeath);
const keys = (from: number, to: number) => moves.slice(from, to).map(({ key }) => key);

async function backUp(page: Page, open: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), open()]);
  assert.match(download.suggestedFilename(), /^stairwell-[\d-]+\.backup$/);
  return download.path();
}

test('on an iPhone the player is told once, backs up, and restores in the installed app and in the native program', async (t) => {
  const safari = await blankTab(t, IPHONE);
  await safari.goto(address(site, SEED));
  await safari.getByRole('dialog').getByText('after seven days without a visit').waitFor();
  assert.deepEqual([await axeFindings(safari), await cutOff(safari, '.choice')], [[], []]);
  await button(safari, 'Play on').click();
  await choose(safari, 'Warrior');
  await press(safari, moves.slice(0, 5));
  await safari.reload();
  const file = await backUp(safari, () => byMenu(safari, 'More', 'Keep your saves', 'Install Stairwell', 'Back up everything'));

  const app = await blankTab(t, IPHONE);
  await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.goto(site);
  const [picker] = await Promise.all([app.waitForEvent('filechooser'), button(app, 'Restore a backup').click()]);
  await picker.setFiles(file);
  await app.locator('#card').getByText('1 save.').waitFor();
  await button(app, 'Continue').click();
  await button(app, 'Continue Dungeon of Ash').click();
  await reaches(app, moves[4]?.after.digest);
  await press(app, moves.slice(5, 7));
  await afterPaint(app);
  assert.deepEqual(await replayEnds(app), [moves[6]?.after.digest]);

  const data = mkdtempSync(join(tmpdir(), 'stairwell-'));
  t.after(() => rmSync(data, { recursive: true }));
  const native = (...args: string[]) => execFileSync(NATIVE, [...args, '--data-dir', data], { encoding: 'utf8', input: '' });
  native('import', file);
  assert.ok(native('pipe', 'ash').includes(moves[4]!.after.digest));
});

test("on an iPhone a frame offers a tab of its own, which asks for the frame's backup", async (t) => {
  const portal = await serve(() => `<link rel="icon" href="data:,"><iframe width="900" height="900" src="${address(site, SEED)}"></iframe>`);
  t.after(() => portal.close());
  const page = await blankTab(t, IPHONE);
  await page.goto(portal.url);
  const frame = page.frames()[1]!;
  await frame.getByRole('dialog').getByText('when it quits').waitFor();
  await button(frame, 'Play on').click();
  await choose(frame, 'Warrior');
  await press(page, moves.slice(0, 2));
  await byMenu(frame, 'More', 'Keep your saves', 'Play in a tab of its own');
  // Chromium would share the frame's storage with the tab, which Safari does not.
  await page.context().addInitScript(() => location.search === '?restore' && localStorage.clear());
  const [tab] = await Promise.all([page.context().waitForEvent('page'), button(frame, 'Open the tab').click()]);
  await button(tab, 'Restore a backup').waitFor();
});

test("the native program's backup is restored with its settings, and a backup of that holds as much", async (t) => {
  const page = await blankTab(t);
  await page.goto(site);
  await button(page, 'Deathward').waitFor();
  await dropFile(page, join(PROJECT, 'cli/tests/samples/everything-1.backup'));
  await button(page, 'Continue').click();
  await page.reload();
  await button(page, 'Deathward').getByText('25/').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.style.fontSize), '125%');
  await backUp(page, () => byMenu(page, 'Export and import', 'Back up everything'));
  await page.locator('#card').getByText('7 saves, 13 past runs and 18 replays').waitFor();
});

/** Gives the page `closeConnections`, which first aborts what is under way, as a browser does. */
function watchConnections(): void {
  const transactions = new Set<IDBTransaction>();
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its own object below.
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    transactions.add(begun);
    return begun;
  };
  // A transaction that has been committed cannot be aborted from a script.
  IDBTransaction.prototype.commit = () => undefined;
  const closeConnections = () => {
    for (const begun of transactions) {
      try {
        begun.abort();
      } catch {
        // It had finished.
      }
      begun.db.close();
    }
  };
  Object.assign(window, { closeConnections });
}

test('no turn of a replay is lost when the connection to IndexedDB is closed, between writes or during one', async (t) => {
  const page = await newRun(t);
  await page.addInitScript(watchConnections);
  await page.reload();
  await button(page, 'Wait').waitFor();
  const storedAfter = async (count: number) => {
    await afterPaint(page);
    const isStored = async () => (await replayEnds(page))[0] === moves[count - 1]?.after.digest;
    for (let tries = 0; !(await isStored()); tries++) assert.ok(tries < 50, `turn ${count} was never stored`);
    assert.ok(await page.locator('#warning').isHidden());
  };
  await burst(page, keys(0, 2));
  await storedAfter(2);

  await page.evaluate('closeConnections()');
  await burst(page, keys(2, 4));
  await storedAfter(4);

  await page.evaluate(() => {
    const store = IDBObjectStore.prototype;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is put back, and called on its own object.
    const { put } = store;
    store.put = function (...args) {
      store.put = put;
      queueMicrotask(Reflect.get(window, 'closeConnections') as () => void);
      return put.apply(this, args);
    };
  });
  await burst(page, keys(4, 6));
  await storedAfter(6);

  await page.evaluate('closeConnections()');
  await backUp(page, () => byMenu(page, 'More', 'Export and import', 'Back up everything'));
  await page.locator('#card').getByText('1 replay').waitFor();
});
