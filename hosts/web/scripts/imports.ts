// What the module imports, as `src/scripts.rs` declares it.

export { focusInPlace, reveal, speak } from './accessibility.js';
export { showFailure } from './failure.js';
export { copyText, download, pickFile } from './files.js';
export { keepStorage } from './install.js';
export { playSound } from './sound.js';
