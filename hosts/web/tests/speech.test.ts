// What a screen reader gets: one live region, and the focus.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, site } from './support/fixture.js';
import { EACH_GAME, start, stopClock } from './support/games.js';
import { listen, log } from './support/player.js';

const LIVE = '[aria-live], [role=alert], [role=log], [role=status]';
const TURNS_TO_DIE = 600;
const READING_MS = 1000;
const KEY_TOWARD: Record<string, string> = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };

/** Explores until it hears of a monster, goes to it and waits. Any card gets its first choice. */
function waitForDeath(monsters: string, last: string, turn: number): string {
  if (!monsters) return 'Space';
  const legs = /\d+ (north|south|east|west)( \d+ \w+)?/.exec(monsters)?.[0].match(/\d+ \w+/g);
  if (!legs) return /Nothing is left|Still here/.test(last) ? 't' : /stairs/i.test(last) && turn % 2 ? 'Enter' : 'o';
  const distance = legs.reduce((sum, leg) => sum + parseInt(leg), 0);
  // Exploring puts on armour, which some monsters cannot pierce.
  if (/armour holds/.test(last) && !/ for \d/.test(last)) return 'f';
  return distance <= 2 ? 'Space' : KEY_TOWARD[legs[turn % legs.length]!.replace(/\d+ /, '')]!;
}

const isInApplication = (page: Page) => page.evaluate(() => document.activeElement?.closest('[role=application]') !== null);

test('each message is heard once, even when it repeats the last', async (t) => {
  const page = await newRun(t);
  assert.deepEqual(await page.locator('#game').locator(LIVE).evaluateAll((all) => all.map(({ id }) => id)), ['speech']);
  const heard = await listen(page);
  for (const key of ['f', 'f', 'Shift', 'x']) await page.keyboard.press(key);
  const [newest] = await log(page);
  assert.deepEqual(await heard(), [newest, newest]);
});

test('of a card, only what the focus leaves unsaid is spoken', async (t) => {
  const page = await newRun(t);
  const heard = await listen(page);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Menu' }).locator(':focus', { hasText: 'Resume' }).waitFor();
  assert.match((await heard()).join('|'), /^Seed [^|]*$/);
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await heard(), []);
  await page.getByRole('button', { name: /^More/ }).click();
  assert.deepEqual(await heard(), ['More.']);
});

test('a resumed run has the focus, so that keys reach it', async (t) => {
  const page = await newRun(t);
  await page.reload();
  await page.locator('#play[role=application]:focus').waitFor();
});

for (const game of EACH_GAME) {
  test(`${game} is played to a death by ear alone`, async (t) => {
    const page = await blankTab(t, { reducedMotion: 'reduce' });
    await stopClock(page, () => start(page, site, game, 'by ear'));
    const heard = await listen(page);
    const ask = async (key: string) => page.keyboard.press(key).then(heard).then((said) => said.join(' '));
    let said = '';
    for (let turn = 0; !/\b(died|killed|slain)\b/i.test(said); turn++) {
      assert.ok(turn < TURNS_TO_DIE, `still alive, after hearing: ${said}`);
      said = await ask(waitForDeath(await ask('['), said, turn));
      // Silence is a card that waits for a deliberate press.
      if (!said) await page.clock.fastForward(READING_MS);
    }
    assert.ok(await isInApplication(page));
  });
}
