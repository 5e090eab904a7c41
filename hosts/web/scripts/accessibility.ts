// Speech, the focus, and what the system's own settings ask for.

import * as wasm from '../build/wasm/stairwell_web.js';

/** Enough for the longest card, so that none leaves the page before a screen reader has met it. */
const SENTENCES_KEPT = 500;
const SENTENCE_LIFE_MS = 5000;

/** Each sentence is an element of its own, so two that read alike are both heard. */
export function speak(sentence: string): void {
  const region = document.getElementById('speech');
  if (!region) return;
  const now = performance.now();
  const isStale = (line: HTMLElement) => Number(line.dataset.at) < now - SENTENCE_LIFE_MS || region.childElementCount >= SENTENCES_KEPT;
  while (region.firstChild instanceof HTMLElement && isStale(region.firstChild)) region.firstChild.remove();
  const line = region.appendChild(document.createElement('p'));
  line.dataset.at = String(now);
  line.textContent = sentence;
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
