// Starts the module, or says why it cannot. A page opened from disk may neither fetch nor import, so
// `cargo xtask web` joins these scripts, the bindings and the module into one classic script.

/** The module, gzipped and then in base64. */
declare const PACKED_MODULE: string;
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  start(locks: Locks, replays: Replays): void;
  setSystem(wantsContrast: boolean, reducesMotion: boolean): void;
  largestFile(): number;
  takeFile(bytes: Uint8Array): void;
  complain(problem: string): void;
  steer(x: number, y: number): void;
  press(control: Control): void;
};

/** Replaces the page with a message. Only the first cause is shown, as the rest follow from it. */
function showFailure(cause: unknown): void {
  const failure = document.getElementById('failure');
  const detail = document.getElementById('failure-cause');
  if (!failure?.hidden || !detail) return;
  detail.textContent = cause instanceof Error ? cause.message : String(cause);
  document.getElementById('game')?.remove();
  failure.hidden = false;
}

async function load(): Promise<void> {
  const missing = ['WebAssembly', 'DecompressionStream', 'ResizeObserver'].filter((name) => !(name in window));
  if (missing.length > 0) {
    throw new Error(`This browser lacks ${missing.join(' and ')}. A current Chrome, Firefox or Safari will do.`);
  }
  const packed = new Blob([Uint8Array.from(atob(PACKED_MODULE), (character) => character.charCodeAt(0))]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
  const [replays] = await Promise.all([
    Replays.open(),
    wasm_bindgen({ module_or_path: await unpacked.arrayBuffer() }),
  ]);
  wasm_bindgen.start(new Locks(() => replays.catchUp()), replays);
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
