// Speech, the focus, and what the system's own settings ask for.

/** Enough for the longest card, so that none leaves the page before a screen reader has met it. */
const SENTENCES_KEPT = 500;
const SENTENCE_LIFE_MS = 5000;

/* exported speak */
/** Each sentence is an element of its own, so two that read alike are both heard. */
function speak(sentence: string): void {
  const region = document.getElementById('speech');
  if (!region) return;
  const now = performance.now();
  const isStale = (line: HTMLElement) => Number(line.dataset.at) < now - SENTENCE_LIFE_MS || region.childElementCount >= SENTENCES_KEPT;
  while (region.firstChild instanceof HTMLElement && isStale(region.firstChild)) region.firstChild.remove();
  const line = region.appendChild(document.createElement('p'));
  line.dataset.at = String(now);
  line.textContent = sentence;
}

/* exported focusInPlace */
function focusInPlace(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

/* exported reveal */
function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/* exported followSystem */
function followSystem(): void {
  const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  const report = () => wasm_bindgen.setSystem(contrast.matches, stillness.matches);
  contrast.onchange = stillness.onchange = report;
  if (contrast.matches || stillness.matches) report();
}
