import { Empty } from "../components/Messages.tsx";
import { Pane } from "../components/Pane.tsx";
import { Entries } from "../entries/Entries.tsx";
import { Sources } from "../sources/Sources.tsx";
import { sources } from "../state/files.ts";
import { place } from "../state/place.ts";
import { ArchivePage } from "../viewer/ArchivePage.tsx";
import { Viewer } from "../viewer/Viewer.tsx";
import { AwaitedFile } from "./Welcome.tsx";

function Shown() {
  const { scope, address } = place.value;
  if (address !== undefined) return <Viewer address={address} />;
  return /^\d/.test(scope) ? (
    <ArchivePage address={scope} isListed />
  ) : (
    <Empty>Choose an entry to see what is in it.</Empty>
  );
}

export function Workbench() {
  const { scope } = place.value;
  return (
    <>
      <AwaitedFile />
      <main class="workbench">
        {sources.value.rows.length > 1 && (
          <Pane name="sources" label="Sources" width={220}>
            <Sources />
          </Pane>
        )}
        <Pane name="list" label="Lists" width={400}>
          <Entries key={scope} scope={scope} />
        </Pane>
        <section class="shown" aria-label="Content">
          <Shown />
        </section>
      </main>
    </>
  );
}
