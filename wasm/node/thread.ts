// A thread that helps with the batches of one job.
import { parentPort, workerData } from "node:worker_threads";
import { Host } from "./host.ts";
import { type Assignment, work } from "./threads.ts";

const assignment = workerData as Assignment;
const host = await Host.start(assignment.recipe);
await work(host, assignment, (report) => parentPort?.postMessage(report));
host.close();
