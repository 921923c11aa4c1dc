import { render } from "preact";
import { App } from "./shell/App.tsx";
import { start } from "./shell/start.ts";

const root = document.getElementById("app") as HTMLElement;

// The smallest module that uses a SIMD instruction.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

function missingFeature(): string | undefined {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return "WebAssembly SIMD";
  if (typeof Worker !== "function") return "Web Workers";
  if (typeof HTMLDialogElement !== "function" || !AbortSignal.any || !CSS.supports("color", "light-dark(red, red)")) {
    return "features that browsers have had since 2024";
  }
  return undefined;
}

const missing = missingFeature();
root.replaceChildren();
if (missing) {
  render(
    <main class="prose">
      <h1>This browser cannot run Erfscope</h1>
      <p role="alert">It lacks {missing}, or has it switched off. A current Chrome, Edge or Firefox will work.</p>
    </main>,
    root,
  );
} else {
  start();
  render(<App />, root);
}
