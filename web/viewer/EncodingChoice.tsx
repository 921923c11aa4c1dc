import type { Description } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { engine, refresh } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";

/** For a file whose 8-bit text does not say which letters its bytes stand for. */
export function EncodingChoice({ resource: { address, encoding } }: { resource: Description }) {
  const encodings = useAnswer(() => engine.encodings(), []).value ?? [];
  const choose = async (name: string) => {
    await engine.chooseEncoding({ address, name: name || undefined });
    refresh();
  };
  return (
    <select
      class="encoding"
      aria-label="Encoding"
      title="If the letters look wrong, choose the alphabet that the file was written in"
      value={encoding ?? ""}
      onChange={({ currentTarget }) => attempt(() => choose(currentTarget.value))}
    >
      <option value="">Encoding: usual</option>
      {encodings.map(({ name, title }) => (
        <option key={name} value={name}>
          {title} ({name})
        </option>
      ))}
    </select>
  );
}
