// Chromium lets a terminated worker finish its call for up to 2 s, and no message reaches a worker during a call. What
// it can notice is that the page has revoked a blob's address. Shared memory would need headers that static hosts lack.

interface SyncRequest {
  open(method: "GET", url: string, isAsync: false): void;
  send(): void;
  status: number;
}
declare const XMLHttpRequest: new () => SyncRequest;

/** A look takes a millisecond, and most calls are over by then. */
const MILLISECONDS_TO_FIRST_LOOK = 60;
const MILLISECONDS_BETWEEN_LOOKS = 25;

export const grantLease = () => URL.createObjectURL(new Blob());
export const endLease = (lease: string) => URL.revokeObjectURL(lease);

function isReadable(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** The worker's side. */
export class LeaseWatch {
  readonly #lease: string;
  /** A host's own policy may forbid reading it, which must not end sound work. */
  readonly #wasReadable: boolean;
  #nextLook = Number.POSITIVE_INFINITY;

  constructor(lease: string) {
    this.#lease = lease;
    this.#wasReadable = isReadable(lease);
  }

  beginCall() {
    if (this.#wasReadable) this.#nextLook = performance.now() + MILLISECONDS_TO_FIRST_LOOK;
  }

  throwIfEnded() {
    if (performance.now() < this.#nextLook) return;
    if (!isReadable(this.#lease)) throw new Error("The page has stopped this worker");
    this.#nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  }
}
