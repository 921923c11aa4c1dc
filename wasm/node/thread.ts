// A thread that helps with the batches of one job. It is sent the journal, and then its assignment.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Call } from "../journal.ts";
import { Host } from "./host.ts";
import { plan } from "./tasks.ts";
import { type Assignment, work } from "./threads.ts";

async function help(port: MessagePort) {
  const messages = on(port, "message");
  const nextMessage = async <Message>() => (await messages.next()).value[0] as Message;

  const host = await Host.start(workerData as WebAssembly.Module);
  host.follow(await nextMessage<Call[]>());
  const assignment = await nextMessage<Assignment>();
  await work(host, assignment, plan(host, assignment.task), (report) => port.postMessage(report));
  host.close();
  port.close();
}

// An exception reaches the calling thread, whereas Node.js can be told to pass over a rejection.
help(parentPort as MessagePort).catch((error: unknown) =>
  process.nextTick(() => {
    throw error;
  }),
);
