// FlipRogue in the page, under a stopped clock: no press is long enough to walk, however slow the machine.

import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Key, Plan } from './planner.js';
import { address, digest } from './player.js';

/** Long enough for a card that opened unasked to take an answer. */
const READING_MS = 2000;

export type Hand = (key: Key) => Promise<void>;

const keyboardOf = (page: Page): Hand => (key) => page.keyboard.press(key);

/** The heading of the card that the display shows, as a screen reader gets it. */
export const heading = (page: Page) => page.locator('#spoken-card h2');

export async function openTitle(page: Page, site: string, seed: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(address(site, seed, 'fliprogue'));
  await heading(page).waitFor();
  await page.clock.pauseAt(3_600_000);
}

/** From the title to turn 0 of a Classic Warrior's run, which is OK three times. */
export async function switchOn(page: Page, site: string, seed: string, hand = keyboardOf(page)): Promise<void> {
  await openTitle(page, site, seed);
  await hand('Space');
  await page.getByRole('button', { name: /^Classic/ }).waitFor();
  await hand('Space');
  await page.getByRole('button', { name: /^Warrior/ }).waitFor();
  await hand('Space');
  await heading(page).waitFor({ state: 'detached' });
}

/** Plays `moves`, and checks the digest after each. */
export async function follow(page: Page, moves: Plan['moves'], hand = keyboardOf(page)): Promise<void> {
  for (const { key, after } of moves) {
    await hand(key);
    assert.equal(await digest(page), after.digest, `turn ${after.turn}`);
    if (after.card) await page.clock.fastForward(READING_MS);
  }
}
