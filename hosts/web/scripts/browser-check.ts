// Turns away a browser that is too old. It is a script of its own, in older syntax, as such a browser may not
// even parse the main one.

import { showFailure } from './failure.js';

/** A module of one function, whose type returns a vector. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
const SUPPORTED = 'Safari 16.4, Chrome 111, Firefox 115 or anything later will do.';

/** Each of these is first met by the oldest supported version of one browser. */
function isRecentEnough(): boolean {
  const safari = WebAssembly.validate(new Uint8Array(VECTOR_MODULE));
  const chrome = 'CSS' in window && CSS.supports('color', 'color-mix(in srgb, red, blue)');
  const firefox = 'toSorted' in Array.prototype;
  return safari && chrome && firefox;
}

if (!('WebAssembly' in window)) {
  showFailure(`This browser lacks WebAssembly, or has it turned off, as in Lockdown Mode. ${SUPPORTED}`);
} else if (!isRecentEnough()) {
  showFailure(`This browser is too old for Stairwell. ${SUPPORTED}`);
}
