// The two kinds of worker, each with its WebAssembly. Started from a blob, a worker inherits the page's policy.
import jobsUrl from "#build/erfscope.wasm?url";
import viewerUrl from "#build/viewer.wasm?url";
import ViewerWorker from "./viewer-worker.ts?worker&inline";

export type Program = [Worker: new (options: { name: string }) => Worker, compiled: WebAssembly.Module];

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error("A part of Erfscope could not be loaded. Check the connection, and try again");
  // Not every static host knows the type that streaming insists on.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** A failure is not remembered. */
function once(load: () => Promise<Program>): () => Promise<Program> {
  let loading: Promise<Program> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export const viewerProgram = once(async () => [ViewerWorker, await compile(viewerUrl)]);

export const jobProgram = once(async () => {
  const compiled = await compile(jobsUrl);
  return [(await import("./job-worker.ts?worker&inline")).default, compiled];
});
