// The built site, served on the loopback address, and a Chromium to open it in.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContext, chromium } from 'playwright-core';

/** This file runs from hosts/web/build/tests/support. */
export const PROJECT = fileURLToPath(new URL('../../../../../', import.meta.url));
export const SITE = join(PROJECT, 'dist/web');

const SUB_PATH = '/some/portal/';
const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

export interface Server {
  url: string;
  close(): void;
}

/** Serves the site under a sub-path, with each file as `edit` leaves it. */
export async function serve(edit = (_name: string, body: Buffer): Buffer | string => body): Promise<Server> {
  const server = createServer((request, response) => {
    const path = (request.url ?? '').split('?')[0] ?? '';
    const name = path.endsWith('/') ? 'index.html' : basename(path);
    const file = path.startsWith(SUB_PATH) ? readFile(join(SITE, name)) : Promise.reject(new Error(path));
    file.then(
      (body) => response.writeHead(200, { 'Content-Type': MEDIA_TYPES[extname(name)] ?? '' }).end(edit(name, body)),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The first of `names` that is on PATH, or else of the `others`. */
export function findProgram(names: string[], ...others: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...others].find(existsSync);
  if (!found) throw new Error(`none of ${names.join(', ')} is on PATH`);
  return found;
}

/** One that keeps its storage in the folder `profile`, as a player's does. */
export function launchWithProfile(profile: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, { executablePath: findProgram(BROWSERS), args: QUIET, serviceWorkers: 'block' });
}

export function launch(flags: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram(BROWSERS),
    args: [...QUIET, ...flags],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
}
