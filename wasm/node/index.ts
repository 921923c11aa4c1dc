// The JavaScript API of the package. docs/javascript-api.md is its manual.
import { ErfscopeError } from "../error.ts";
import type { Input, OpenOptions, Resource } from "./api.ts";
import { Host } from "./host.ts";
import { OpenResource } from "./resource.ts";

export { ErfscopeError } from "../error.ts";
export type { Diagnostic, ErfVersion, ErrorKind, ExportFormat, Severity } from "../types.ts";
export type * from "./api.ts";
export { pack } from "./pack.ts";

/** Opens one file. Only an archive's table of contents is read. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Resource> {
  const { host, scopes } = await Host.open([input], options);
  const [scope = ""] = scopes;
  if (!scope.startsWith("dir:")) return new OpenResource(host, scope);
  host.close();
  throw new ErfscopeError({ kind: "invalid", message: `${input} is a folder, where a file is needed` });
}
