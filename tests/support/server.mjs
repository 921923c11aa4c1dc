import { spawn } from "node:child_process";
import { once } from "node:events";
import { cli } from "./inputs.mjs";

/** Runs `erfscope serve` on a free port. */
export async function serve(program = cli) {
  const server = spawn(process.execPath, [program, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [output] = await once(server.stdout, "data");
  return { url: /http:\S+/.exec(output)[0], stop: () => server.kill() };
}
