// Plain JavaScript, because the build uses it too, to ask the module for its TypeScript types.
import createModule from "#build/erfscope.mjs";

/** @param {WebAssembly.Module} compiled @returns {ReturnType<typeof createModule>} */
export function instantiate(compiled) {
  return new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}
