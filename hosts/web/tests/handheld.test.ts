// FlipRogue on the handheld: playing it, how it fits a screen, and its light, sound and vibration.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { blankTab, site } from './support/fixture.js';
import { type Key, roamTo } from './support/planner.js';
import { follow, heading, openTitle, switchOn } from './support/handheld.js';
import { axeFindings, cutOff, isSharp } from './support/appearance.js';
import { address, BUTTON_FOR, button, centre, DESKTOP, digest, listen, log, PHONE, reaches, turn } from './support/player.js';
import { launch } from './support/site.js';

const [SEED, journey] = await roamTo(({ turn, stats }) => turn >= 300 && stats.Level !== '1', 450);
const toLevelTwo = journey.moves.slice(0, journey.moves.findIndex(({ after }) => after.stats.Level === '2') + 1);
const opening = journey.moves.slice(0, 12);

async function newRun(t: TestContext, options?: BrowserContextOptions): Promise<Page> {
  const page = await blankTab(t, options);
  await switchOn(page, site, SEED);
  return page;
}

/** Device pixels to a dot, across and down. */
const dotSize = (page: Page) => page.locator('#board').evaluate(({ width, height }: HTMLCanvasElement) => [width / 128, height / 64]);

test('keys give the same digest on each of 300 turns, natively and in the browser', async (t) => {
  const page = await newRun(t);
  assert.equal(await digest(page), journey.start.digest);
  await follow(page, journey.moves);
  assert.ok((await turn(page)) >= 300);
  assert.deepEqual(await log(page), journey.end.log);
});

for (const hand of ['mouse', 'finger']) {
  test(`a ${hand} begins a run, walks, and opens and closes the pack`, async (t) => {
    const page = await blankTab(t, hand === 'finger' ? PHONE : DESKTOP);
    const tap = async (name: string) => {
      const at = await centre(button(page, name).last());
      await (hand === 'finger' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    };
    const press = (key: Key) => tap(key === 'Space' ? 'OK' : BUTTON_FOR[key]);
    await switchOn(page, site, SEED, press);
    await follow(page, opening, press);
    await tap('Inventory');
    await heading(page).waitFor();
    await tap('Back');
    await heading(page).waitFor({ state: 'detached' });
  });
}

test('a reload resumes the run on the same turn', async (t) => {
  const page = await newRun(t);
  await follow(page, opening);
  await page.reload();
  await reaches(page, opening.at(-1)?.after.digest);
  await follow(page, journey.moves.slice(opening.length, 2 * opening.length));
});

test("a cursor's prompt stands before the log, and leaves the elements of its lines alone", async (t) => {
  const page = await newRun(t);
  const oldest = await page.locator('#log p').last().elementHandle();
  const before = await log(page);
  for (const key of ['l', 'ArrowRight']) await page.keyboard.press(key);
  assert.deepEqual((await log(page)).slice(1), before);
  assert.ok(await oldest?.evaluate((line) => line.isConnected));
});

test('a painted card is spoken and can be chosen from, but covers nothing and is no stop for Tab', async (t) => {
  const page = await blankTab(t);
  await openTitle(page, site, SEED);
  assert.equal(await page.locator('#overlay').isVisible(), false);
  const heard = await listen(page);
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await heard(), ['2: High Scores.']);
  const stops = [];
  for (let tabs = 0; tabs < 11; tabs++) {
    await page.keyboard.press('Tab');
    stops.push(await page.locator(':focus').textContent());
  }
  assert.deepEqual(stops, ['Menu', 'Up', 'Right', 'Down', 'Left', 'OK', 'Back', 'Inventory', 'Look', 'Map', 'Eat']);
  await button(page, 'New game').dispatchEvent('click');
  await page.locator('#speech').getByText('Classic').first().waitFor();
});

for (const [width, height, scale, dot] of [
  [1280, 800, 1, 5],
  [1920, 1080, 1, 7],
  [1024, 768, 1, 5],
  [390, 720, 3, 8],
  [360, 640, 2, 5],
  [360, 640, 3, 8],
  [640, 360, 2, 6],
  [320, 568, 2, 4],
] as const) {
  test(`at ${width} x ${height} and scale ${scale} the device fits, with dots of ${dot} pixels and 44 px buttons`, async (t) => {
    const page = await newRun(t, { viewport: { width, height }, deviceScaleFactor: scale });
    assert.deepEqual(await dotSize(page), [dot, dot]);
    assert.deepEqual(await cutOff(page, '#frame, #board, #title, #lamp, #pad, #case button, #buttons button, #hud-menu'), []);
    assert.deepEqual(await cutOff(page, '#vitals .stat, #minimap, #monsters, #log'), []);
    for (const control of await page.locator('#controls button, #hud-menu').all()) {
      // The pad's buttons are wedges, so this counts the pixels that answer, across and down through the middle.
      const span = await control.evaluate((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const answers = (x: number, y: number) =>
          control.contains(document.elementFromPoint(left + width / 2 + x, top + height / 2 + y));
        const line = Array.from({ length: 80 }, (_, index) => index - 39.5);
        return Math.min(line.filter((x) => answers(x, 0)).length, line.filter((y) => answers(0, y)).length);
      });
      assert.ok(span >= 44, `${await control.innerText()} spans ${span} px`);
    }
  });
}

