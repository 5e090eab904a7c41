// Replays in IndexedDB. `chunks` maps [name, offset] to bytes, and a chunk ends where the next begins;
// `lengths` maps a name to its length. Lengths are also kept in memory, so that an append needs no read
// and can be committed at once, even while the tab closes.

import { asError, Database } from './database.js';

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

  private constructor(private readonly database: Database) {}

  /** Never fails: without a database, each write says why. */
  static async open(): Promise<Replays> {
    return new Replays(await Database.open(Replays.DATABASE, ['chunks', 'lengths'], 'relaxed'));
  }

  /** Learns what other tabs have written. */
  async catchUp(): Promise<void> {
    this.tail = undefined;
    try {
      this.lengths = new Map(await this.database.readAll<string, number>('lengths'));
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
    const length = this.lengths.get(name) ?? 0;
    if (length < at) return false;

    const [chunk, end] = [this.lastChunk(name, at, bytes), at + bytes.length];
    this.tail = chunk;
    this.lengths.set(name, end);
    const change = (transaction: IDBTransaction) => {
      const chunks = transaction.objectStore('chunks');
      if (length > at || at === 0) chunks.delete(Replays.chunksFrom(name, at));
      chunks.put(chunk.bytes, [name, chunk.at]);
      transaction.objectStore('lengths').put(end, name);
    };
    this.database.write(change, () => this.lengths.set(name, Math.min(at, this.lengths.get(name) ?? 0)));
    if (this.database.lateFailure) throw this.database.lateFailure;
    return true;
  }

  remove(name: string): void {
    if (!this.lengths.delete(name)) return;
    this.database.write((transaction) => {
      transaction.objectStore('chunks').delete(Replays.chunksFrom(name, 0));
      transaction.objectStore('lengths').delete(name);
    });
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
    const chunks = await this.database.readAll<[string, number], Uint8Array>('chunks', Replays.chunksFrom(name, 0));
    const last = chunks.at(-1);
    const whole = new Uint8Array(last ? last[0][1] + last[1].length : 0);
    for (const [[, offset], chunk] of chunks) whole.set(chunk.subarray(0, whole.length - offset), offset);
    return whole;
  }

  private static chunksFrom(name: string, offset: number): IDBKeyRange {
    return IDBKeyRange.bound([name, offset], [name, Infinity]);
  }
}
