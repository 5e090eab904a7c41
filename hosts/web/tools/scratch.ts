// The files that the window's benchmarks leave in cargo's scratch folder.

import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NATIVE } from '../tests/support/planner.js';

const SCRATCH = join(dirname(NATIVE), '../tmp');

export const scratchFile = (name: string) => join(SCRATCH, name);

export const scratchFiles = (prefix: string) => readdirSync(SCRATCH).filter((name) => name.startsWith(prefix)).map(scratchFile);
