// What the module imports, as `src/scripts.rs` and `src/sound.rs` declare it.

export { focusInPlace, reveal, speak } from './accessibility.js';
export { showFailure } from './failure.js';
export { copyText, download, pickFile } from './files.js';
export { keepStorage } from './install.js';
export { soundAfterPaint, vibrate } from './sound.js';
export { openTab } from './storage-life.js';
