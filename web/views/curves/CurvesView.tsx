import { useAnswer } from "../../components/hooks.ts";
import { Fault } from "../../components/Messages.tsx";
import { engine } from "../../state/engine.ts";
import type { ViewProps } from "../view.ts";
import { ClipTracks } from "./ClipTracks.tsx";
import { Emitters } from "./Emitters.tsx";
import "./curves.css";

export function CurvesView({ resource: { address } }: ViewProps) {
  const { value, error } = useAnswer(() => engine.curves({ address }), [address]);
  if (error) return <Fault error={error} />;
  if (!value?.sets[0]) return null;
  return value.isClip ? <ClipTracks clip={value.sets[0]} /> : <Emitters emitters={value.sets} />;
}
