// npm start: builds, and serves the page on loopback. Arguments go to `erfscope serve`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildProduct } from "./lib/product.mjs";
import { root } from "./lib/shell.mjs";

await buildProduct();
await import(pathToFileURL(join(root, "lib", "cli.js")).href);
