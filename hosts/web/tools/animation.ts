// Films a death in Deathward and its inquest, as an animated PNG.

import type { Page } from 'playwright-core';
import UPNG from 'upng-js';
import { begin, settled } from '../tests/support/deathward.js';
import { button } from '../tests/support/player.js';

export const FILM = { width: 960, height: 600 };

const SEED = 'lantern';
const COLOURS = 256;
const BLOWS_SHOWN = 3;
const TURNS_WATCHED = 7;
const MOST_TURNS = 400;
/** Long enough for a walk, a blow or a card to be over, and for the next key to count. */
const REST_MS = 1500;
const [TURN_MS, READING_MS] = [650, 4000];

interface Frame {
  png: Buffer;
  lasts: number;
}

async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await page.clock.runFor(REST_MS);
}

async function shoot(page: Page, lasts: number): Promise<Frame> {
  await settled(page);
  return { png: await page.screenshot(), lasts };
}

/** Explores until it meets something, and stands still. Gives the last turns, if they are wanted. */
async function die(page: Page, isFilmed: boolean): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    if (await button(page, 'Watch the end').count()) return frames.slice(-BLOWS_SHOWN);
    if (isFilmed && (await page.locator('#alarm').textContent())) frames.push(await shoot(page, TURN_MS));
    await press(page, 'o');
    await press(page, 'Space');
  }
  throw new Error(`nothing kills the hero of ${SEED}; choose another seed`);
}

/** The first death teaches nothing of its cause, so the film is of the second. */
export async function filmInquest(page: Page, site: string): Promise<Uint8Array> {
  await begin(page, site, SEED);
  await die(page, false);
  await page.clock.runFor(REST_MS);
  await press(page, 'Enter');
  const frames = await die(page, true);
  await page.clock.runFor(REST_MS);
  frames.push(await shoot(page, READING_MS));
  await page.keyboard.press('r');
  for (let turn = 0; turn < TURNS_WATCHED; turn++) {
    await press(page, 'ArrowRight');
    frames.push(await shoot(page, TURN_MS));
  }
  const pixels = frames.map(({ png }) => UPNG.toRGBA8(UPNG.decode(new Uint8Array(png).buffer))[0]!);
  return new Uint8Array(UPNG.encode(pixels, FILM.width, FILM.height, COLOURS, frames.map(({ lasts }) => lasts)));
}
