// A second copy of what is in localStorage. Chromium keeps changes to localStorage in memory for up to a minute,
// and loses them if it is killed, whereas IndexedDB writes at once.
//
// Invariant: each change has a stamp, higher than any before, and localStorage holds the stamp of its own last
// change. So a copy with a higher stamp is of a change that localStorage has lost.

import { Database } from './database.js';

export class Journal {
  private static readonly STAMP = 'stairwell:stamp';

  private constructor(private readonly database: Database) {}

  /** Puts back whatever localStorage has lost. Never fails: without a database, localStorage is all there is. */
  static async open(): Promise<Journal> {
    const journal = new Journal(await Database.open('stairwell:journal', ['stamps', 'values'], 'relaxed'));
    await journal.recover().catch(() => undefined);
    return journal;
  }

  /** Call it after `key` has been set or removed. */
  record(key: string): void {
    // The time orders the changes of two tabs, each of which sees the other's stamp a little late.
    const stamp = Math.max(Date.now(), Journal.lastStamp() + 1);
    const value = localStorage.getItem(key);
    localStorage.setItem(Journal.STAMP, String(stamp));
    this.database.write((transaction) => {
      transaction.objectStore('stamps').put(stamp, key);
      transaction.objectStore('values').put(value, key);
    });
  }

  private static lastStamp(): number {
    return Number(localStorage.getItem(Journal.STAMP)) || 0;
  }

  private async recover(): Promise<void> {
    const stamps = await this.database.readAll<string, number>('stamps');
    const last = Journal.lastStamp();
    const lost = stamps.filter(([, stamp]) => stamp > last);
    if (lost.length === 0 || (await isPlayedElsewhere())) return;

    const values = new Map(await this.database.readAll<string, string | null>('values'));
    const changes = lost.map(([key]) => {
      const value = values.get(key) ?? null;
      return { key, value, growth: (value?.length ?? 0) - (localStorage.getItem(key)?.length ?? 0) };
    });
    // What shrinks goes first, as what grows may need its room.
    for (const { key, value } of changes.sort((one, other) => one.growth - other.growth)) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    }
    localStorage.setItem(Journal.STAMP, String(Math.max(...lost.map(([, stamp]) => stamp))));
  }
}

/** Then nothing was lost, and that tab's changes are still on their way here. */
async function isPlayedElsewhere(): Promise<boolean> {
  const held = 'locks' in navigator ? (await navigator.locks.query()).held : [];
  return held?.some((lock) => lock.name?.startsWith('stairwell:')) ?? false;
}
