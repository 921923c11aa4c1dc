import type { Address } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { later } from "../components/later.tsx";
import { Diagnostics, Facts, Fault } from "../components/Messages.tsx";
import { byteSize, fileNameOf, grouped } from "../format.ts";
import { MakeButtons } from "../making/MakeButtons.tsx";
import { useSwitches } from "../shell/PlaythroughChoice.tsx";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { openScope, show } from "../state/place.ts";
import { extractOne } from "../transfer/extract.tsx";
import { NamelessEntries } from "./NamelessEntries.tsx";
import { reportFault } from "./report-fault.ts";
import { ensureUnlocked } from "./Unlock.tsx";

export const DownloadPreview = later(async () => (await import("../mods/DownloadPreview.tsx")).DownloadPreview);
const AddInCards = later(async () => (await import("../views/summary/AddInCards.tsx")).AddInCards);

/** An archive's header. `isListed` says that its entries are beside it already. */
export function ArchivePage({
  address,
  isListed,
  isCurrent = true,
}: {
  address: Address;
  isListed: boolean;
  isCurrent?: boolean;
}) {
  const { value: archive, error, isCurrent: isRead } = useAnswer(() => engine.archiveInfo({ address }), [address]);
  const isBesideInstall = useSwitches()?.isInstall;
  if (!archive) return error ? <Fault error={error} /> : null;
  const isDownload = ["zip", "seven-zip", "rar"].includes(archive.kind) && !/\.xls[xm]$/i.test(archive.name);
  const facts = [
    { label: "format", text: archive.format },
    { label: "files", text: grouped(archive.entries) },
    { label: "size", text: byteSize(archive.size) },
    ...archive.facts,
  ];
  return (
    <div class="page">
      <h2>
        <Icon name={archive.locked ? "lock" : "archive"} /> <bdi>{fileNameOf(archive.name)}</bdi>
      </h2>
      <Facts facts={facts} />
      <div class="actions" inert={!isCurrent || !isRead}>
        {!isListed && (
          <>
            <button type="button" class="primary" data-focus onClick={() => openScope(address)}>
              Show its files
            </button>
            <button type="button" onClick={() => attempt(() => extractOne(archive))}>
              <Icon name="download" />
              Extract
            </button>
          </>
        )}
        {/\.xls[xm]$/i.test(archive.name) && <MakeButtons address={address} imports={["gda", "tlk"]} />}
        {isDownload && !isBesideInstall && (
          <button type="button" onClick={() => show({ preview: address })}>
            What would it install?
          </button>
        )}
        {archive.locked && (
          <button type="button" onClick={() => attempt(() => ensureUnlocked(address))}>
            <Icon name="lock" />
            Enter its password…
          </button>
        )}
      </div>
      <Diagnostics items={archive.diagnostics} />
      {isDownload && isBesideInstall && <DownloadPreview key={address} scope={address} />}
      {archive.kind === "zip" && <AddInCards archive={archive} />}
      {archive.kind === "erf30" && <NamelessEntries count={archive.nameless} />}
      <p class="hint">
        {isListed && "Choose a file to see what is in it. "}
        <button type="button" class="link" onClick={() => attempt(() => reportFault(address))}>
          This file reads wrong…
        </button>
      </p>
    </div>
  );
}
