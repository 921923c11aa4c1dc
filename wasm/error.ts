/** Released, so it is spelled out here. The compiler holds the engine's kinds against it. */
export type ErrorKind =
  "malformed" | "unsupported" | "limit" | "needs-password" | "wrong-password" | "not-found" | "invalid" | "io";

/** A fault of a file or of a request. Its message names the cause and the place. */
export class ErfscopeError extends Error {
  override readonly name = "ErfscopeError";
  readonly kind: ErrorKind;
  readonly offset?: number;

  constructor({ kind, message, offset }: { kind: ErrorKind; message: string; offset?: number | undefined }) {
    super(message);
    this.kind = kind;
    if (offset !== undefined) this.offset = offset;
  }
}

export function invalid(message: string): ErfscopeError {
  return new ErfscopeError({ kind: "invalid", message });
}

export function hasKind(error: unknown, kind: ErrorKind): boolean {
  return error instanceof ErfscopeError && error.kind === kind;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
