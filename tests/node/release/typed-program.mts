// Uses every released type and each of its members. It is compiled and never run.
import type * as Released from "erfscope";
import { diff, ErfscopeError, open, openAll, pack } from "erfscope";

/** An optional member has to exist too, which assignment alone would not show. */
declare function expectMembers<Shape>(): <Actual extends Shape>(
  value: Actual & (keyof Shape extends keyof Actual ? unknown : never),
) => void;

const inputs: Released.Input[] = ["a.erf", { name: "a.erf", bytes: new Uint8Array() }];
const opening: Released.OpenOptions = { password: "1", with: inputs, names: "names.txt" };
const control: Released.Control = { signal: AbortSignal.abort(), onProgress: (share: number) => void share };
const extracting: Released.ExtractOptions = { ...control, patterns: ["*"], force: true };
const searching: Released.SearchOptions = { ...control, field: "Cost", type: "int" };
const versions: Released.ErfVersion[] = ["2.0", "2.2", "3.0"];
const packing: Released.PackOptions = { format: versions[0], compress: true, password: "1", date: new Date() };
const formats: Released.ExportFormat[] = ["json", "xml", "csv", "txt", "png", "glb"];
export const severities: Released.Severity[] = ["note", "warning", "error"];
export const kinds: Released.ErrorKind[] = [
  "malformed",
  "unsupported",
  "limit",
  "needs-password",
  "wrong-password",
  "not-found",
  "invalid",
  "io",
];

const resource: Released.Resource = (await open(inputs[0], opening)).entry("a.uti");
const info: Released.Info = resource.info();
expectMembers<{ name: string; format: string; size: number; facts: Record<string, number | string> }>()(info);
const diagnostic: Released.Diagnostic = info.diagnostics[0];
expectMembers<{ severity: string; message: string; offset?: number; line?: number; path?: string }>()(diagnostic);

const entry: Released.Entry = resource.entries()[0];
expectMembers<{ name: string; size: number; type: string; location: string }>()(entry);
expectMembers<{ offset?: number; storedSize?: number; locked?: true; nameless?: true; error?: string }>()(entry);

const field: Released.Field = resource.get("Cost");
expectMembers<{ path: string; name: string; type: string; children: number }>()(field);
expectMembers<{ value?: string; talkId?: number; talk?: string }>()(field);

const converted: Released.Converted = resource.convert(formats[0]);
expectMembers<{ bytes: Uint8Array; missing: string[] }>()(converted);
const extracted: Released.Extracted = await resource.extract("out", extracting);
expectMembers<{ files: number; renamed: string[]; failures: string[] }>()(extracted);
expectMembers<{ files: number }>()(await pack("in", "out.erf", { ...packing, ...control }));

export const bytes: Uint8Array[] = [resource.bytes(), ...resource.chunks()];
export const texts: string[] = [resource.getJson("Cost"), ...(await resource.convertTo("a.json", "json"))];
resource.set("Cost", "1");
await resource.save("b.uti", control);
resource.close();

const collection: Released.Collection = await openAll(inputs, opening);
export const listed: [Released.Entry[], string[]] = [collection.entries(), collection.faults()];
const reports: Released.Report[] = [
  await collection.search("ash", searching),
  await collection.references("a.uti", control),
  await collection.referrers("a.uti", control),
  await collection.conflicts(control),
  await collection.check(control),
  await diff(inputs[0], inputs[1], { ...opening, ...control }),
];
collection.close();
expectMembers<{ skipped: string[]; examined: number }>()(reports[0]);

const finding: Released.ReportItem = reports[0].findings[0];
expectMembers<{ kind: string; label: string; text: string; related: { note: string }[] }>()(finding);
expectMembers<{ severity?: string; before?: string; advice?: string }>()(finding);
const places: Released.Place[] = [finding, ...finding.related];
expectMembers<{ path: string; name: string; location: string; field?: string; line?: number; row?: number }>()(
  places[0],
);

export function describe(error: unknown) {
  if (error instanceof ErfscopeError)
    expectMembers<{ kind: Released.ErrorKind; message: string; offset?: number }>()(error);
}
