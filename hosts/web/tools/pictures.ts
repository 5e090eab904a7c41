// Remakes the pictures in docs/images by playing the real page.

import { join } from 'node:path';
import { delve, isMonster, plan, type State } from '../tests/support/guide.js';
import { address, choose, press, reaches } from '../tests/support/player.js';
import { launch, PROJECT, serve } from '../tests/support/site.js';

const SEED = 'embers';

/** Some way down, with most of the floor uncovered, the stairs in sight and a monster still about. */
function isTelling({ board, stats }: State): boolean {
  const seen = [...board.join('').replaceAll(' ', '')];
  return Number(stats.Floor) >= 2 && seen.length > 400 && seen.includes('>') && seen.some(isMonster);
}

const run = await plan(SEED, 'Warrior', delve(isTelling));
if (run.end.over) throw new Error(`the run on seed "${SEED}" ends before a telling moment; choose another seed`);

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await browser.newPage({ viewport: { width: 1240, height: 664 }, deviceScaleFactor: 1 });
  await page.goto(address(server.url, SEED));
  await choose(page, 'Warrior');
  await page.mouse.move(0, 0);
  await press(page, run.moves);
  await reaches(page, run.end.digest);
  const path = join(PROJECT, 'docs/images/ash.png');
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  server.close();
}
