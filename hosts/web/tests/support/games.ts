// The three games alike, for tests of what the app adds to them all.

import type { Page } from 'playwright-core';
import { address } from './player.js';

/** Each game, and how many times its first choice must be taken to begin a run. */
export const GAMES = { ash: 1, fliprogue: 3, deathward: 1 };
export type Game = keyof typeof GAMES;
export const EACH_GAME = Object.keys(GAMES) as Game[];

/** On its first card. */
export async function open(page: Page, site: string, game: Game, seed: string): Promise<void> {
  await page.goto(address(site, seed, game));
  await page.locator('.choice, #spoken-card button').first().waitFor({ state: 'attached' });
}

/** From its first card to turn 0. */
export async function begin(page: Page, game: Game): Promise<void> {
  for (let card = 0; card < GAMES[game]; card++) await page.keyboard.press('Enter');
}

/** On turn 0. */
export async function start(page: Page, site: string, game: Game, seed: string): Promise<void> {
  await open(page, site, game, seed);
  await begin(page, game);
}

/** Once `open` is done, time passes only when the test says so. */
export async function stopClock(page: Page, open: () => Promise<void>): Promise<void> {
  await page.clock.install({ time: 0 });
  await open();
  await page.clock.pauseAt(3_600_000);
}
