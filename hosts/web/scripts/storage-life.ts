// How long this browser keeps a site's storage. No interface tells, so this goes by WebKit's published policy,
// which every browser on an iPhone follows.

/** As `src/lib.rs` reads them. */
export type StorageLife = 'lasting' | 'seven-days' | 'until-quit';

/** In the address of a tab that was opened by a player who has saves in a frame. */
const RESTORE = 'restore';

const isWebKit = () => /AppleWebKit\//.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
const isInstalled = () => matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

function isInForeignFrame(): boolean {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

export async function storageLife(): Promise<StorageLife> {
  if (!isWebKit() || location.protocol === 'file:') return 'lasting';
  if (isInForeignFrame()) return 'until-quit';
  const isKept = isInstalled() || (await navigator.storage?.persisted?.().catch(() => false));
  return isKept ? 'lasting' : 'seven-days';
}

/** Whether the player may have saves that this page's storage is kept apart from. */
export function offersRestoring(): boolean {
  return (isWebKit() && isInstalled()) || new URLSearchParams(location.search).has(RESTORE);
}

/** The module calls this. Without saves to bring, the tab opens on the same game. */
export function openTab(offersRestoring: boolean): void {
  window.open(offersRestoring ? new URL(`?${RESTORE}`, location.href) : location.href, '_blank', 'noopener');
}
