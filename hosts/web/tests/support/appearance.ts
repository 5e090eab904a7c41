// Checks of how the page looks, to the eye and to assistive tools.

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

/** The elements that are not wholly inside the screen and every box around them. */
export function cutOff(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) => {
    const isWhole = (element: Element) => {
      const { left, top, right, bottom, width } = element.getBoundingClientRect();
      const boxes = ['#stage', '#hud', '#card-body', '#screen'].map((box) => element.closest(box)?.getClientRects()[0]);
      const holds = (box?: DOMRect) =>
        !box || (left > box.left - 1 && top > box.top - 1 && right < box.right + 1 && bottom < box.bottom + 1);
      return width > 0 && boxes.every(holds);
    };
    return elements.filter((element) => !isWhole(element)).map((element) => element.outerHTML);
  });
}

/** The words on show that are set smaller than 12 px. */
export function smallText(page: Page): Promise<string[]> {
  return page.locator('#game *:visible').evaluateAll((elements) => {
    const hasWords = (element: Element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isSmall = (element: Element) => parseFloat(getComputedStyle(element).fontSize) < 12;
    return elements.filter((element) => hasWords(element) && isSmall(element)).map((element) => element.outerHTML);
  });
}

/** The buttons on show that have a side under 44 px. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.locator('#game button:visible:not(.spoken *)').evaluateAll((buttons: HTMLElement[]) => {
    return buttons.filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44).map((button) => button.outerHTML);
  });
}

/** Whether the screen shows exactly the canvas's pixels, one for one. */
export async function isSharp(page: Page): Promise<boolean> {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot');
  return page.evaluate(async (data) => {
    const canvas = document.querySelector<HTMLCanvasElement>('#board')!;
    const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
    const screen = new OffscreenCanvas(shot.width, shot.height).getContext('2d')!;
    screen.drawImage(shot, 0, 0);
    // The frame's round corners cover the canvas's own.
    const inset = Math.ceil(8 * devicePixelRatio);
    const size = [canvas.width - 2 * inset, canvas.height - 2 * inset] as const;
    const painted = canvas.getContext('2d')!.getImageData(inset, inset, ...size).data;
    const { left, top } = canvas.getBoundingClientRect();
    const corner = (edge: number) => Math.round(edge * devicePixelRatio) + inset;
    const shown = screen.getImageData(corner(left), corner(top), ...size).data;
    return new Set(new Uint32Array(painted.buffer)).size > 1 && painted.every((channel, index) => channel === shown[index]);
  }, data);
}

export async function axeFindings(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}
