// A run goes from one browser to another in a link.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, seekDeath } from './support/planner.js';
import { BETWEEN_PRESSES_MS, button, DESKTOP, digest, PHONE, press, reaches } from './support/player.js';

const death = await plan(SEED, 'Warrior', seekDeath);

async function link(t: TestContext): Promise<string> {
  const page = await newRun(t, { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, death.moves);
  await page.waitForTimeout(2 * BETWEEN_PRESSES_MS);
  await button(page, 'Challenge a friend').click();
  await button(page, 'Copy the link').click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a link opens on a phone, outlasts a reload before and after it is accepted, and ends in a comparison', async (t) => {
  const [sent, page] = [await link(t), await blankTab(t, PHONE)];
  await page.goto(sent);
  await button(page, 'Accept the challenge').waitFor();
  await page.reload();
  await button(page, 'Accept the challenge').tap();
  await reaches(page, death.start.digest);
  await press(page, death.moves.slice(0, 3));
  assert.equal(new URL(page.url()).hash, '');
  await page.reload();
  await reaches(page, death.moves[2]?.after.digest);
  assert.equal(await page.locator('#save-label').textContent(), 'Level with ghost');
  await press(page, death.moves.slice(3));
  assert.equal(await digest(page), death.moves.at(-1)?.after.digest);
  await page.waitForTimeout(2 * BETWEEN_PRESSES_MS);
  await button(page, 'Compare the runs').tap();
  await page.getByRole('heading', { name: 'A dead heat' }).waitFor();
});

test('a link that is put in the address bar of an open page is offered, and one cut short says so', async (t) => {
  const [sent, page] = [await link(t), await blankTab(t)];
  await page.goto(site);
  await button(page, 'Daily').waitFor();
  await page.goto(sent.slice(0, -20));
  await page.locator('#card').getByText('The challenge is cut short').waitFor();
  await page.goto(sent);
  await button(page, 'Not now').click();
  await page.waitForURL((url) => url.hash === '');
});
