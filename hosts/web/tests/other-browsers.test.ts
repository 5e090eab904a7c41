// In Firefox and WebKit each game loads, plays by key and by pointer, saves, resumes, and agrees with the native program.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { EACH_GAME, type Game, GAMES } from './support/games.js';
import { type Key, plan, type Plan, pressing } from './support/planner.js';
import { address, BUTTON_FOR } from './support/player.js';
import { serve } from './support/site.js';
import { Browser, ENGINES, eventually } from './support/webdriver.js';

const SEED = 'cold embers';
const LAP: Key[] = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const PLANS: Record<Game, Plan> = {
  ash: await plan(SEED, 'Warrior', pressing([...LAP, ...LAP, ...LAP])),
  fliprogue: await plan(SEED, 'Warrior', pressing([...LAP, ...LAP, ...LAP]), 'fliprogue'),
  deathward: await plan(SEED, undefined, pressing([...LAP, ...LAP, ...LAP]), 'deathward'),
};

/** Stops the page's clock a few seconds on. So no press is long enough to repeat, and none follows another too soon. */
function windClock(): void {
  const now = performance.now() + 3000;
  performance.now = () => now;
}

/** The middle of the button whose words start with `name`, if it takes input now. */
function findButton(name: string): number[] | undefined {
  const buttons = [...document.querySelectorAll<HTMLElement>('#screen > :not([inert]) button')];
  const isNamed = (button: HTMLElement) => (button.querySelector('.label') ?? button).textContent === name;
  const box = buttons.find((button) => button.offsetWidth > 0 && isNamed(button))?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
}

for (const engine of ENGINES) {
  void describe(engine, () => {
    let browser: Browser;
    before(async () => void (browser = await Browser.launch(engine)));
    after(() => browser?.close());

    const digest = () => browser.evaluate(() => document.documentElement.dataset.digest);
    const shows = (words: string) =>
      eventually(words, () => browser.evaluate((words) => document.body.innerText.toLowerCase().includes(words), words.toLowerCase()));
    const press = async (key: string) => {
      await browser.evaluate(windClock);
      await browser.press(key);
    };
    const click = async (name: string) => {
      const at = await eventually(`the button ${name}`, () => browser.evaluate(findButton, name));
      await browser.evaluate(windClock);
      await browser.click(at);
    };
    const reaches = (wanted?: string) => eventually(`the digest ${wanted}`, async () => (await digest()) === wanted);
    const follow = async (moves: Plan['moves'], act: (key: Key) => Promise<void>) => {
      for (const { key, after } of moves) {
        await act(key);
        await reaches(after.digest);
      }
    };

    for (const game of EACH_GAME) {
      test(`${game} plays by key and pointer, resumes, and has the native digest on every turn`, async (t) => {
        // Another port is another origin, with empty storage.
        const server = await serve();
        t.after(() => server.close());
        const { start, moves, end } = PLANS[game];
        assert.ok(end.turn >= LAP.length);
        await browser.goto(address(server.url, SEED, game));
        await eventually('the game', digest);
        if (engine === 'WebKit') await click('Play on');
        for (let card = 0; card < GAMES[game]; card++) await press('Enter');
        await reaches(start.digest);
        await follow(moves.slice(0, 4), press);

        // Deathward lists the monsters in place of its pad, so there the pointer has only Wait.
        const byPointer = game === 'deathward' ? press : (key: Key) => click(BUTTON_FOR[key]);
        await follow(moves.slice(4, 8), byPointer);
        await browser.reload();
        await reaches(moves[7]?.after.digest);
        if (game === 'deathward') await click('Continue');
        await follow(moves.slice(8), press);
        if (game === 'deathward') {
          const waited = await plan(SEED, undefined, pressing([...moves.map(({ key }) => key), 'Space']), game);
          await follow(waited.moves.slice(-1), () => click('Wait'));
        }

        const { colours, warning, above, below } = await browser.evaluate(() => {
          const board = document.querySelector<HTMLCanvasElement>('#board')!;
          const { data } = board.getContext('2d')!.getImageData(0, 0, board.width, board.height);
          const { top, bottom } = document.querySelector('#play')!.getBoundingClientRect();
          const warning = document.querySelector('#warning')!.textContent;
          return { colours: new Set(new Uint32Array(data.buffer)).size, warning, above: top, below: innerHeight - bottom };
        });
        assert.ok(colours > 1 && !warning, `${colours} colours; ${warning}`);
        assert.ok(Math.abs(above - below) < 2 && above > 0 === (game === 'fliprogue'), `${above} px above and ${below} below`);
      });
    }

    test("in another site's frame, only WebKit is said to forget its saves", async (t) => {
      const site = await serve();
      const portal = await serve(() => `<iframe width="900" height="700" src="${address(site.url, SEED)}"></iframe>`);
      t.after(() => [site, portal].forEach((server) => server.close()));
      await browser.goto(portal.url);
      await browser.enterFrame();
      await shows(engine === 'WebKit' ? 'when it quits' : 'Warrior');
    });
  });
}
