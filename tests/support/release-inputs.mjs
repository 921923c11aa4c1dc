// The files that the release's answers were recorded on. Add to them freely, but change none.
import { deflated, ERF_FLAGS, erf22, erf30, xored, zip } from "./archives.mjs";
import { f32, joined, u8, u16, u32 } from "./binary.mjs";
import { gff3 } from "./gff3.mjs";
import { gda, gff4, talkTable } from "./gff4.mjs";
import { erfOf } from "./inputs.mjs";

export const PASSWORD = "12345678";

const erf20 = (files) => erfOf(Object.entries(files));
const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

function item(tag, cost, more = []) {
  return gff3("UTI ", [
    ["Tag", "string", tag],
    ["Cost", "int32", cost],
    ["LocalizedName", "talk", { id: 610001 }],
    ...more,
  ]);
}

const sword = item("sword", 80, [
  ["Script", "resref", "glow"],
  ["PropertiesList", "list", [[["PropertyID", "uint32", 6]], [["PropertyID", "uint32", 180]]]],
]);
const ring = item("ring", 500);

const everyGff3Type = gff3("GFF ", [
  ["Byte", "uint8", 255],
  ["Char", "int8", -128],
  ["Word", "uint16", 65535],
  ["Short", "int16", -32768],
  ["Dword", "uint32", 4294967295],
  ["Dword64", "uint64", 2n ** 64n - 1n],
  ["Int64", "int64", -5n],
  ["Float", "float", 0.1],
  ["Float", "float", 1e21],
  ["Float", "float", 1.5e-7],
  ["Float", "float", Number.NaN],
  ["Float", "float", Number.NEGATIVE_INFINITY],
  ["Double", "double", 1 / 3],
  ["a/b[%", "string", 'Épée <&> "x"\x01'],
  ["Name", "talk", { texts: { 0: "Sword", 2: "Épée" } }],
  ["Blob", "blob", u8(0, 171, 255)],
  ["Struct", "struct", [["Empty", "list", []]]],
]);

const everyGff4Type = gff4("TESTV0.1", {
  tag: "root",
  fields: [
    [2, "string", "Wärden Страж 🐉"],
    [3, "string", null],
    [4, "vector3", [1, -2.5, 0.1]],
    [6335, "color", [1, 0.5, 0.25, 1]],
    [8022, "uint8[]", [1, 2, 254]],
    [12201, "talk", { id: 610002, text: "Inline" }],
    [12400, "int32[]", [-1, 7]],
    [99999, "uint64", 2n ** 60n + 1n],
  ],
});

const line = (id, next) => ({
  tag: "NTRY",
  fields: [
    [12201, "talk", { id }],
    [12202, "string", "OWNER"],
    [12400, "uint32[]", next],
  ],
});
const conversation = gff4("CONVV0.2", {
  tag: "CONV",
  fields: [
    [12000, "uint32[]", [0]],
    [12002, "struct[]", [line(610002, [1]), line(610001, [0])]],
  ],
});

const struct = (tag, ...fields) => ({ tag, fields });
const words = (byLabel) => Object.entries(byLabel).map(([label, value]) => [Number(label), "uint32", value]);

const positionsOnly = struct("decl", ...words({ 8026: 0, 8027: 0, 8028: 2, 8029: 0, 8030: 0 }));
const counts = words({ 8000: 12, 8001: 3, 8002: 3 });
const triangle = struct("chnk", [2, "string", "blade"], ...counts, [8025, "struct[]", [positionsOnly]]);
/** One triangle. */
export const meshOf = (positions, corners) =>
  gff4("MESHV0.1", {
    tag: "mesh",
    fields: [
      [8021, "struct[]", [triangle]],
      [8022, "uint8[]", [...f32(...positions)]],
      [8023, "uint8[]", [...u16(...corners)]],
    ],
  });
const mesh = meshOf([0, 0, 0, 1, 0, 0, 0, 2, 3], [0, 1, 2]);
const model = gff4("MMH V0.1", {
  tag: "mdlh",
  fields: [
    [6000, "string", "blade.mmh"],
    [6005, "string", "blade.msh"],
    [6999, "struct[]", [struct("mshh", [6000, "string", "edge"], [6006, "string", "blade"])]],
  ],
});

/** One DXT1 block of 4 by 4 pixels, from red to blue. */
const texture = joined(
  "DDS ",
  u32(124, 0x1007, 4, 4, 8, 0, 1),
  Buffer.alloc(44),
  [u32(32, 4), "DXT1", Buffer.alloc(20)],
  u32(0x1000, 0, 0, 0, 0),
  [u16(0xf800, 0x001f), u8(0xe4, 0x1b, 0x00, 0x55)],
);

/** JSR, RETN; CONSTS "ash", CONSTF 0.1, MOVSP -8, RETN. */
const script = joined(
  "NCS V1.0",
  hex("42 0000002a  1e00 00000008  2000  0405 0003 617368  0404 3dcccccd  1b00 fffffff8  2000"),
);

