// The pages of long logs, in IndexedDB, where they take no room from the saves. All are also kept in
// memory, as the app reads them at once.

import { Database } from './database.js';

export class LogPages {
  private pages = new Map<string, Uint8Array>();

  private constructor(private readonly database: Database) {}

  /** Never fails: without a database, each write says why. */
  static async open(): Promise<LogPages> {
    const pages = new LogPages(await Database.open('stairwell:logs', ['pages'], 'default'));
    await pages.catchUp();
    // A save that another tab is playing can be exported from this one, with no claim.
    window.addEventListener('focus', () => void pages.catchUp());
    return pages;
  }

  /** Learns what other tabs have written. */
  async catchUp(): Promise<void> {
    try {
      this.pages = new Map(await this.database.readAll<string, Uint8Array>('pages'));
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
    this.pages.set(name, page);
    this.database.write(
      (transaction) => transaction.objectStore('pages').put(page, name),
      () => this.pages.delete(name),
    );
    if (this.database.lateFailure) throw this.database.lateFailure;
  }

  remove(name: string): void {
    if (this.pages.delete(name)) this.database.write((transaction) => transaction.objectStore('pages').delete(name));
  }
}
