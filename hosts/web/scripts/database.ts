// A database of IndexedDB that outlives its connection, which iOS closes while the page is in the background.
//
// Invariant: jobs take effect in the order given. When the connection is lost, all that are unfinished are run
// again on a new one, so a job must be safe to repeat.

interface Job {
  start(connection: IDBDatabase): IDBTransaction;
  settle(failure?: Error): void;
  losses: number;
}

export class Database {
  /** A job that has seen this many connections go is given up, as it may be the cause. */
  private static readonly MOST_LOSSES = 3;

  /** Why a write failed after its call had returned. It stands until one succeeds. */
  lateFailure?: Error;
  private connection?: IDBDatabase;
  private isConnecting = false;
  private readonly unfinished = new Set<Job>();

  private constructor(
    private readonly name: string,
    private readonly stores: string[],
    private readonly durability: IDBTransactionDurability,
  ) {}

  /** Never fails: without a database, `lateFailure` says why, and each job tries again. */
  static async open(name: string, stores: string[], durability: IDBTransactionDurability): Promise<Database> {
    const database = new Database(name, stores, durability);
    await database.connect();
    return database;
  }

  /** The keys and the values in `store`. */
  readAll<Key, Value>(store: string, range?: IDBKeyRange): Promise<[Key, Value][]> {
    return new Promise((resolve, reject) => {
      let keys: IDBRequest, values: IDBRequest;
      const start = (connection: IDBDatabase) => {
        const source = connection.transaction(store).objectStore(store);
        [keys, values] = [source.getAllKeys(range), source.getAll(range)];
        return source.transaction;
      };
      const entries = () => {
        const found = values.result as Value[];
        return (keys.result as Key[]).map((key, index): [Key, Value] => [key, found[index] as Value]);
      };
      this.add({ start, settle: (failure) => (failure ? reject(failure) : resolve(entries())), losses: 0 });
    });
  }

  /** While there is a connection it is committed before this returns, so it is stored even as the tab closes. */
  write(change: (transaction: IDBTransaction) => void, onFailure?: () => void): void {
    const start = (connection: IDBDatabase) => {
      const transaction = connection.transaction(this.stores, 'readwrite', { durability: this.durability });
      change(transaction);
      transaction.commit();
      return transaction;
    };
    const settle = (failure?: Error) => {
      this.lateFailure = failure;
      if (failure) onFailure?.();
    };
    this.add({ start, settle, losses: 0 });
  }

  private add(job: Job): void {
    this.unfinished.add(job);
    if (this.connection) this.start(job, this.connection);
    else void this.connect();
  }

  private start(job: Job, connection: IDBDatabase): void {
    // What becomes of a job on a lost connection no longer counts.
    const end = (failure?: Error) => {
      if (this.connection !== connection) return;
      if (failure && failure.name !== 'QuotaExceededError' && ++job.losses < Database.MOST_LOSSES) this.reconnect(connection);
      else this.settle(job, failure);
    };
    try {
      const transaction = job.start(connection);
      transaction.oncomplete = () => end();
      transaction.onabort = () => end(transaction.error ?? new Error('the browser gave no reason'));
    } catch (cause) {
      end(asError(cause));
    }
  }

  private settle(job: Job, failure?: Error): void {
    this.unfinished.delete(job);
    job.settle(failure);
  }

  private reconnect(lost: IDBDatabase): void {
    if (this.connection !== lost) return;
    this.connection = undefined;
    lost.close();
    void this.connect();
  }

  private async connect(): Promise<void> {
    if (this.isConnecting) return;
    this.isConnecting = true;
    const opened = await this.request().catch(asError);
    this.isConnecting = false;
    if (opened instanceof Error) {
      this.lateFailure = opened;
      return [...this.unfinished].forEach((job) => this.settle(job, opened));
    }
    [this.connection, this.lateFailure] = [opened, undefined];
    opened.onclose = () => this.reconnect(opened);
    for (const job of [...this.unfinished]) if (this.connection === opened) this.start(job, opened);
  }

  private request(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => this.stores.forEach((store) => request.result.createObjectStore(store));
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error ?? new Error('the browser gave no reason'));
    });
  }
}

export function asError(cause: unknown): Error {
  return cause instanceof Error ? cause : new Error(String(cause));
}
