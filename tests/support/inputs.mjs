// Inputs for the Node.js and browser tests.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = join(root, "lib", "cli.js");

/** Real files, which are not part of the project. */
export const samples = resolve(root, process.env.ERFSCOPE_SAMPLES ?? "../shared/samples");
export const hasSamples = existsSync(samples);

export const SAMPLE = join(root, "dist", "lantern_of_ashmere.dazip");
export const SAMPLE_PASSWORD = "20091103";

const scratch = mkdtempSync(join(tmpdir(), "erfscope-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, by path. It is removed when the process ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "t"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fileWith(name, content) {
  return join(folderWith({ [name]: content }), name);
}

/** The bytes of one of the sample's files. */
export async function sampleBytes(entry) {
  const { open } = await import("../../lib/index.js");
  return (await open(SAMPLE, { password: SAMPLE_PASSWORD })).entry(entry).bytes();
}

/** An ERF V2.0 of [name, content] pairs, with whatever names it is given. */
export function erfOf(entries) {
  const head = Buffer.alloc(32 + 72 * entries.length);
  head.write("ERF V2.0", "utf16le");
  head.writeUInt32LE(entries.length, 16);
  let offset = head.length;
  const contents = entries.map(([name, content], index) => {
    const bytes = Buffer.from(content);
    const record = 32 + 72 * index;
    head.write(name, record, 64, "utf16le");
    head.writeUInt32LE(offset, record + 64);
    head.writeUInt32LE(bytes.length, record + 68);
    offset += bytes.length;
    return bytes;
  });
  return Buffer.concat([head, ...contents]);
}
