// Two C++ types of one name link without a word, and then share the code of their templates, such as std::vector's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** The types that other files could see, with their namespaces. It relies on clang-format's layout. @param {string} code */
function typesIn(code) {
  /** @type {string[]} */
  const namespaces = [];
  const types = [];
  for (const line of code.split("\n")) {
    const opened = /^namespace ([\w:]*) ?\{$/.exec(line);
    if (opened) namespaces.push(opened[1] ?? "");
    if (line.startsWith("}  // namespace")) namespaces.pop();
    const name = /^(?:struct|class|enum class) (\w+)(?: final)?(?: : [^{;]*)?(?: \{|$)/.exec(line)?.[1];
    if (name && !namespaces.includes("")) types.push([...namespaces, name].join("::"));
  }
  return types;
}

/** @param {[path: string, code: string][]} files */
export function typesDefinedTwice(files) {
  /** @type {Map<string, string>} */
  const homes = new Map();
  const faults = [];
  for (const [path, code] of files) {
    for (const type of typesIn(code)) {
      if (homes.has(type)) faults.push(`${type} is defined in ${homes.get(type)} and in ${path}`);
      homes.set(type, path);
    }
  }
  return faults;
}

/** @param {string[]} paths */
export function checkTypeNames(paths) {
  const faults = typesDefinedTwice(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}
