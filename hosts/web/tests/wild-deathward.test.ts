// Wild Deathward in the page.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { cutOff } from './support/appearance.js';
import { resumeFile, WARDEN_FIGHT } from './support/files.js';
import { blankTab, site } from './support/fixture.js';
import { NATIVE, type State } from './support/planner.js';
import { address, choose, DESKTOP, PHONE, reaches } from './support/player.js';

test('Wild is chosen on the title, and plays as it does natively', async (t) => {
  const keys = ['d', 'd', 's', 's', 'a', 'w', '.'];
  const lines = execFileSync(NATIVE, ['pipe', 'deathward', '--wild', '--seed', '7'], { input: keys.join('\n'), encoding: 'utf8' });
  const page = await blankTab(t);
  await page.goto(address(site, '7', 'deathward'));
  await choose(page, 'Begin Wild');
  for (const key of keys) await page.keyboard.press(key);
  await reaches(page, (JSON.parse(lines.trim().split('\n').at(-1)!) as State).digest);
  assert.match(page.url(), /rules=wild/);
});

for (const device of [DESKTOP, PHONE]) {
  test(`at ${device.viewport.width} pixels wide a boss's bar tells its health and what it is doing`, async (t) => {
    const page = await blankTab(t, device);
    await resumeFile(page, site, WARDEN_FIGHT);
    assert.match(await page.locator('.boss').innerText(), /Warden\s+helpless\s+109\/280/i);
    assert.deepEqual(await cutOff(page, '.boss, #vitals .stat'), []);
  });
}
