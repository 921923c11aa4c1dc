// The shells of Windows leave `*.erf` to the program.
import { existsSync, readdirSync } from "node:fs";

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder || ".").sort();
  } catch {
    return [];
  }
}

function matcherOf(part: string): RegExp {
  const escaped = part.replace(/[$()+.[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", ".*").replaceAll("?", ".")}$`, "i");
}

function expand(pattern: string): string[] {
  const [, folder = "", part = "", rest = ""] =
    /^((?:\\\\\?\\)?(?:[^*?]*[\\/])?)([^\\/]*[*?][^\\/]*)(.*)$/.exec(pattern) ?? [];
  if (part === "" || pattern.startsWith("\\\\?\\") !== folder.startsWith("\\\\?\\"))
    return existsSync(pattern) ? [pattern] : [];
  const matcher = matcherOf(part);
  return namesIn(folder)
    .filter((name) => matcher.test(name))
    .flatMap((name) => expand(folder + name + rest));
}

/** A pattern that matches nothing stays, so that the error names it. */
export function withWildcardsExpanded(paths: readonly string[], platform = process.platform): string[] {
  if (platform !== "win32") return [...paths];
  return paths.flatMap((path) => {
    const found = expand(path);
    return found.length > 0 ? found : [path];
  });
}
