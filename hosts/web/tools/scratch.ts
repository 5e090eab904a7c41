// The files that the window's benchmarks leave in cargo's scratch folder.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { NATIVE } from '../tests/support/planner.js';

const SCRATCH = join(dirname(NATIVE), '../tmp');

export const scratchFiles = (prefix: string) => readdirSync(SCRATCH).filter((name) => name.startsWith(prefix));

export async function dropFile(page: Page, name: string): Promise<void> {
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [...readFileSync(join(SCRATCH, name))]);
}
