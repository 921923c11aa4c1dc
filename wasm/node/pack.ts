import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { invalid } from "../error.ts";
import type { ArchiveFormat } from "../types.ts";
import type { ErfVersion, PackOptions } from "./api.ts";
import { filesIn, identityOf, statOf } from "./disk.ts";
import { Host } from "./host.ts";
import { writeOutput } from "./writing.ts";

function kindOf(version: ErfVersion): ArchiveFormat {
  const kind = ({ "2.0": "erf20", "2.2": "erf22", "3.0": "erf30" } as const)[version];
  if (!kind) throw invalid(`the formats that are written are 2.0, 2.2 and 3.0, not ${version}`);
  return kind;
}

function secondsOf(date: Date | undefined): number {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (date || !epoch) return (date ?? new Date()).getTime() / 1000;
  if (!/^\d+$/.test(epoch)) throw invalid(`SOURCE_DATE_EPOCH has to be a number of seconds, not "${epoch}"`);
  return Number(epoch);
}

function wholeSeconds(date: Date | undefined): number {
  return Math.min(Math.max(Math.floor(secondsOf(date)) || 0, 0), 1e12);
}

async function packDazip(path: string, output: string, options: PackOptions): Promise<{ files: number }> {
  const { format, compress, password, addIn = {} } = options;
  if (format || compress || password) throw invalid("a DAZIP is a ZIP, and has none of an ERF's formats or passwords");
  const {
    uid = "",
    title = "",
    description = "",
    author = "",
    version = "",
    url = "",
    campaign = "",
    priority = "",
  } = addIn;
  const form = {
    uid,
    title,
    description,
    publisher: author,
    version,
    url,
    extendedModule: campaign,
    priority: String(priority),
  };
  const { host, scopes } = await Host.open([resolve(path)], {});
  try {
    const secondsSince1970 = wholeSeconds(options.date);
    const folder = (scopes[0] ?? "").slice("dir:".length);
    const address = host.engine.newDazip({ id: host.takeId(), folder, form, secondsSince1970 });
    const bytes = host.engine.beginPack({ address, secondsSince1970 });
    return { files: (await writeOutput(host, output, bytes, options)).files };
  } finally {
    host.close();
  }
}

/** Writes every file below a folder into a new ERF or DAZIP. V2.x has no folders, so only V3.0 keeps them in its names. */
export async function pack(folder: string, output: string, options: PackOptions = {}): Promise<{ files: number }> {
  if (!statOf(folder).isDirectory()) throw invalid(`${folder} is not a folder`);
  const files = filesIn(folder, (error) => {
    throw error;
  });
  const existing = statSync(output, { bigint: true, throwIfNoEntry: false });
  if (existing && files.some((file) => identityOf(file.stats) === identityOf(existing))) {
    throw invalid(`${output} is one of the inputs, which are never changed. Write the archive outside ${folder}`);
  }
  if (/\.dazip$/i.test(output)) return packDazip(folder, output, options);
  const { format, compress, password } = options;
  const host = await Host.start();
  try {
    const { engine } = host;
    const contents = host.addFiles(
      files.map(({ path, stats }) => ({ path, size: Number(stats.size), treatment: "hidden", content: path })),
    );
    const address = engine.newArchive({ id: host.takeId() });
    const names = files.map(({ path, relative }) =>
      format === "3.0" ? relative.replaceAll("/", "\\") : basename(path),
    );
    engine.change({ orders: names.map((text, index) => ({ op: "add", address, text, content: contents[index] })) });
    const bytes = engine.beginPack({
      address,
      format: format && kindOf(format),
      compress: compress || undefined,
      password,
      secondsSince1970: wholeSeconds(options.date),
    });
    return { files: (await writeOutput(host, output, bytes, options)).files };
  } finally {
    host.close();
  }
}
