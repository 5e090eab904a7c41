// The pages of long logs, in IndexedDB, where they take no room from the saves. All are also kept in
// memory, as the app reads them at once.

import { openDatabase, result } from './database.js';

export class LogPages {
  private pages = new Map<string, Uint8Array>();
  /** Why a write failed after its call had returned. It stands until one succeeds. */
  private lateFailure?: Error;

  private constructor(private readonly database: IDBDatabase | Error) {}

  /** Never fails: without a database, each write says why. */
  static async open(): Promise<LogPages> {
    const pages = new LogPages(await openDatabase('stairwell:logs', ['pages']));
    await pages.catchUp();
    // A save that another tab is playing can be exported from this one, with no claim.
    window.addEventListener('focus', () => void pages.catchUp());
    return pages;
  }

  /** Learns what other tabs have written. */
  async catchUp(): Promise<void> {
    try {
      const store = this.begin('readonly');
      const [names, pages] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      this.pages = new Map(names.map((name, index) => [name as string, pages[index] as Uint8Array]));
    } catch {
      // The log says which of its lines are missing.
    }
  }

  names(): string[] {
    return [...this.pages.keys()];
  }

  read(name: string): Uint8Array | undefined {
    return this.pages.get(name);
  }

  /** A page that turns out not to be stored is no longer listed, so the app writes it again. */
  write(name: string, bytes: Uint8Array): void {
    // `bytes` is a view of the module's whole memory, all of which would be stored with it.
    const page = bytes.slice();
    const store = this.begin('readwrite');
    const { transaction } = store;
    store.put(page, name);
    transaction.onabort = () => {
      this.lateFailure = transaction.error ?? new Error('the browser gave up the write');
      this.pages.delete(name);
    };
    transaction.oncomplete = () => (this.lateFailure = undefined);
    transaction.commit();
    this.pages.set(name, page);
    if (this.lateFailure) throw this.lateFailure;
  }

  remove(name: string): void {
    if (this.pages.delete(name)) this.begin('readwrite').delete(name);
  }

  private begin(mode: IDBTransactionMode): IDBObjectStore {
    if (this.database instanceof Error) throw this.database;
    return this.database.transaction('pages', mode).objectStore('pages');
  }
}
