// The worker that answers the page.
import createModule from "#build/viewer.mjs";
import { startCore } from "../core.ts";
import { viewerEngine } from "../viewer-engine.ts";
import { fileMethods, serve } from "./serve.ts";

async function startMethods(compiled: WebAssembly.Module) {
  const engine = viewerEngine(await startCore(createModule, compiled));
  return { ...engine, ...fileMethods(engine) };
}

export type ViewerMethods = Awaited<ReturnType<typeof startMethods>>;
serve(startMethods);
