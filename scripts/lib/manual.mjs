// The manual as pages of the site, made of docs/. They take the privacy page's head, and so its style and its policy.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { root } from "./shell.mjs";

/** Those for users, in the order of their menu. */
const PAGES = [
  "using",
  "editing",
  "cards",
  "install",
  "mods",
  "game-rules",
  "resources",
  "scripts",
  "models",
  "formats",
  "limits",
  "command-line",
];

/** As GitHub makes them, so that a link works in both places. @param {string} heading */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [, page = "", anchor = ""] = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href) ?? [];
      const text = this.parser.parseInline(tokens);
      if (!PAGES.includes(page) && (page !== "" || anchor === "")) return text;
      return `<a href="${page && `manual-${page}.html`}${anchor}">${text}</a>`;
    },
  },
});

/** @param {string} site */
export function writeManual(site) {
  const frame = readFileSync(join(site, "privacy.html"), "utf8");
  const pages = PAGES.map((name) => {
    const source = readFileSync(join(root, "docs", `${name}.md`), "utf8");
    return { name, source, title: /^# (.*)/.exec(source)?.[1] ?? name };
  });
  for (const { name, source, title } of pages) {
    const links = pages.map(
      (page) =>
        `<a href="manual-${page.name}.html"${page.name === name ? ' aria-current="page"' : ""}>${page.title}</a>`,
    );
    // What scrolls sideways has to be reached by the keyboard.
    const body = markdown.parse(source, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    const main = `<div class="manual"><nav aria-label="Manual">${links.join("")}<a href="privacy.html">Privacy</a></nav><main class="prose">${body}</main></div>`;
    const html = frame
      .replace(/<title>.*<\/title>/, () => `<title>${title}: Erfscope</title>`)
      .replace(/<main.*<\/main>/s, () => main);
    writeFileSync(join(site, `manual-${name}.html`), html);
  }
}
