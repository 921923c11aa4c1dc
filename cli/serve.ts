// Serves the built page on loopback.
import { readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { ioError } from "../wasm/node/disk.ts";
import { type Command, DONE, WrongCall } from "./command.ts";
import { printLines } from "./terminal.ts";

/** Always the same if it is free, because what a browser stores belongs to one port. */
const USUAL_PORT = 8209;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/** Requests are looked up in a list, so none can name a file outside the site. */
function readSite(): Map<string, Buffer> {
  const root = fileURLToPath(new URL("../dist", import.meta.url));
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) !== "");
  return new Map(names.map((name) => [`/${name.split(sep).join("/")}`, readFileSync(join(root, name))]));
}

async function listen(site: Map<string, Buffer>, port: number): Promise<number> {
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => {
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/^\/$/, "/index.html");
    const content = site.get(path);
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!content) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    else
      response
        .writeHead(200, {
          "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
          "Cache-Control": "no-cache",
        })
        .end(content);
  });
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  return (server.address() as AddressInfo).port;
}

export const serve: Command = {
  usage: "[--port N]",
  does: "serves the page on this computer and prints its address (the default)",
  operands: [0, 0],
  options: ["port"],
  async run({ options }) {
    const wanted = options.port ?? String(USUAL_PORT);
    if (!/^\d+$/.test(wanted) || Number(wanted) > 65_535)
      throw new WrongCall(`--port takes a number up to 65535, not "${wanted}"`);
    const site = readSite();
    const port = await listen(site, Number(wanted)).catch((error: unknown) => {
      if (options.port === undefined) return listen(site, 0);
      throw ioError(`cannot listen on port ${wanted}`, error);
    });
    printLines([`Erfscope is at http://127.0.0.1:${port}/`, "Ctrl+C stops it."]);
    return DONE;
  },
};
