// The commands that speak of items, creatures and saves by name.
import { type CardReport, show as cardOf, type SaveChange, savegame as writeSlot } from "../wasm/node/index.ts";
import { type Command, DONE, GAME_OPTIONS, type Options, required, WrongCall } from "./command.ts";
import { printJson, printLines, warn } from "./terminal.ts";

function cardLines({ title, description, lines }: CardReport): string[] {
  const body = lines.flatMap(({ section, label, text, note }, index) => [
    ...(section === lines[index - 1]?.section ? [] : ["", section ?? ""].slice(0, section ? 2 : 1)),
    ...`${label && `${label}: `}${text || "-"}${note ? ` (${note})` : ""}`
      .split(/\r?\n/)
      .map((line, further) => `${further ? "    " : "  "}${line}`),
  ]);
  return [title, ...(description ? [description] : []), ...body];
}

export const show: Command = {
  usage: "FILE [ENTRY] [--with PATH]...",
  does: "shows an item, a creature, a placeable, a merchant, an area, a face or a save by name",
  operands: [1, 2],
  options: ["json", "with", "password", "names", "encoding", ...GAME_OPTIONS],
  async run({ operands: [file = "", entry], options, opening }) {
    const card = await cardOf(file, { ...opening, entry });
    options.json ? printJson(card.lines) : printLines(cardLines(card));
    return DONE;
  },
};

function changesOf(options: Options): SaveChange[] {
  const [member, another] = options.member ?? [];
  if (another !== undefined) throw new WrongCall("--member is given once. Run the command again for another member");
  const statOf = (pair: string) => {
    const [, stat, value] = /^(.+?)=(.*)$/s.exec(pair) ?? [];
    if (stat === undefined || value === undefined) throw new WrongCall(`--stat takes NAME_OR_ID=VALUE, not "${pair}"`);
    return { stat, value, member };
  };
  const each = (values: string[] | string | undefined, change: (value: string) => SaveChange) =>
    [values ?? []].flat().map(change);
  return [
    ...each(options.money, (money) => ({ money })),
    ...each(options.stat, statOf),
    ...each(options.give, (give) => ({ give })),
    ...each(options.forget, (forget) => ({ forget, member })),
    ...each(options.learn, (learn) => ({ learn, member })),
    ...each(options.approval, (approval) => ({ approval, member })),
    ...each(options["drop-addin"], (dropAddIn) => ({ dropAddIn })),
    ...each(options.face, (face) => ({ face })),
  ];
}

export const savegame: Command = {
  usage: "SLOT -o NEW_SLOT [CHANGE]...",
  does: "writes a save's slot anew with changes. No such slot has been loaded in the game itself",
  operands: [1, 1],
  options: [
    "output",
    "money",
    "stat",
    "give",
    "learn",
    "forget",
    "approval",
    "drop-addin",
    "face",
    "member",
    "title",
    "with",
    "json",
    ...GAME_OPTIONS,
  ],
  async run({ operands: [slot = ""], options, opening, controlled }) {
    const output = required(options.output, "-o NEW_SLOT");
    const changes = changesOf(options);
    const written = await controlled("Writing", (control) =>
      writeSlot(slot, output, changes, { ...opening, ...control, title: options.title }),
    );
    for (const note of written.notes) warn(note);
    const where = "Its folder goes beside the others in Documents/BioWare/Dragon Age/Characters/NAME/Saves.";
    options.json ? printJson(written) : printLines([`Wrote ${output}. ${where}`]);
    return DONE;
  },
};
