// The site as an app: installed, offline, and with storage that the browser will not clear by itself.
// Where any of that is missing or refused, as in a sandbox, play goes on without.

export async function offerToInstall(): Promise<void> {
  // A page from disk is offline already, and would be refused both a manifest and a worker.
  if (location.protocol === 'file:') return;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'stairwell.webmanifest' }));
  await navigator.serviceWorker.register('worker.js');
  const registration = await navigator.serviceWorker.ready;
  // An installed app may stay open for weeks, and browsers look for a new build only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Some browsers ask the player, so the module calls this only once there is a run to lose. */
export function keepStorage(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
