// Playing with nothing but a gamepad, which is a mock, under a stopped clock.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { playTo } from './support/deathward.js';
import { blankTab, SEED, site } from './support/fixture.js';
import { type Game, GAMES, open, start, stopClock } from './support/games.js';
import { type Key, plan, type Plan, pressing, roamTo, seekDeath } from './support/planner.js';
import { BETWEEN_PRESSES_MS, digest, turn } from './support/player.js';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };
type Button = keyof typeof BUTTONS;
/** Longer than a frame, and shorter than any wait of the page's. */
const FRAME_MS = 20;

/** On the game's first card. */
async function plugIn(t: TestContext, game: Game, seed: string) {
  const page = await blankTab(t);
  await stopClock(page, () => open(page, site, game, seed));
  const mock = await page.evaluateHandle(() => {
    const mock = { isConnected: true, polls: 0, down: [] as number[], axes: [0, 0] };
    navigator.getGamepads = () => {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: mock.down.includes(button) }));
      mock.polls++;
      return [null, mock.isConnected ? ({ mapping: 'standard', axes: mock.axes, buttons } as unknown as Gamepad) : null];
    };
    dispatchEvent(new Event('gamepadconnected'));
    return mock;
  });
  const hold = async (buttons: Button[], axes = [0, 0], time = FRAME_MS) => {
    await mock.evaluate((mock, state) => Object.assign(mock, state), { down: buttons.map((name) => BUTTONS[name]), axes });
    await page.clock.runFor(time);
  };
  const tap = async (...buttons: Button[]) => {
    for (const button of buttons) await hold([button]).then(() => hold([], [0, 0], BETWEEN_PRESSES_MS));
  };
  const begin = () => tap(...Array<Button>(GAMES[game]).fill('A'));
  const follow = async (moves: Plan['moves']) => {
    for (const { key, after } of moves) {
      await tap(buttonFor(key));
      assert.equal(await digest(page), after.digest, `turn ${after.turn}`);
    }
  };
  return { page, mock, hold, tap, begin, follow };
}

const buttonFor = (key: Key) => (key === 'Space' ? 'A' : (key as Button));
const focused = (page: Page) => page.locator(':focus').innerText();

test('Ash is played to a death and begun again, and the shoulders reach its buttons', async (t) => {
  const death = await plan(SEED, 'Warrior', seekDeath);
  const { page, tap, hold, begin, follow } = await plugIn(t, 'ash', SEED);
  await begin();
  await follow(death.moves);
  await tap('A');
  assert.equal(await digest(page), death.end.digest, 'a hammered button chooses nothing');
  await hold([], [0, 0], 1000);
  await tap('A');
  await begin();
  await tap('RB', 'RB');
  assert.equal(await focused(page), 'Drink Potion');
  await tap('A');
  assert.match(await page.locator('#log p').first().innerText(), /potion|drink/i);
  await tap('B', 'Start', 'ArrowDown');
  assert.equal(await focused(page), 'O\nExplore');
  await tap('B');
  assert.equal(await page.locator('#overlay').isVisible(), false);
});

test('FlipRogue is walked, and its pack opened and closed', async (t) => {
  const [seed, run] = await roamTo((state) => state.turn >= 6, 20);
  const { page, tap, begin, follow } = await plugIn(t, 'fliprogue', seed);
  await begin();
  await follow(run.moves);
  await tap('RB', 'RB', 'A');
  assert.equal(await page.locator('#spoken-card h2').count(), 1);
  await tap('ArrowRight', 'B');
  assert.equal(await page.locator('#spoken-card h2').count(), 0);
});

test("Deathward's loot is taken from its panel, and the look cursor and exploring answer", async (t) => {
  const [seed, run] = await playTo((state) => state.buttons.includes('Take'), 20);
  const { page, tap, begin, follow } = await plugIn(t, 'deathward', seed);
  await begin();
  await follow(run.moves);
  await tap('RB', 'A');
  assert.notEqual(await digest(page), run.end.digest);
  const before = await digest(page);
  await tap('Y', 'ArrowLeft');
  assert.ok(await page.locator('#notice').isVisible());
  await tap('B');
  assert.equal(await digest(page), before);
  await tap('X');
  assert.ok((await digest(page)) !== before || (await page.locator('#notice').isVisible()));
});

test('two arms of the pad, a moment apart, are one diagonal step', async (t) => {
  const twin = await blankTab(t);
  await start(twin, site, 'deathward', SEED);
  await twin.keyboard.press('Numpad3');
  const { page, hold, begin } = await plugIn(t, 'deathward', SEED);
  await begin();
  await hold(['ArrowDown']);
  await hold(['ArrowDown', 'ArrowRight'], [0, 0], 120);
  await hold(['ArrowRight']);
  await hold([], [0, 0], 500);
  assert.deepEqual([await turn(page), await digest(page)], [1, await digest(twin)]);
});

test('a held stick walks the nearest way that the game has, until the gamepad goes, and then nothing is polled', async (t) => {
  const step = await plan(SEED, 'Warrior', pressing(['ArrowLeft']));
  const { page, mock, hold, begin } = await plugIn(t, 'ash', SEED);
  await begin();
  await hold([], [-0.3, 0.2], 500);
  assert.equal(await turn(page), 0);
  await hold([], [-0.8, 0.6]);
  await hold([], [-0.65, 0.75]);
  assert.equal(await digest(page), step.end.digest);
  await page.clock.runFor(200);
  assert.equal(await turn(page), 2);

  await mock.evaluate((mock) => (mock.isConnected = false));
  await page.clock.runFor(FRAME_MS);
  const state = async () => [await turn(page), (await mock.jsonValue()).polls];
  const before = await state();
  await page.clock.runFor(2000);
  assert.deepEqual(await state(), before);
});
