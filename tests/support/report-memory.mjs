// Loaded into a process with --import, this writes its peak memory in KiB to descriptor 3.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const STATUS = "/proc/self/status";

/** On Linux, maxRSS begins at the size of the parent process. */
const peak = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1] : process.resourceUsage().maxRSS;

if (isMainThread) process.on("exit", () => writeSync(3, String(peak())));
