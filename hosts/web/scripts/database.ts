// What every use of IndexedDB needs.

/** Never fails: in place of a database that cannot be opened, it gives the reason. */
export async function openDatabase(name: string, stores: string[]): Promise<IDBDatabase | Error> {
  try {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => stores.forEach((store) => request.result.createObjectStore(store));
    return await result(request);
  } catch (cause) {
    return asError(cause);
  }
}

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('the browser gave no reason'));
  });
}

export function asError(cause: unknown): Error {
  return cause instanceof Error ? cause : new Error(String(cause));
}