const COLUMNS = { ID: "int32", Label: "string", Scale: "float" };
const table = gda(COLUMNS, [
  [1, 'Ash, "white"', 0.1],
  [80, null, 2],
]);
const talk = talkTable({ 610001: "Phoenix Eye", 610002: "Привет, Wärden" });

const manifest = `<?xml version="1.0" encoding="utf-8"?>
<Manifest Type="AddIn"><AddInsList>
<AddInItem UID="ash" Name="Ash &amp; Oak" ExtendedModuleUID="Single Player"><Title DefaultText="Ash"/></AddInItem>
</AddInsList></Manifest>
`;
const material = `<MaterialObject Name="blade">
<Texture Name="mml_tDiffuse" ResName="icon.dds"/>
<Texture Name="mml_tNormalMap" ResName="absent.dds"/>
</MaterialObject>
`;
const effect = `<ModelHierarchy Name="flame.mmh"><Node Name="GOB">
<NodeEmitter Name="sparks" BirthRate="5"/><NodeEmitter Name="smoke" BirthRate="2"/>
</Node></ModelHierarchy>
`;

const items = erf20({ "sword.uti": sword, "Ring.UTI": ring, "notes.txt": "Ash and oak\r\n" });

export const RELEASE_INPUTS = {
  "loose/sword.uti": sword,
  "loose/ash_en-us.tlk": talk,
  "loose/woods.gda": table,
  "loose/keeper.dlg": conversation,
  "loose/glow.nss": '#include "utility_h"\nvoid main() { resource r = R"sword.uti"; }\n',
  "loose/glow.ncs": script,
  "loose/icon.dds": texture,
  "loose/blade.mao": material,
  "loose/blade.mmh": model,
  "loose/blade.msh": mesh,

  "types3.gff": everyGff3Type,
  "types4.gff": everyGff4Type,
  "Manifest.xml": manifest,
  "flame.mmh.xml": effect,
  "classic.2da": '2DA V2.0\r\n\r\n  Label Cost\r\n0 "Long sword" 15\r\n1 **** 2\r\n',
  "utf8.txt": "Épée €\n",
  "utf16.txt": Buffer.from("\uFEFFСтраж\r\n", "utf16le"),
  "windows1252.txt": hex("c9 70 e9 65 20 80 0a"),
  "windows1251.xml": joined('<?xml version="1.0" encoding="windows-1251"?><a>', hex("d1 f2 f0 e0 e6"), "</a>"),
  "unknown.bin": u8(0, 1, 2, 3),
  "cut.uti": sword.subarray(0, 30),

  "items.erf": items,
  "newer.erf": erf20({ "sword.uti": sword, "Ring.UTI": item("ring", 450), "woods.gda": table }),
  "cheap-ring.uti": item("band", 5, [["Stolen", "uint8", 1]]),
  "ring.uti": ring,
  "outer.erf": erf20({ "inner.erf": items }),
  "cut.erf": items.subarray(0, -4),
  "unsafe.erf": erf20({ "../up.txt": "up", "con.txt": "reserved" }),
  "deflated.erf": erf22(
    { "ring.uti": ring },
    { flags: ERF_FLAGS.deflate, store: (bytes) => joined(u8(0xf9), deflated(bytes)) },
  ),
  "locked.erf": erf22(
    { "ring.uti": ring },
    { flags: ERF_FLAGS.xor, password: PASSWORD, store: (bytes) => xored(bytes, PASSWORD) },
  ),
  // Node.js has no Blowfish, so this is a known answer.
  "blowfish.erf": erf22(
    { "known.bin": "GFF V4.0PC  G2DA" },
    { flags: ERF_FLAGS.blowfish, password: PASSWORD, store: () => hex("28d5d2c6cdde246d678e8c34140db095") },
  ),
  "console.erf": erf22({ "ring.uti": ring }, { flags: ERF_FLAGS.lzma }),
  "hashed.erf": erf30({ "art\\ring.uti": ring, "woods.gda": table }, ["woods.gda"]),
  "names.txt": "other.gda\nwoods.gda\n",
  "ash.dazip": zip({ "Manifest.xml": manifest, "Contents/addins/ash/core/data/items.erf": items }),
  "plain.zip": zip({ "docs/notes.txt": "Ash and oak\r\n" }),

  "to-pack/ring.uti": ring,
  "to-pack/text/Notes.txt": "oak ".repeat(50),

  // Of two mods, the one in the override beats the add-in under any account of the load order.
  "game/Settings/AddIns.xml":
    '<AddInsList><AddInItem UID="ash" Enabled="1" Priority="100" ExtendedModuleUID="Single Player"/></AddInsList>',
  "game/packages/core/override/ring.uti": item("ring", 1),
  "game/AddIns/ash/core/data/items.erf": erf20({ "ring.uti": ring }),
  "twins/a/woods.gda": table,
  "twins/b/woods.gda": table,
  "faulty/override/bad.xml": "<a>\n<b></a>\n",
  "faulty/override/apr_base_ash.gda": gda(COLUMNS, [[50001, "Ash", 1]]),
  "faulty/override/apr_base_oak.gda": gda(COLUMNS, [[50001, "Oak", 1]]),
};
