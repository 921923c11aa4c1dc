import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../support/inputs.mjs";

const FOLDER = "/some/sub-path/";
/** It does not know WebAssembly's type. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The plainest of static hosts, with the site under a sub-path. It records what it is asked. */
export async function hostSite() {
  const host = { folder: join(root, "dist"), requests: [], headers: {} };
  const server = createServer(async ({ method, url, headers }, response) => {
    host.requests.push({ method, url, headers });
    const name = url.slice(FOLDER.length) || "index.html";
    const content = url.startsWith(FOLDER) && (await readFile(join(host.folder, name)).catch(() => undefined));
    response
      .writeHead(content ? 200 : 404, {
        ...host.headers,
        "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      })
      .end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
