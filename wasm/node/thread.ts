// A thread that helps with the batches of one job.
import { parentPort } from "node:worker_threads";
import { Host } from "./host.ts";
import { type Assignment, work } from "./threads.ts";

const assignment = await new Promise<Assignment>((resolve) => parentPort?.once("message", resolve));
const host = await Host.start(assignment.recipe);
await work(host, assignment, (report) => parentPort?.postMessage(report));
host.close();
