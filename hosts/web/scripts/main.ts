// Starts the module, or says why it cannot. A page opened from disk may neither fetch nor import, so
// the bundle is one classic script, with the module inside it.

import { XzReadableStream } from 'xz-decompress';
import * as wasm from '../build/wasm/stairwell_web.js';
import packedModule from '../build/wasm/stairwell_web.wasm.xz';
import { followSystem } from './accessibility.js';
import { showFailure } from './failure.js';
import { acceptFiles } from './files.js';
import { Gamepads } from './gamepad.js';
import { offerToInstall } from './install.js';
import { Journal } from './journal.js';
import { Locks } from './locks.js';
import { LogPages } from './log-pages.js';
import { Replays } from './replays.js';
import { offersRestoring, storageLife } from './storage-life.js';

async function load(): Promise<void> {
  // `browser-check.ts` has taken the game away, and said why.
  if (!document.getElementById('game')) return;
  const unpacked = new Response(new XzReadableStream(new Blob([packedModule]).stream()));
  const stores = Promise.all([Replays.open(), LogPages.open(), Journal.open(), storageLife()]);
  await wasm.default({ module_or_path: await unpacked.arrayBuffer() });
  const [replays, logPages, journal, life] = await stores;
  const locks = new Locks(() => Promise.all([replays.catchUp(), logPages.catchUp()]));
  wasm.start(locks, replays, logPages, journal, life, offersRestoring());
  followSystem();
  acceptFiles();
  new Gamepads().listen();
  offerToInstall().catch(() => undefined);
}

window.addEventListener('error', (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure(event.error);
});
// A page back from the browser's cache has given up its claim, and another tab may have played on.
window.addEventListener('pageshow', (event) => {
  if (event.persisted) location.reload();
});
load().catch(showFailure);
