// Firefox and WebKit as their distributions build them, which Playwright cannot drive. This speaks plain WebDriver.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, PROJECT } from './site.js';

const TIMEOUT_MS = 90_000;
const RETRY_MS = 50;
const FETCHED_GECKODRIVER = process.env.STAIRWELL_GECKODRIVER ?? join(PROJECT, 'target/geckodriver/bin/geckodriver');
/** WebDriver's codes for the keys that type nothing. */
const KEY_CODES: Record<string, string> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};
/** Beyond geckodriver's own, so that Firefox asks nothing of any server but the test's. */
const QUIET_FIREFOX = {
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,',
};

export const ENGINES = ['Firefox', 'WebKit'] as const;
export type Engine = (typeof ENGINES)[number];

/** Asks until there is an answer. */
export async function eventually<T>(what: string, ask: () => Promise<T | undefined | null | false>): Promise<T> {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(RETRY_MS)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class Browser {
  private url = '';
  /** The last to start comes first. */
  private readonly processes: ChildProcess[] = [];
  private readonly home = mkdtempSync(join(tmpdir(), 'stairwell-'));

  static async launch(engine: Engine): Promise<Browser> {
    const browser = new Browser();
    try {
      await browser.connect(engine);
    } catch (cause) {
      await browser.endProcesses();
      throw cause;
    }
    return browser;
  }

  async close(): Promise<void> {
    await this.send('DELETE', '').finally(() => this.endProcesses());
  }

  async goto(url: string): Promise<void> {
    await this.send('POST', '/url', { url });
  }

  async reload(): Promise<void> {
    await this.send('POST', '/refresh', {});
  }

  /** All that follows, until the next `goto`, happens in the page's first frame. */
  async enterFrame(): Promise<void> {
    await this.send('POST', '/frame', { id: 0 });
  }

  /** `job` runs in the page, so it can use nothing but its arguments. */
  evaluate<Args extends unknown[], T>(job: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    return this.send('POST', '/execute/sync', { script: `return (${String(job)})(...arguments)`, args });
  }

  async press(key: string): Promise<void> {
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] ?? key }));
    await this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  async click([x, y]: number[]): Promise<void> {
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', duration: 0, x, y }, ...presses];
    await this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>('GET', '/screenshot'), 'base64');
  }

  private async connect(engine: Engine): Promise<void> {
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    const alwaysMatch = engine === 'Firefox' ? await this.startGeckodriver(port) : await this.startWebKitDriver(port);
    await eventually(`the driver of ${engine}`, () => this.send('GET', '/status').catch(() => undefined));
    const { sessionId } = await this.send<{ sessionId: string }>('POST', '/session', { capabilities: { alwaysMatch } });
    this.url += `/session/${sessionId}`;
    await this.send('POST', '/window/rect', { width: 1280, height: 880 });
  }

  private async startGeckodriver(port: number): Promise<object> {
    await this.start(findProgram(['geckodriver'], FETCHED_GECKODRIVER), ['--port', `${port}`, '--websocket-port', '0']);
    const binary = process.env.STAIRWELL_FIREFOX ?? findProgram(['firefox-esr', 'firefox']);
    return { 'moz:firefoxOptions': { binary, args: ['-headless'], prefs: QUIET_FIREFOX } };
  }

  /** WebKitGTK has no headless mode. */
  private async startWebKitDriver(port: number): Promise<object> {
    const screen = await this.start(findProgram(['Xvfb']), ['-displayfd', '1', '-screen', '0', '1280x900x24']);
    const [display] = (await once(screen.stdout as Readable, 'data')) as [Buffer];
    const env = { DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' };
    await this.start(findProgram(['WebKitWebDriver']), [`--port=${port}`, '--host=127.0.0.1'], env);
    return {};
  }

  private async start(program: string, args: string[], env = {}): Promise<ChildProcess> {
    const child = spawn(program, args, { env: { ...process.env, HOME: this.home, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
    await once(child, 'spawn');
    this.processes.unshift(child);
    child.stdout.resume();
    return child;
  }

  private async endProcesses(): Promise<void> {
    for (const child of this.processes) {
      if (child.kill()) await once(child, 'exit');
      child.stdout?.destroy();
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private async send<T>(method: string, path: string, body?: object): Promise<T> {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }
}

/** WebKit's driver cannot be asked to choose one. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
