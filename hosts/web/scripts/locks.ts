// Web Locks, asked in the way that the app asks: again and again, until there is an answer.

interface Claim {
  granted?: boolean;
  /** Whether the app has asked again since there was an answer. */
  isHeard?: boolean;
  release?: () => void;
}

export class Locks {
  /** A page that is being reloaded can hold its lock for a moment after the new one has started. */
  private static readonly TIMEOUT_MS = 1200;

  /** Called when a claim that had no answer has one. */
  onAnswer?: () => void;
  private readonly claims = new Map<string, Claim>();

  /** `catchUp` runs before a claim is granted, since the last holder may have written anything. */
  constructor(private readonly catchUp: () => Promise<unknown>) {}

  /** Whether the lock is ours, or nothing while that is not known. A refusal is given once. */
  claim(name: string): boolean | undefined {
    const claim = this.claims.get(name);
    if (!claim) void this.request(name);
    else if (claim.granted === false) this.claims.delete(name);
    else claim.isHeard = claim.granted;
    return claim?.granted;
  }

  release(name: string): void {
    this.claims.get(name)?.release?.();
    this.claims.delete(name);
  }

  private async request(name: string): Promise<void> {
    const claim: Claim = {};
    const released = new Promise<void>((resolve) => (claim.release = resolve));
    this.claims.set(name, claim);
    const granted = await Locks.acquire(name, released);
    if (granted) await this.catchUp();
    claim.granted = granted;
    this.onAnswer?.();
    // The player has backed out of waiting, so nobody would ever release it.
    if (!claim.isHeard && this.claims.get(name) === claim) this.release(name);
  }

  /** Where there are no locks, as on plain HTTP or in a sandbox, the game is ours. */
  private static async acquire(name: string, released: Promise<void>): Promise<boolean> {
    const ask = (options: LockOptions) =>
      new Promise<boolean>((answer, fail) => {
        const hold = (lock: Lock | null) => {
          answer(lock !== null);
          return lock && released;
        };
        navigator.locks.request(name, options, hold).catch(fail);
      });
    try {
      // A free lock is taken with no time limit, which a busy machine could overrun.
      return (await ask({ ifAvailable: true })) || (await ask({ signal: AbortSignal.timeout(Locks.TIMEOUT_MS) }));
    } catch (cause) {
      return !(cause instanceof DOMException && ['TimeoutError', 'AbortError'].includes(cause.name));
    }
  }
}
