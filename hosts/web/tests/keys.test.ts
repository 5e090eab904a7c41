// Layouts, chords, held keys and the focus.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { blankTab, newRun, SEED, site } from './support/fixture.js';
import { plan, pressing, seekDeath, type Step, STEPS } from './support/planner.js';
import { address, BUTTON_FOR, button, byMenu, centre, choose, digest, press, turn } from './support/player.js';

/** Presses a key as another keyboard would report it. Says whether the page kept it from the browser. */
function type(page: Page, init: Omit<KeyboardEventInit, 'view'>): Promise<boolean> {
  return page.evaluate((init) => {
    const send = (name: string) =>
      document.activeElement?.dispatchEvent(new KeyboardEvent(name, { ...init, bubbles: true, cancelable: true }));
    const kept = !send('keydown');
    send('keyup');
    return kept;
  }, init);
}

/** A run in which time passes only when the test says so. */
async function stoppedRun(t: TestContext, seed = SEED): Promise<Page> {
  const page = await blankTab(t);
  await page.clock.install({ time: 0 });
  await page.goto(address(site, seed));
  await choose(page, 'Warrior');
  await page.clock.pauseAt(3_600_000);
  return page;
}

/** A seed and a direction in which the first three steps meet nothing. */
async function openWay(): Promise<[string, Step]> {
  for (let seed = 1; ; seed++) {
    for (const step of Object.keys(STEPS) as Step[]) {
      const { end } = await plan(`${seed}`, 'Warrior', pressing([step, step, step]));
      if (end.turn === 3 && end.log.length === 1 && !/[a-z]/i.test(end.board.join(''))) return [`${seed}`, step];
    }
  }
}

const KEYBOARDS: Record<string, string> = { AZERTY: 'zqsd', Cyrillic: 'цфыв', 'Caps Lock': 'WASD' };
for (const [name, letters] of Object.entries(KEYBOARDS)) {
  test(`WASD goes by position with ${name}`, async (t) => {
    const run = await plan(SEED, 'Warrior', pressing(['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']));
    const page = await newRun(t);
    for (const [index, code] of ['KeyW', 'KeyA', 'KeyS', 'KeyD'].entries()) {
      assert.ok(await type(page, { code, key: letters[index] }));
      assert.equal(await digest(page), run.moves[index]?.after.digest);
    }
  });
}

test('on Dvorak O explores, until steps by place move it to a key that the menu names', async (t) => {
  const [page, twin] = [await newRun(t, { reducedMotion: 'reduce' }), await newRun(t, { reducedMotion: 'reduce' })];
  const typeBoth = async (code: string, dvorak: string, us: string) => {
    await type(page, { code, key: dvorak });
    await twin.keyboard.press(us);
    assert.equal(await digest(page), await digest(twin), code);
  };
  await typeBoth('KeyS', 'o', 'o');
  assert.ok((await turn(page)) > 0);
  await typeBoth('KeyW', ',', 'w');
  await typeBoth('KeyS', 'o', 's');
  assert.match(await page.locator('#legend').innerText(), /,AOE move/);
  await byMenu(page);
  assert.equal(await page.locator('#card button', { hasText: 'Explore' }).innerText(), 'S\nExplore');
});

test("chords and function keys stay the browser's, but AltGr types", async (t) => {
  const page = await newRun(t);
  const before = await digest(page);
  for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
    assert.equal(await type(page, { key: 'r', code: 'KeyR', [modifier]: true }), false);
    assert.equal(await type(page, { key: 'ArrowLeft', code: 'ArrowLeft', [modifier]: true }), false);
  }
  assert.equal(await type(page, { key: 'F5', code: 'F5' }), false);
  assert.equal(await digest(page), before);
  assert.ok(await type(page, { key: 'p', code: 'KeyO', ctrlKey: true, altKey: true, modifierAltGraph: true }));
  assert.equal(await turn(page), 1);
});

test('? opens help when it is typed with AltGr, and after a dead key', async (t) => {
  const page = await newRun(t);
  const help = page.getByRole('dialog', { name: 'Keys and help' });
  await type(page, { key: '?', code: 'KeyW', ctrlKey: true, altKey: true, modifierAltGraph: true });
  assert.ok(await help.isVisible());
  await page.keyboard.press('Escape');
  assert.equal(await type(page, { key: 'Dead', code: 'Equal' }), false);
  await type(page, { key: '?', code: 'Minus', shiftKey: true });
  assert.ok(await help.isVisible());
  assert.equal(await turn(page), 0);
});

