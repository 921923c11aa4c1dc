import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Fault } from "./Messages.tsx";

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (outcome === "failed")
      return <Fault error="This part of Erfscope could not be loaded. Check the connection, and reload the page" />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
