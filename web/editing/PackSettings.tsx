import type { ArchiveInfo, ErfVersion, PackOrder } from "../../wasm/types.ts";

export interface Settings {
  format: ErfVersion;
  compress: boolean;
  encryption: "none" | "keep" | "new";
  password: string;
}

const FORMATS: Record<ErfVersion, string> = {
  "2.0": "ERF V2.0: Origins, plain",
  "2.2": "ERF V2.2: Origins, with compression or a password",
  "3.0": "ERF V3.0: Dragon Age II",
};

export function versionOf(archive: ArchiveInfo | undefined): ErfVersion | undefined {
  return (Object.keys(FORMATS) as ErfVersion[]).find((version) => archive?.format === `ERF V${version}`);
}

export function settingsOf(archive: ArchiveInfo | undefined): Settings {
  const format = versionOf(archive);
  return {
    format: format ?? "2.0",
    compress: Boolean(format && archive?.compressed),
    encryption: archive?.encrypted ? "keep" : "none",
    password: "",
  };
}

export function orderOf({ format, compress, encryption, password }: Settings): Partial<PackOrder> {
  if (encryption === "new" && password.trim() === "") throw new Error("Type a password, or generate one");
  return { format, compress, ...(encryption !== "keep" && { password: encryption === "new" ? password : "" }) };
}

/** What a format lacks is switched off with it. */
function withFormat(settings: Settings, format: ErfVersion, original: ErfVersion | undefined): Settings {
  const canEncrypt = settings.encryption === "new" ? format === "2.2" : format === original;
  return {
    ...settings,
    format,
    compress: settings.compress && format !== "2.0",
    encryption: canEncrypt ? settings.encryption : "none",
  };
}

function randomPassword(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

interface Props {
  archive: ArchiveInfo | undefined;
  settings: Settings;
  onChange(settings: Settings): void;
}

export function PackSettings({ archive, settings, onChange }: Props) {
  const { format, compress, encryption, password } = settings;
  const change = (changes: Partial<Settings>) => onChange({ ...settings, ...changes });
  return (
    <>
      <label>
        Format
        <select
          value={format}
          onChange={({ currentTarget }) =>
            onChange(withFormat(settings, currentTarget.value as ErfVersion, versionOf(archive)))
          }
        >
          {Object.entries(FORMATS).map(([version, label]) => (
            <option key={version} value={version}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {archive && !versionOf(archive) && (
        <p class="hint">Erfscope does not write {archive.format}, so the copy is an ERF of Dragon Age.</p>
      )}
      {format !== "2.0" && (
        <>
          <label>
            <input type="checkbox" checked={compress} onChange={() => change({ compress: !compress })} />
            Compress the entries
          </label>
          <label>
            Encryption
            <select
              value={encryption}
              onChange={({ currentTarget }) => change({ encryption: currentTarget.value as Settings["encryption"] })}
            >
              <option value="none">None</option>
              {archive?.encrypted && format === versionOf(archive) && <option value="keep">As in the original</option>}
              {format === "2.2" && <option value="new">Blowfish, with a new key</option>}
            </select>
          </label>
        </>
      )}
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
      {encryption !== "none" && (
        <p class="message warning">
          This cipher mode is the game’s own, and it is weak protection. Names stay readable, and patterns in the data
          show through.
        </p>
      )}
    </>
  );
}
