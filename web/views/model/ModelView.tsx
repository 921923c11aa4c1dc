import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { messageOf } from "../../../wasm/error.ts";
import type { SceneRecord } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { IconButton } from "../../components/Icon.tsx";
import { Empty, Fault } from "../../components/Messages.tsx";
import { useSeat } from "../../components/seat.ts";
import { sentence, stemOf } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { download } from "../../transfer/outgoing.ts";
import { holderOf } from "../holder.ts";
import type { ViewProps } from "../view.ts";
import { BodyChoice, ClipChoice, MATCHING_OVERLAY, ModelChoice } from "./Choices.tsx";
import { NodeOutline } from "./NodeOutline.tsx";
import { Player } from "./Player.tsx";
import { countsOf } from "./parts.ts";
import { RecordList } from "./RecordList.tsx";
import { SceneNotes } from "./SceneNotes.tsx";
import { SwitchBar, switchesFor } from "./SwitchBar.tsx";
import { Viewport } from "./Viewport.tsx";
import "./model.css";

function Workbench({ resource, records }: ViewProps & { records: SceneRecord[] }) {
  const seat = useSeat();
  const { field, part: [playing = ""] = [] } = seat.spot();
  const [choices, setChoices] = useState(() => ({
    record: records[holderOf(records, field) ?? 0]?.path,
    overlay: "",
    clip: playing,
    model: "",
  }));
  // A node from another file has no field here, so the shared selection cannot tell it.
  const [picked, setPicked] = useState<{ node: number | undefined; field: string | undefined }>();
  const time = useSignal(0);
  const ask = async () => ({
    ...(await engine.scene({ address: resource.address, ...choices })),
    record: choices.record,
  });
  const { value: scene, error } = useAnswer(ask, [choices]);
  if (!scene) return <Empty>{error ? sentence(messageOf(error)) : "Reading the model…"}</Empty>;

  const { nodes } = scene;
  const isClipFile = scene.models.length > 0;
  const clip = isClipFile ? scene.clips[0] : scene.clips.find(({ name }) => name === playing);
  const subject = `${scene.record} ${scene.model}`;
  const selected = picked && picked.field === field ? picked.node : holderOf(nodes, field);
  const select = (node: number | undefined, path = nodes[node ?? -1]?.path || undefined) => {
    setPicked({ node, field: path });
    seat.go({ field: path }, "replace");
  };
  const chooseRecord = (record: string) => {
    setChoices({ ...choices, record, overlay: choices.overlay === MATCHING_OVERLAY ? MATCHING_OVERLAY : "" });
    select(undefined, record);
  };
  const chooseClip = (name: string) => {
    time.value = 0;
    seat.go({ part: [name] }, "replace");
    if (name !== "" && !scene.clips.some((known) => known.name === name)) setChoices({ ...choices, clip: name });
  };
  const counts = countsOf(nodes);
  const switches = switchesFor(nodes);
  const saveAsShown = async () => {
    const hiddenNodes = [...nodes.entries()].flatMap(([index, { hidden, kind }]) =>
      index !== selected && (hidden || (kind === "collision" && !switches.collision)) ? [index] : [],
    );
    const withoutTextures = !switches.textures || switches.wireframe;
    const { bytes } = await engine.scene({ address: resource.address, ...choices, hiddenNodes, withoutTextures });
    download(`${saveName}.glb`, bytes);
  };
  const saveName = records.find(({ path }) => path === scene.record)?.name ?? stemOf(resource.name);
  return (
    <>
      <SwitchBar nodes={nodes} />
      <div class="model">
        <div class="model-side">
          {records.length > 0 && <RecordList records={records} chosen={choices.record} onChoose={chooseRecord} />}
          {nodes.length > 0 && <NodeOutline key={subject} nodes={nodes} selected={selected} onSelect={select} />}
        </div>
        {nodes.length > 0 ? (
          <Viewport
            scene={scene}
            subject={subject}
            switches={switches}
            selected={selected}
            clip={clip?.name ?? ""}
            time={time}
            onPick={select}
          />
        ) : (
          <Empty>Choose a model to play this animation on.</Empty>
        )}
      </div>
      <div class="toolbar model-choices">
        {scene.overlays.length > 0 && (
          <BodyChoice
            scene={scene}
            chosen={choices.overlay}
            onChoose={(overlay) => setChoices({ ...choices, overlay })}
          />
        )}
        {resource.views.includes("curves") && !isClipFile && (
          <button type="button" class="link" onClick={() => seat.go({ view: "curves" })}>
            Show the emitters' settings
          </button>
        )}
        {isClipFile && (
          <ModelChoice scene={scene} chosen={scene.model} onChoose={(model) => setChoices({ ...choices, model })} />
        )}
        {scene.openClips.length > 0 && <ClipChoice scene={scene} chosen={playing} onChoose={chooseClip} />}
        {clip && clip.channels > 0 && <Player key={clip.name} length={clip.length} time={time} />}
      </div>
      <div class="model-counts">
        <span class="hint" title={counts}>
          {counts}
        </span>
        {nodes.length > 0 && (
          <IconButton icon="download" label="Save what is shown as GLB" onClick={() => attempt(saveAsShown)} />
        )}
      </div>
      <SceneNotes scene={scene} clip={clip} />
    </>
  );
}

export function ModelView({ resource }: ViewProps) {
  const { value: records, error } = useAnswer(
    () => engine.sceneRecords({ address: resource.address }),
    [resource.address],
  );
  if (error) return <Fault error={error} />;
  return records ? <Workbench resource={resource} records={records} /> : null;
}
