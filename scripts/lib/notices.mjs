// The notices, with the licence of each library that ships, from that library's own files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { libraries } from "./libraries.mjs";
import { PINS } from "./pins.mjs";
import { output, root } from "./shell.mjs";
import { emscripten } from "./toolchain.mjs";

export function noticesText() {
  const sources = libraries();
  const toolchain = output("em-config", ["EMSCRIPTEN_ROOT"], { env: emscripten() }).trim();
  const licences = {
    Erfscope: join(root, "LICENSE"),
    ...Object.fromEntries(
      Object.entries(PINS).flatMap(([name, { licence }]) => (licence ? [[name, join(sources, name, licence)]] : [])),
    ),
    Emscripten: join(toolchain, "LICENSE"),
    musl: join(toolchain, "system/lib/libc/musl/COPYRIGHT"),
    ...Object.fromEntries(
      [
        "preact",
        "@preact/signals",
        "comlink",
        "idb",
        "three",
        "@codemirror/view",
        "@lezer/common",
        "style-mod",
        "w3c-keyname",
        "crelt",
      ].map((name) => [name, join(root, "node_modules", name, "LICENSE")]),
    ),
  };
  const texts = Object.entries(licences).map(([name, file]) => `==== ${name} ====\n\n${readFileSync(file, "utf8")}`);
  return [readFileSync(join(root, "NOTICES.md"), "utf8"), ...texts].join("\n\n");
}
