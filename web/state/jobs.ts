// Long work, shown in the status bar.
import { type Signal, signal } from "@preact/signals";
import type { Control } from "../../wasm/browser/jobs.ts";

export interface Job {
  label: string;
  /** From 0 to 1, or undefined while that is unknown. */
  share: Signal<number | undefined>;
  cancel(): void;
}

export const jobs = signal<Job[]>([]);

export async function runJob<T>(
  label: string,
  work: (control: Control) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  const controller = new AbortController();
  const job: Job = { label, share: signal(undefined), cancel: () => controller.abort() };
  jobs.value = [...jobs.value, job];
  try {
    return await work({
      signal: outer ? AbortSignal.any([controller.signal, outer]) : controller.signal,
      onProgress(share) {
        job.share.value = Math.round(share * 100) / 100;
      },
    });
  } finally {
    jobs.value = jobs.value.filter((other) => other !== job);
  }
}
