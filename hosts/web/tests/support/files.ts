// Gives the page a save or a replay, as a player does by dropping it there.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { BETWEEN_PRESSES_MS, button } from './player.js';
import { PROJECT } from './site.js';

export const WARDEN_FIGHT = join(PROJECT, 'cli/tests/samples/deathward-4-wild.save');

export async function dropFile(page: Page, path: string): Promise<void> {
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [...readFileSync(path)]);
}

/** Imports a save of Deathward, and continues its run. */
export async function resumeFile(page: Page, site: string, path: string): Promise<void> {
  await page.goto(site);
  await button(page, 'Deathward').waitFor();
  await dropFile(page, path);
  for (const name of ['Play it', 'Continue']) {
    await button(page, name).waitFor();
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
    await page.keyboard.press('Enter');
  }
  await page.locator('#overlay').waitFor({ state: 'hidden' });
}
