// What a player does to the page, and what the page then shows.

import type { Frame, Locator, Page } from 'playwright-core';
import type { Key, Plan } from './planner.js';

export type Screen = Page | Frame;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

export const BUTTON_FOR: Record<Key, string> = {
  ArrowUp: 'Up',
  ArrowRight: 'Right',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  Space: 'Wait',
  Enter: 'Descend',
  Escape: 'Leave',
  f: 'Attack',
  p: 'Drink Potion',
  g: 'Take',
};

export const address = (site: string, seed: string, game = 'ash') => `${site}?game=${game}&seed=${encodeURIComponent(seed)}`;

/** Longer than a double click, and short enough to count as hammering through a death. */
export const BETWEEN_PRESSES_MS = 400;

/** Winds the page's clock on before each click, tap, Enter and Space, so that no test need wait between them. */
export async function spacePresses(page: Page): Promise<Page> {
  await page.context().addInitScript((pause) => {
    const windOn = () => {
      // A test may have put in a clock of its own since the last press.
      const clock: Performance & { skipped?: number } = performance;
      if (clock.skipped === undefined) {
        const now = clock.now.bind(clock);
        clock.now = () => now() + (clock.skipped ?? 0);
      }
      clock.skipped = (clock.skipped ?? 0) + pause;
    };
    addEventListener('pointerdown', windOn, true);
    addEventListener('keydown', ({ key, repeat }) => !repeat && ['Enter', ' '].includes(key) && windOn(), true);
  }, BETWEEN_PRESSES_MS);
  return page;
}

/** A button that takes input now, by the start of its name. */
export function button(screen: Screen, name: string): Locator {
  return screen.locator('#screen > :not([inert])').getByRole('button', { name: new RegExp(`^${name}`) });
}

export async function choose(screen: Screen, survivor: string): Promise<void> {
  await button(screen, survivor).click();
  await screen.locator('#overlay').waitFor({ state: 'hidden' });
}

export async function press(page: Page, moves: Plan['moves']): Promise<void> {
  for (const { key } of moves) await page.keyboard.press(key);
}

/** Taps keys within one task, so that no frame, timer or save comes between them. */
export async function burst(page: Page, keys: string[]): Promise<void> {
  await page.evaluate((keys) => {
    for (const key of keys) {
      for (const name of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(name, { key: key === 'Space' ? ' ' : key }));
    }
  }, keys);
}

/** Waits until the page has been painted, and has done what it leaves until then. */
export async function afterPaint(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export const digest = (screen: Screen) => screen.evaluate(() => document.documentElement.dataset.digest);
export const turn = (screen: Screen) => screen.evaluate(() => Number(document.documentElement.dataset.turn));
export const log = (screen: Screen) => screen.locator('#log p').allTextContents();

/** Gives a way to ask what has entered the live region since the last time. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.locator('#speech').evaluateHandle((speech) => {
    const heard: string[] = [];
    new MutationObserver((changes) => {
      const passages = changes.flatMap((change) => [...change.addedNodes]);
      heard.push(...passages.flatMap((passage) => passage.textContent?.split('\n') ?? []));
    }).observe(speech, { childList: true });
    return heard;
  });
  return () => heard.evaluate((heard) => heard.splice(0));
}

/** Opens the app's menu, and takes each of `choices` in turn. */
export async function byMenu(screen: Screen, ...choices: string[]): Promise<void> {
  await button(screen, 'Menu').click();
  for (const choice of choices) await button(screen, choice).first().click();
}

/** Answers a dangerous question, which takes no yes until there has been time to read it. */
export async function sayYes(page: Page, answer: string): Promise<void> {
  await page.waitForTimeout(BETWEEN_PRESSES_MS);
  await button(page, answer).click();
}

export async function reaches(screen: Screen, wanted: string | undefined): Promise<void> {
  await screen.locator(`html[data-digest="${wanted}"]`).waitFor({ state: 'attached' });
}

export async function centre(locator: Locator): Promise<[number, number]> {
  const box = await locator.boundingBox();
  if (!box) throw new Error('the element is not shown');
  return [box.x + box.width / 2, box.y + box.height / 2];
}
