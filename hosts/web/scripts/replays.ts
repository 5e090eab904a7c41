// Replays in IndexedDB. `chunks` maps [name, offset] to bytes, and a chunk ends where the next begins;
// `lengths` maps a name to its length. Lengths are also kept in memory, so that an append needs no read
// and can be committed at once, even while the tab closes.

import { asError, openDatabase, result } from './database.js';

export class Replays {
  private static readonly DATABASE = 'stairwell:replays';
  /** A turn adds a few bytes, and a record for each would take many times that. So a chunk grows to this size. */
  private static readonly CHUNK_BYTES = 2048;

  /** Called when a read that had no answer has one. */
  onAnswer?: () => void;
  private reading?: { name: string; answer?: Uint8Array | Error };
  private lengths = new Map<string, number>();
  /** The chunk that was written last. */
  private tail?: { name: string; at: number; bytes: Uint8Array };
  /** Why a write failed after its call had returned. It stands until one succeeds. */
  private lateFailure?: Error;

  private constructor(private readonly database: IDBDatabase | Error) {}

  /** Never fails: without a database, each write says why. */
  static async open(): Promise<Replays> {
    return new Replays(await openDatabase(Replays.DATABASE, ['chunks', 'lengths']));
  }

  /** Learns what other tabs have written. */
  async catchUp(): Promise<void> {
    this.tail = undefined;
    try {
      const store = this.begin('readonly').objectStore('lengths');
      const [names, lengths] = await Promise.all([
        result(store.getAllKeys()),
        result(store.getAll()),
      ]);
      this.lengths = new Map(names.map((name, index) => [name as string, lengths[index] as number]));
    } catch {
      this.lengths.clear();
    }
  }

  names(): string[] {
    return [...this.lengths.keys()];
  }

  /** The whole replay, empty if there is none, or nothing while that is not known. An answer is given once. */
  read(name: string): Uint8Array | undefined {
    if (this.reading?.name !== name) {
      void this.startReading(name);
      return undefined;
    }
    const { answer } = this.reading;
    if (answer) this.reading = undefined;
    if (answer instanceof Error) throw answer;
    return answer;
  }

  /** Keeps the first `at` bytes and adds `bytes`. False if there are fewer. */
  append(name: string, at: number, bytes: Uint8Array): boolean {
    if (this.reading?.name === name) this.reading = undefined;
    const transaction = this.begin('readwrite');
    const length = this.lengths.get(name) ?? 0;
    if (length < at) return false;

    const chunks = transaction.objectStore('chunks');
    if (length > at || at === 0) chunks.delete(Replays.chunksFrom(name, at));
    this.tail = this.lastChunk(name, at, bytes);
    chunks.put(this.tail.bytes, [name, this.tail.at]);
    transaction.objectStore('lengths').put(at + bytes.length, name);
    transaction.onabort = () => {
      this.lateFailure = transaction.error ?? new Error('the browser gave up the write');
      this.lengths.set(name, Math.min(at, this.lengths.get(name) ?? 0));
    };
    transaction.oncomplete = () => (this.lateFailure = undefined);
    transaction.commit();
    this.lengths.set(name, at + bytes.length);
    if (this.lateFailure) throw this.lateFailure;
    return true;
  }

  remove(name: string): void {
    if (!this.lengths.delete(name)) return;
    const transaction = this.begin('readwrite');
    transaction.objectStore('chunks').delete(Replays.chunksFrom(name, 0));
    transaction.objectStore('lengths').delete(name);
    transaction.commit();
  }

  /** Always a copy: `bytes` is a view of the module's whole memory, all of which would be stored with it. */
  private lastChunk(name: string, at: number, bytes: Uint8Array): NonNullable<Replays['tail']> {
    const { tail } = this;
    const hasRoom = tail?.name === name && tail.at + tail.bytes.length === at && tail.bytes.length < Replays.CHUNK_BYTES;
    if (!hasRoom) return { name, at, bytes: bytes.slice() };
    const grown = new Uint8Array(tail.bytes.length + bytes.length);
    grown.set(tail.bytes);
    grown.set(bytes, tail.bytes.length);
    return { ...tail, bytes: grown };
  }

  private async startReading(name: string): Promise<void> {
    const reading: typeof this.reading = { name };
    this.reading = reading;
    reading.answer = await this.join(name).catch((cause: unknown) => asError(cause));
    this.onAnswer?.();
  }

  private async join(name: string): Promise<Uint8Array> {
    const store = this.begin('readonly').objectStore('chunks');
    const range = Replays.chunksFrom(name, 0);
    const [keys, chunks] = await Promise.all([
      result(store.getAllKeys(range)) as Promise<[string, number][]>,
      result(store.getAll(range)) as Promise<Uint8Array[]>,
    ]);
    const offsets = keys.map(([, offset]) => offset);
    const whole = new Uint8Array((offsets.at(-1) ?? 0) + (chunks.at(-1)?.length ?? 0));
    chunks.forEach((chunk, index) => {
      const offset = offsets[index] ?? 0;
      whole.set(chunk.subarray(0, whole.length - offset), offset);
    });
    return whole;
  }

  private begin(mode: IDBTransactionMode): IDBTransaction {
    if (this.database instanceof Error) throw this.database;
    return this.database.transaction(['chunks', 'lengths'], mode, { durability: 'relaxed' });
  }

  private static chunksFrom(name: string, offset: number): IDBKeyRange {
    return IDBKeyRange.bound([name, offset], [name, Infinity]);
  }
}
