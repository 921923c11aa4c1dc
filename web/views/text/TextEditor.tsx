// CodeMirror over a resource's text. What is typed becomes a change when the editor loses the focus.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../../wasm/error.ts";
import type { Address, Description } from "../../../wasm/types.ts";
import { type Seat, useSeat } from "../../components/seat.ts";
import { openSaveDialog } from "../../editing/open-dialogs.ts";
import { sentence } from "../../format.ts";
import { changeResource } from "../../state/edits.ts";
import { engine, revision } from "../../state/engine.ts";
import { attempt, notify } from "../../state/notices.ts";
import { copyText } from "../../transfer/outgoing.ts";

const LOOK = [
  EditorView.theme({
    "&": { height: "100%", font: "12px var(--mono)" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "20px" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters, .cm-panels, .cm-tooltip": {
      background: "var(--panel)",
      color: "var(--text)",
      borderColor: "var(--line)",
    },
    // Its own marks are data: pictures, which the page's policy forbids.
    ".cm-lint-marker": { content: "normal", borderRadius: "50%", background: "var(--warning)" },
    ".cm-lint-marker-error": { background: "var(--error)" },
    ".cm-lintRange": { backgroundImage: "none", textDecoration: "underline wavy var(--error)" },
    ".cm-button, .cm-textfield": { background: "var(--surface)", color: "var(--text)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.tagName, color: "var(--accent)" },
      { tag: tags.attributeValue, color: "var(--good)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];

async function faultsOf(address: Address, { state: { doc } }: EditorView): Promise<Diagnostic[]> {
  const remarks = await engine
    .checkText({ address, text: doc.toString() })
    .catch((error: unknown) => [{ severity: "error" as const, message: messageOf(error), line: 1 }]);
  return remarks.map(({ severity, message, line = 1 }) => {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from, to, message: sentence(message), severity: severity === "note" ? "info" : severity };
  });
}

function startEditor({ address, name, format }: Description, root: ShadowRoot, seat: Seat) {
  /** As the engine has it. */
  let known = "";
  const apply = async () => {
    const text = view.state.doc.toString();
    if (text === known) return;
    const earlier = known;
    known = text;
    await changeResource(() => engine.setText({ address, text })).catch((error: unknown) => {
      known = earlier;
      const actions = [{ label: "Copy my text", run: () => copyText(text, "Text") }];
      notify({ kind: "error", text: `${name} is not changed. ${sentence(messageOf(error))}`, actions });
    });
  };
  const save = () => {
    attempt(() => apply().then(openSaveDialog));
    return true;
  };
  const view: EditorView = new EditorView({
    parent: root,
    root,
    extensions: [
      LOOK,
      lineNumbers(),
      history(),
      search({ top: true }),
      lintGutter(),
      linter((self) => faultsOf(address, self), { delay: 300 }),
      format === "XML" ? xml() : [],
      keymap.of([{ key: "Mod-s", run: save }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": `Text of ${name}` }),
      EditorView.domEventHandlers({ blur: () => void apply() }),
    ],
  });
  const isTyped = () => view.state.doc.toString() !== known;
  /** After an undo, say. */
  const load = async () => {
    const insert = (await engine.textContent({ address })).replace(/\r\n?/g, "\n");
    if (isTyped() || insert === known) return;
    known = insert;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    const { from } = view.state.doc.line(Math.min(seat.spot().line ?? 1, view.state.doc.lines));
    view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
  };
  const warn = (event: Event) => isTyped() && event.preventDefault();
  addEventListener("beforeunload", warn);
  view.focus();
  const stop = () => {
    removeEventListener("beforeunload", warn);
    void apply();
    view.destroy();
  };
  return { load, stop };
}

export function TextEditor({ resource }: { resource: Description }) {
  const seat = useSeat();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<ReturnType<typeof startEditor>>(undefined);
  useLayoutEffect(() => {
    // In a shadow tree its styles need no <style> element, which the page's policy forbids.
    if (host.current) editor.current = startEditor(resource, host.current.attachShadow({ mode: "open" }), seat);
    return () => editor.current?.stop();
  }, []);
  useLayoutEffect(() => attempt(() => editor.current?.load()), [revision.value]);
  return <div ref={host} class="text-editor" />;
}
