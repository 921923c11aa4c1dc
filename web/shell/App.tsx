import { dialogs } from "../state/dialogs.ts";
import { sources } from "../state/files.ts";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { Welcome } from "./Welcome.tsx";
import { Workbench } from "./Workbench.tsx";

export function App() {
  return (
    <>
      <Header />
      {sources.value.files > 0 ? <Workbench /> : <Welcome />}
      <StatusBar />
      <Notices />
      {dialogs.value}
    </>
  );
}
