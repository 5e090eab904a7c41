// What the page has stored, read behind its back.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { NATIVE } from './planner.js';

/** All of localStorage, to compare. */
export const storedItems = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

export function fillStorage(): void {
  for (let size = 1 << 23, part = 0; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`ballast ${part++}`, 'x'.repeat(size));
    } catch {
      // Try half as much.
    }
  }
}

/** The page saves after it has painted, so from now on each turn stays half done. */
export async function withholdFrames(page: Page): Promise<void> {
  await page.evaluate(() => {
    // A board in motion has asked for a frame already, which must pass first.
    const passed = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.requestAnimationFrame = () => 0;
    return passed;
  });
}

/** The digest at which each stored replay ends, as the native program verifies it. */
export async function replayEnds(page: Page): Promise<(string | undefined)[]> {
  const folder = mkdtempSync(join(tmpdir(), 'stairwell-'));
  try {
    return (await replays(page)).map((bytes) => {
      const file = join(folder, 'run.replay');
      writeFileSync(file, Uint8Array.from(bytes));
      return /digest (\w+)/.exec(execFileSync(NATIVE, ['replay', file, '--verify'], { encoding: 'utf8' }))?.[1];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function replays(page: Page): Promise<number[][]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) => new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const chunks = (await result(indexedDB.open('stairwell:replays'))).transaction('chunks').objectStore('chunks');
    const [keys, values] = await Promise.all([result(chunks.getAllKeys()), result(chunks.getAll())]);
    const joined = new Map<string, number[]>();
    (keys as [string, number][]).forEach(([name, at], index) => {
      // The whole buffer, as all of it takes up room.
      const bytes = new Uint8Array((values[index] as Uint8Array).buffer);
      joined.set(name, [...(joined.get(name) ?? []).slice(0, at), ...bytes]);
    });
    return [...joined.values()];
  });
}
