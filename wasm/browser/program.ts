// The worker and its WebAssembly, which load behind the page. Started from a blob, a worker inherits the page's policy.
import engineUrl from "#build/erfscope.wasm?url";

/** Its address holds a hash of it. */
export const ENGINE_BUILD = engineUrl;

type Program = [Worker: new (options: { name: string }) => Worker, compiled: WebAssembly.Module];

async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error("A part of Erfscope could not be loaded. Check the connection, and try again");
  // Not every static host knows the type that streaming insists on.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function load(): Promise<Program> {
  const [worker, compiled] = await Promise.all([import("./worker.ts?worker&inline"), compile(engineUrl)]);
  return [worker.default, compiled];
}

let loading: Promise<Program> | undefined;

/** A failure is not remembered. */
export function loadProgram(): Promise<Program> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