const SHIFTED_EIGHTS = {
  'Num Lock off': { key: '8', shiftKey: true },
  'Num Lock on': { key: 'ArrowUp', shiftKey: true, modifierNumLock: true },
  'Num Lock on, where Windows hides the Shift': { key: 'ArrowUp', modifierNumLock: true },
};
test("Shift and the numpad are a leap's key with Num Lock on and off, and no step", async (t) => {
  const page = await newRun(t);
  await byMenu(page, 'More', 'Settings', 'Change keys', 'Dungeon of Ash');
  // Few heroes can leap, so the page is asked to name the key instead.
  const named = async (press: Omit<KeyboardEventInit, 'view'>) => {
    await button(page, 'Attack').click();
    await type(page, { ...press, code: 'Numpad8' });
    return page.locator('#card').innerText();
  };
  for (const [name, press] of Object.entries(SHIFTED_EIGHTS)) assert.match(await named(press), /Attack\s+Shift\+numpad 8/, name);
  assert.match(await named({ key: '8', modifierNumLock: true }), /numpad 8 is taken by "Up"/);
});

test("a held direction walks at the game's pace and not the system's", async (t) => {
  const [seed, step] = await openWay();
  const page = await stoppedRun(t, seed);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(step);
  assert.equal(await turn(page), 1);
  await page.clock.runFor(2000);
  assert.ok((await turn(page)) >= 3);
});

test('a walk ends at once on release and on loss of focus', async (t) => {
  const [seed, step] = await openWay();
  const page = await stoppedRun(t, seed);
  await page.keyboard.press(step);
  await page.clock.runFor(2000);
  assert.equal(await turn(page), 1);
  await page.keyboard.down(step);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.clock.runFor(2000);
  assert.equal(await turn(page), 2);
});

test('a held button walks, and stops even when it is released elsewhere', async (t) => {
  const [seed, step] = await openWay();
  for (const released of [false, true]) {
    const page = await stoppedRun(t, seed);
    await page.mouse.move(...(await centre(button(page, BUTTON_FOR[step]))));
    await page.mouse.down();
    await page.mouse.move(1, 1);
    if (released) await page.mouse.up();
    await page.clock.runFor(2000);
    assert.equal(Math.min(await turn(page), 3), released ? 1 : 3);
  }
});

test('keys hammered through a death choose nothing', async (t) => {
  const death = await plan(SEED, 'Warrior', seekDeath);
  const page = await stoppedRun(t);
  await press(page, death.moves);
  for (let blow = 0; blow < 20; blow++) {
    await page.keyboard.press('Space');
    await page.clock.runFor(120);
  }
  assert.equal(await digest(page), death.end.digest);
  assert.equal(await page.locator(':focus').innerText(), 'Begin a new run');
});

test('Space still waits after the mouse has pressed a button', async (t) => {
  const run = await plan(SEED, 'Warrior', pressing(['p', 'Space']));
  const page = await newRun(t);
  await button(page, 'Drink Potion').click();
  await page.keyboard.press('Space');
  assert.equal(await digest(page), run.end.digest);
});

test('Enter and Space each activate a button reached by Tab exactly once', async (t) => {
  const run = await plan(SEED, 'Warrior', pressing(['p', 'p']));
  const page = await newRun(t);
  for (let tabs = 0; tabs < 12 && !(await page.locator('button:focus', { hasText: 'Drink' }).count()); tabs++) {
    await page.keyboard.press('Tab');
  }
  for (const [index, key] of ['Enter', 'Space'].entries()) {
    await page.keyboard.press(key);
    assert.equal(await digest(page), run.moves[index]?.after.digest);
  }
});

test('Tab reaches a choice that the cursor is not on', async (t) => {
  const page = await blankTab(t);
  await page.goto(address(site, SEED));
  await button(page, 'Rogue').waitFor();
  for (const key of ['Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await page.locator('#vitals').getByText('Rogue').waitFor();
  assert.equal(await turn(page), 0);
});
