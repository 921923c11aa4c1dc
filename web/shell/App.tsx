import { later } from "../components/later.tsx";
import { ContextMenu } from "../components/Menu.tsx";
import { dialogs } from "../state/dialogs.ts";
import { sources } from "../state/files.ts";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { Welcome } from "./Welcome.tsx";

const loadWorkbench = async () => (await import("./Workbench.tsx")).Workbench;
const Workbench = later(loadWorkbench);
// It loads behind the start page, as the engine does.
loadWorkbench().catch(() => undefined);

export function App() {
  return (
    <>
      <Header />
      {sources.value.files > 0 ? <Workbench /> : <Welcome />}
      <footer class="bottom">
        <Notices passing={false} />
        <StatusBar />
      </footer>
      <ContextMenu />
      {dialogs.value}
    </>
  );
}
