import { useSignal } from "@preact/signals";
import type { CurveSet } from "../../../wasm/types.ts";
import { useSeat } from "../../components/seat.ts";
import { counted } from "../../format.ts";
import { holderOf } from "../holder.ts";
import { Plot, TimeAxis } from "./Plot.tsx";

function Settings({ settings }: Pick<CurveSet, "settings">) {
  const seat = useSeat();
  const groups = [...new Set(settings.map(({ group }) => group))];
  return (
    <div class="settings">
      {groups.map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <dl>
            {settings
              .filter((setting) => setting.group === group)
              .map(({ name, value, path }) => (
                <div key={path}>
                  <dt>{name}</dt>
                  <dd>
                    <button
                      type="button"
                      class="link"
                      title="Show the field"
                      onClick={() => seat.go({ view: "fields", field: path })}
                    >
                      {value}
                    </button>
                  </dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

export function Emitters({ emitters }: { emitters: CurveSet[] }) {
  const seat = useSeat();
  const cursor = useSignal<number | undefined>(undefined);
  const emitter = emitters[holderOf(emitters, seat.spot().field) ?? 0];
  if (!emitter) return null;
  return (
    <>
      <div class="toolbar">
        <label>
          Emitter
          <select value={emitter.path} onChange={(event) => seat.go({ field: event.currentTarget.value }, "replace")}>
            {emitters.map(({ name, path }) => (
              <option key={path} value={path}>
                {name || "unnamed"}
              </option>
            ))}
          </select>
        </label>
        <span class="hint">{counted(emitters.length, "emitter")}</span>
      </div>
      <div class="emitter">
        {emitter.tracks.length > 0 && (
          <section aria-label="Age map">
            <h3>Age map, over the life of a particle</h3>
            <TimeAxis length={1} cursor={cursor} label={(life) => `${Math.round(life * 100)}%`} />
            {emitter.tracks.map((track, index) => (
              <div key={index} class="track">
                <Plot track={track} length={1} cursor={cursor} />
              </div>
            ))}
          </section>
        )}
        <Settings settings={emitter.settings} />
      </div>
    </>
  );
}
