// The service worker, which keeps the site for offline play.
//
// Invariant: a page gets all its files from one build. Each build has a cache of its own, which is filled
// whole or not used, and a page names its build when it asks for a file.

/** These two come from `cargo xtask web`. The page, its scripts and its style sheet each contain the hash. */
declare const BUILD: string;
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const FOLDER = worker.registration.scope;
const PAGE = 'index.html';
const STAMPED = /\.(html|css|js)$/;
/** Other sites may share the origin, and so may another copy of this one. */
const OURS = `stairwell ${FOLDER} `;

async function fetchOurs(name: string): Promise<[string, Response]> {
  const response = await fetch(name, { cache: 'no-cache' });
  const body = await response.blob();
  if (!response.ok || (STAMPED.test(name) && !(await body.text()).includes(BUILD))) {
    throw new Error(`${name} is missing, or is not of build ${BUILD}`);
  }
  // A copy, because a page cannot be opened from a response that was redirected.
  return [name, new Response(body, { headers: response.headers })];
}

/** A page that is open has all its files, so a new build takes over at once and shows at the next start. */
async function install(): Promise<void> {
  const files = await Promise.all(FILES.map(fetchOurs));
  const cache = await caches.open(OURS + BUILD);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await worker.skipWaiting();
}

/** The build before this one stays, for a page that is loading it just now. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const path = origin + pathname;
  const name = path === FOLDER ? PAGE : FILES.find((name) => FOLDER + name === path);
  if (!name || event.request.method !== 'GET') return;
  const build = (name !== PAGE && searchParams.get('build')) || BUILD;
  event.respondWith(caches.match(name, { cacheName: OURS + build }).then((cached) => cached ?? fetch(event.request)));
});
