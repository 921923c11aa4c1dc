import type { ArchiveFormat, ArchiveInfo, PackOrder } from "../../wasm/types.ts";

export interface Settings {
  format: ArchiveFormat;
  compress: boolean;
  encryption: "none" | "keep" | "new";
  password: string;
}

/** Those that any archive can be saved as. */
const FORMATS: Partial<Record<ArchiveFormat, string>> = {
  erf20: "ERF V2.0: Origins, plain",
  erf22: "ERF V2.2: Origins, with compression or a password",
  erf30: "ERF V3.0: Dragon Age II",
};

const hasSettings = (format: ArchiveFormat) => format === "erf22" || format === "erf30";

const isReadOnly = (kind: ArchiveFormat) => kind === "seven-zip" || kind === "rar";

export function settingsOf({ kind, compressed, encrypted }: ArchiveInfo): Settings {
  return {
    format: isReadOnly(kind) ? "erf30" : kind,
    compress: compressed,
    encryption: encrypted ? "keep" : "none",
    password: "",
  };
}

/** A password is never dropped unasked: the user has to choose "None". */
function encryptionFault({ format, encryption }: Settings, archive: ArchiveInfo): string | undefined {
  const fits = encryption === "none" || format === (encryption === "new" ? "erf22" : archive.kind);
  return fits ? undefined : "This format cannot have that password. Choose another format or another encryption";
}

export function orderOf(settings: Settings, archive: ArchiveInfo): Partial<PackOrder> {
  const { format, compress, encryption, password } = settings;
  const fault = encryptionFault(settings, archive);
  if (fault) throw new Error(fault);
  if (encryption === "new" && password.trim() === "") throw new Error("Type a password, or generate one");
  if (!FORMATS[format]) return {};
  const passwords = { none: "", keep: undefined, new: password };
  return { format, compress: compress && hasSettings(format), password: passwords[encryption] };
}

function randomPassword(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

interface Props {
  archive: ArchiveInfo;
  settings: Settings;
  onChange(settings: Settings): void;
}

export function PackSettings({ archive, settings, onChange }: Props) {
  const { format, compress, encryption, password } = settings;
  const change = (changes: Partial<Settings>) => onChange({ ...settings, ...changes });
  const formats =
    FORMATS[archive.kind] || isReadOnly(archive.kind)
      ? FORMATS
      : { [archive.kind]: `${archive.format}, as the original`, ...FORMATS };
  const fault = encryptionFault(settings, archive);
  return (
    <>
      <label>
        Format
        <select
          value={format}
          onChange={({ currentTarget }) => change({ format: currentTarget.value as ArchiveFormat })}
        >
          {Object.entries(formats).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {isReadOnly(archive.kind) && (
        <p class="hint">{archive.format} is read and not written. Extracting it keeps its folders.</p>
      )}
      {archive.kind === "zip" && format !== "zip" && format !== "erf30" && (
        <p class="hint">This format has no folders: the files keep only their names.</p>
      )}
      {hasSettings(format) && (
        <label>
          <input type="checkbox" checked={compress} onChange={() => change({ compress: !compress })} />
          Compress the files
        </label>
      )}
      {(hasSettings(format) || encryption !== "none") && (
        <label>
          Encryption
          <select
            value={encryption}
            onChange={({ currentTarget }) => change({ encryption: currentTarget.value as Settings["encryption"] })}
          >
            <option value="none">None</option>
            {archive.encrypted && <option value="keep">As in the original</option>}
            {(format === "erf22" || encryption === "new") && <option value="new">Blowfish, with a new key</option>}
          </select>
        </label>
      )}
      {fault && <p class="message warning">{fault}.</p>}
      {encryption === "new" && (
        <div class="new-password">
          <label>
            Password
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder="A whole number"
              value={password}
              onInput={({ currentTarget }) => change({ password: currentTarget.value })}
            />
          </label>
          <button type="button" onClick={() => change({ password: randomPassword() })}>
            Generate
          </button>
          <b>Write it down: it is stored nowhere, and cannot be recovered.</b>
        </div>
      )}
      {encryption !== "none" && !fault && (
        <p class="message warning">
          This cipher mode is the game’s own, and it is weak protection. Names stay readable, and patterns in the data
          show through.
        </p>
      )}
    </>
  );
}
