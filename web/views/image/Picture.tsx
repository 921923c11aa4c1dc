import type { Address } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { Fault } from "../../components/Messages.tsx";
import { engine } from "../../state/engine.ts";
import { Pixels } from "./Pixels.tsx";

/** A larger picture is scaled down to this. */
const LARGEST_SIDE = 2048;

/** A resource's picture in the channels that show it best, no wider than its place. */
export function Picture({ address, label = "The texture" }: { address: Address; label?: string }) {
  const { value: surface, error } = useAnswer(() => engine.thumbnail({ address, side: LARGEST_SIDE }), [address]);
  if (error) return <Fault error={error} />;
  return surface ? <Pixels surface={surface} label={label} style={{ maxWidth: "100%" }} /> : null;
}
