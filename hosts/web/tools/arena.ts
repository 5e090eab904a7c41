// Measures the frames of Wild Deathward's boss fights, from the saves that the window's benchmark has written.

import type { BrowserContextOptions } from 'playwright-core';
import { resumeFile } from '../tests/support/files.js';
import { launch, serve } from '../tests/support/site.js';
import { reportShares, SCREENS, STRIDE_MS, timeCallbacks } from './frames.js';
import { scratchFiles } from './scratch.js';

/** From the stairs to the middle of the arena, and then blows and waits by turns. */
const KEYS = [...Array<string>(12).fill('ArrowRight'), ...Array<string[]>(14).fill(['f', '.']).flat()];

async function timeFight(save: string, device: BrowserContextOptions, slowdown: number): Promise<number[]> {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await page.addInitScript(timeCallbacks);
  await resumeFile(page, server.url, save);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  for (const key of KEYS) {
    if (await page.locator('#overlay').isVisible()) break;
    await page.keyboard.press(key);
    await page.waitForTimeout(STRIDE_MS);
  }
  const times = await page.evaluate(() => Reflect.get(window, 'frameTimes') as number[]);
  await page.close();
  return times;
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  for (const { screen, device, slowdown } of SCREENS) {
    const times: number[] = [];
    for (const save of scratchFiles('arena-')) times.push(...(await timeFight(save, device, slowdown)));
    reportShares(`deathward, browser, a frame in an arena at ${screen}`, times);
  }
} finally {
  await browser.close();
  server.close();
}
