// Deathward: ways to play it through `pipe`, and the page under a stopped clock, so that no press is long enough to walk.

import type { Page } from 'playwright-core';
import { isMonster, isUnseen, plan, type Plan, type Policy, type State, type Step, STEPS, stepToward } from './planner.js';
import { address, button } from './player.js';

const SEEDS_TRIED = 200;
const STEPS_ASTRAY = 8;
const FRAME_MS = 20;

/** A monster that the Kodex does not know is a question mark. */
export const isFoe = (glyph: string) => glyph === '?' || isMonster(glyph);

export function foesWithin({ board, player: [x, y] }: State, reach: number): number {
  const near = board.slice(Math.max(y - reach, 0), y + reach + 1).map((row) => row.slice(Math.max(x - reach, 0), x + reach + 1));
  return [...near.join('')].filter(isFoe).length;
}

/** Fights, loots and goes down, until `done`. The board is only a window on the floor, so it strays when it is going in circles. */
export function fightAndLoot(done: (state: State) => boolean): Policy {
  const [steps, seen] = [Object.keys(STEPS) as Step[], new Set<string>()];
  let [dice, astray, took] = [1, 0, false];
  const stray = () => steps[(dice = (dice * 48271) % 0x7fffffff) % steps.length]!;
  return (state) => {
    if (done(state)) return undefined;
    if (state.card) return 'Escape';
    took = !took && state.buttons.includes('Take');
    if (took) return 'g';
    if (state.buttons.includes('Descend')) return 'Enter';
    if (foesWithin(state, 1)) return stepToward(state, isFoe) ?? stray();
    const view = state.board.join('');
    astray = astray ? astray - 1 : seen.has(view) ? STEPS_ASTRAY : 0;
    seen.add(view);
    const goals = [isFoe, (glyph: string) => '!~$=)[]'.includes(glyph), (glyph: string) => glyph === '>', isUnseen];
    return (astray ? undefined : goals.map((goal) => stepToward(state, goal)).find(Boolean)) ?? stray();
  };
}

/** Finds a monster and waits beside it. */
export function waitForDeath(done: (state: State) => boolean): Policy {
  const explore = fightAndLoot(done);
  return (state) => (foesWithin(state, 1) && !done(state) ? 'Space' : explore(state));
}

/** The first seed on which a way of playing comes to `goal` within `keys`, and the way there. */
export async function playTo(goal: (state: State) => boolean, keys: number, way = fightAndLoot): Promise<[string, Plan]> {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    let pressed = 0;
    const run = await plan(`${seed}`, undefined, way((state) => goal(state) || pressed++ >= keys), 'deathward');
    if (goal(run.end)) return [`${seed}`, run];
  }
  throw new Error(`none of ${SEEDS_TRIED} seeds leads to the goal in ${keys} keys`);
}

export async function openTitle(page: Page, site: string, seed: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(address(site, seed, 'deathward'));
  await button(page, 'Begin Classic').waitFor();
  await page.clock.pauseAt(3_600_000);
}

export async function begin(page: Page, site: string, seed: string): Promise<void> {
  await openTitle(page, site, seed);
  await page.keyboard.press('Enter');
}

/** Waits for pictures to be drawn, cards to appear, panels to slide in and lessons to be typed. */
export async function settled(page: Page): Promise<void> {
  await page.clock.runFor(FRAME_MS);
  await page.evaluate(() => {
    const timed = document.getAnimations().filter(({ timeline }) => timeline === document.timeline);
    return Promise.all(timed.map(({ finished }) => finished));
  });
}
