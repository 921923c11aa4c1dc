import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { byteSize, counted } from "../format.ts";
import { isAddress } from "../state/addresses.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { type Job, jobs } from "../state/jobs.ts";
import { place } from "../state/place.ts";
import { Notices } from "./Notices.tsx";

export function JobProgress({ job }: { job: Job }) {
  return (
    <span class="job">
      {job.label}
      {job.share.value === undefined ? (
        <progress aria-label={job.label} />
      ) : (
        <progress aria-label={job.label} value={job.share.value} />
      )}
      <button type="button" class="link" onClick={job.cancel}>
        Cancel
      </button>
    </span>
  );
}

function ScopeFacts() {
  const { scope } = place.value;
  const archive = useAnswer(
    async () => (isAddress(scope) ? engine.archiveInfo({ address: scope }) : undefined),
    [scope],
  ).value;
  const { files, rows } = sources.value;
  const built = archive?.facts.find(({ label }) => label === "built");
  const archives = rows.filter(({ kind }) => kind === "archive").length;
  const parts = archive
    ? [
        archive.format,
        counted(archive.entries, "file"),
        byteSize(archive.size),
        built && `built ${built.text}`,
        archive.encrypted && (archive.locked ? "encrypted" : "unlocked"),
      ]
    : [files > 0 && counted(files, "file"), archives > 0 && counted(archives, "archive")];
  return <span class="scope-facts">{parts.filter(Boolean).join(" · ")}</span>;
}

export function StatusBar() {
  return (
    <div class="status">
      <ScopeFacts />
      {jobs.value.map((job, index) => (
        <JobProgress key={index} job={job} />
      ))}
      <span class="spring" />
      <Notices passing />
      <a href="privacy.html" target="_blank" rel="noopener">
        <Icon name="shield" />
        Nothing leaves this computer
      </a>
    </div>
  );
}
