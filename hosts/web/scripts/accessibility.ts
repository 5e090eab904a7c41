// Speech, the focus, and what the system's own settings ask for.

import * as wasm from '../build/wasm/stairwell_web.js';

/** Enough that none leaves the page before a screen reader has met it. */
const PASSAGES_KEPT = 100;
const PASSAGE_LIFE_MS = 5000;

/** What has been said in answer to this event, and is not yet on the page. */
const sentences: string[] = [];

/** The sentences of one event enter the page as one text, as Chromium reports several elements in no particular order. */
export function speak(sentence: string): void {
  if (sentences.push(sentence) === 1) queueMicrotask(addPassage);
}

/** Each is a new element, so two that read alike are both heard. */
function addPassage(): void {
  const [region, text, now] = [document.getElementById('speech'), sentences.splice(0).join('\n'), performance.now()];
  if (!region) return;
  const isStale = (old: HTMLElement) => Number(old.dataset.at) < now - PASSAGE_LIFE_MS || region.childElementCount >= PASSAGES_KEPT;
  while (region.firstChild instanceof HTMLElement && isStale(region.firstChild)) region.firstChild.remove();
  const passage = Object.assign(document.createElement('p'), { textContent: text });
  passage.dataset.at = String(now);
  region.append(passage);
}

export function focusInPlace(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

export function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function followSystem(): void {
  const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const touch = matchMedia('(pointer: coarse)');
  const report = () => wasm.setSystem(contrast.matches, motion.matches, touch.matches);
  contrast.onchange = motion.onchange = touch.onchange = report;
  if (contrast.matches || motion.matches || touch.matches) report();
}
