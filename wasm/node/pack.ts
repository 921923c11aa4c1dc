import { statSync } from "node:fs";
import { basename } from "node:path";
import { invalid } from "../error.ts";
import type { PackOptions } from "./api.ts";
import { filesIn, identityOf, statOf } from "./disk.ts";
import { Host } from "./host.ts";
import { writeOutput } from "./writing.ts";

function secondsOf(date: Date | undefined): number {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (date || !epoch) return (date ?? new Date()).getTime() / 1000;
  if (!/^\d+$/.test(epoch)) throw invalid(`SOURCE_DATE_EPOCH has to be a number of seconds, not "${epoch}"`);
  return Number(epoch);
}

/** Writes every file below a folder into a new ERF. V2.x has no folders, so only V3.0 keeps them in its names. */
export async function pack(folder: string, output: string, options: PackOptions = {}): Promise<{ files: number }> {
  if (!statOf(folder).isDirectory()) throw invalid(`${folder} is not a folder`);
  const files = filesIn(folder, (error) => {
    throw error;
  });
  const existing = statSync(output, { throwIfNoEntry: false });
  if (existing && files.some((file) => identityOf(file.stats) === identityOf(existing))) {
    throw invalid(`${output} is one of the inputs, which are never changed. Write the archive outside ${folder}`);
  }
  const { format, compress, password } = options;
  const host = await Host.start();
  try {
    const changes = files.map(({ path, relative, stats }) => ({
      name: format === "3.0" ? relative.replaceAll("/", "\\") : basename(path),
      content: host.addFile({ name: path, size: stats.size, treatment: "hidden", content: path }),
    }));
    const settings = {
      ...(format && { format }),
      ...(compress && { compress }),
      ...(password !== undefined && { password }),
    };
    const { bytes } = host.engine.beginPack({ changes, date: secondsOf(options.date), ...settings });
    return { files: (await writeOutput(host, output, bytes, options)).files };
  } finally {
    host.close();
  }
}
