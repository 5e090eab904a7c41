// Remakes the pictures in docs/images by playing the real page.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page, ViewportSize } from 'playwright-core';
import { begin, foesWithin, playTo, settled } from '../tests/support/deathward.js';
import { delve, isMonster, plan, type Plan, roamTo, type State } from '../tests/support/planner.js';
import { resumeFile, WARDEN_FIGHT } from '../tests/support/files.js';
import { follow, switchOn } from '../tests/support/handheld.js';
import { address, choose, press, reaches } from '../tests/support/player.js';
import { launch, PROJECT, serve } from '../tests/support/site.js';
import { FILM, filmInquest } from './animation.js';

const ASH_SEED = 'embers';

/** Some way down, with most of the floor uncovered, the stairs in sight and a monster still about. */
function showsOffAsh({ board, stats }: State): boolean {
  const seen = [...board.join('').replaceAll(' ', '')];
  return Number(stats.Floor) >= 2 && seen.length > 400 && seen.includes('>') && seen.some(isMonster);
}

/** In a fight, with more than one monster and a well furnished room on the display. */
function showsOffFlipRogue({ board, card, log }: State): boolean {
  const seen = [...board.join('').replaceAll(' ', '')];
  const isFight = /hit|bit/i.test(log[0] ?? '');
  return !card && isFight && seen.length > 90 && seen.filter(isMonster).length >= 2 && new Set(seen).size >= 8;
}

/** Much of a floor is mapped, a panel is open, and monsters are closing in. */
function showsOffDeathward(state: State): boolean {
  const mapped = state.board.join('').replaceAll(' ', '').length;
  return !state.card && mapped > 180 && Boolean(state.panels?.length) && foesWithin(state, 6) >= 2;
}

async function picture(name: string, viewport: ViewportSize, run: Plan, play: (page: Page) => Promise<void>): Promise<void> {
  if (run.end.over) throw new Error(`the run of ${name} ends before a good moment; choose another seed`);
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1 });
  await play(page);
  await reaches(page, run.end.digest);
  await write(page, name);
}

async function write(page: Page, name: string): Promise<void> {
  const path = join(PROJECT, `docs/images/${name}.png`);
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
}

const ash = await plan(ASH_SEED, 'Warrior', delve(showsOffAsh));
const [flipRogueSeed, flipRogue] = await roamTo(showsOffFlipRogue, 250);
const [deathwardSeed, deathward] = await playTo(showsOffDeathward, 120);

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const film = await filmInquest(await browser.newPage({ viewport: FILM }), server.url);
  await writeFile(join(PROJECT, 'docs/images/inquest.png'), film);
  await picture('ash', { width: 1240, height: 664 }, ash, async (page) => {
    await page.goto(address(server.url, ASH_SEED));
    await choose(page, 'Warrior');
    await page.mouse.move(0, 0);
    await press(page, ash.moves);
  });
  await picture('fliprogue', { width: 1240, height: 780 }, flipRogue, async (page) => {
    await switchOn(page, server.url, flipRogueSeed);
    await follow(page, flipRogue.moves);
    await page.clock.runFor(1000);
  });
  await picture('deathward', { width: 1280, height: 800 }, deathward, async (page) => {
    await begin(page, server.url, deathwardSeed);
    await follow(page, deathward.moves);
    await page.clock.fastForward(2000);
    await settled(page);
  });
  const arena = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await resumeFile(arena, server.url, WARDEN_FIGHT);
  await arena.waitForTimeout(1000);
  await write(arena, 'deathward-wild');
  await arena.goto(server.url);
  await arena.locator('.poster[data-painted]').first().waitFor();
  await arena.waitForTimeout(1000);
  await write(arena, 'picker');
} finally {
  await browser.close();
  server.close();
}