for (const [scale, dot] of [[1.25, 6], [1.5, 7]]) {
  test(`at scale ${scale} a dot is ${dot} whole pixels of the screen`, async (t) => {
    const browser = await launch([`--force-device-scale-factor=${scale}`, '--window-size=1283,901']);
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: null });
    await switchOn(page, site, SEED);
    assert.deepEqual(await dotSize(page), [dot, dot]);
    assert.ok(await isSharp(page));
  });
}

/** How much of `samples` is a sine wave of this many cycles a sample. */
function strengthAt(samples: number[], frequency: number): number {
  const sum = (wave: (angle: number) => number) => samples.reduce((sum, sample, index) => sum + sample * wave(2 * Math.PI * frequency * index), 0);
  return Math.hypot(sum(Math.sin), sum(Math.cos));
}

test('blows vibrate, and a new level sounds three rising square waves', async (t) => {
  const page = await newRun(t);
  const felt = await page.evaluateHandle(() => {
    const felt = { patterns: [] as string[], samples: [] as number[], rate: 0 };
    navigator.vibrate = (pattern: unknown) => felt.patterns.push(String(pattern)) > 0;
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start() {
        felt.samples = Array.from(this.buffer!.getChannelData(0));
        felt.rate = this.buffer!.sampleRate;
        super.start();
      }
    };
    return felt;
  });
  await follow(page, toLevelTwo);
  await page.clock.runFor(100);
  const { patterns, samples, rate } = await felt.jsonValue();
  assert.match(patterns[0] ?? '', /^100,/);
  // Each note and its pause take a tenth of a second.
  assert.equal(samples.length, (3 * rate) / 10);
  for (const [index, hertz] of [523, 659, 784].entries()) {
    const note = samples.slice((index * rate) / 10, ((index + 1) * rate) / 10);
    const strength = (harmonic: number) => strengthAt(note, (harmonic * hertz) / rate);
    // A square wave has only the odd harmonics, and the nth is an nth as strong as the first.
    assert.deepEqual([2, 3, 4, 5].map((n) => Math.round((n * strength(n)) / strength(1))), [0, 1, 0, 1], `${hertz} hertz`);
  }
});

test('a browser with neither sound nor vibration plays on', async (t) => {
  const page = await newRun(t);
  await page.evaluate(`
    delete window.AudioContext;
    delete Navigator.prototype.vibrate;
  `);
  await follow(page, toLevelTwo);
  await page.clock.runFor(100);
  await follow(page, journey.moves.slice(toLevelTwo.length, toLevelTwo.length + opening.length));
});

test('the lamp is off on the title, and green with its meaning in a run', async (t) => {
  const page = await blankTab(t);
  await page.goto(address(site, SEED, 'fliprogue'));
  await heading(page).waitFor();
  assert.equal(await page.locator('#lamp.lit').count(), 0);
  for (const key of ['Enter', 'Enter', 'Enter']) await page.keyboard.press(key);
  const lamp = page.locator('#lamp.lit:not(.pulsing)');
  const [red, green, blue] = (await lamp.evaluate((lamp) => getComputedStyle(lamp).color)).match(/\d+/g)!.map(Number);
  assert.ok(green! > Math.max(red!, blue!));
  assert.notEqual(await lamp.textContent(), '');
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe finds nothing on the device on a ${name}`, async (t) => {
    const page = await blankTab(t, { ...device, reducedMotion: 'reduce' });
    await page.goto(address(site, SEED, 'fliprogue'));
    await heading(page).waitFor();
    assert.deepEqual(await axeFindings(page), [], 'the title');
    for (const key of ['Enter', 'Enter', 'Enter', 'i']) await page.keyboard.press(key);
    assert.deepEqual(await axeFindings(page), [], 'the pack');
    await page.locator('#hud-menu').click();
    await page.getByRole('dialog', { name: 'Menu' }).waitFor();
    assert.deepEqual(await axeFindings(page), [], 'the menu');
  });
}
