// Finds or installs the programs that the tests and benchmarks drive. Browsers are the system's, since they need its libraries.
import { announce, giveUp, succeeds, which } from "./shell.mjs";

export const findChromium = () =>
  process.env.ERFSCOPE_CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => process.env.ERFSCOPE_FIREFOX ?? which("firefox-esr", "firefox");
/** `convert` is also the name of other programs. */
export const findImageMagick = () => which("magick", "convert-im6");

/** Software WebGL, and no traffic of the browser's own. */
export const CHROMIUM_FLAGS = [
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
];

/** WebKitGTK has no headless mode, so it gets a display of its own. */
const WEBKIT_PROGRAMS = {
  "webkit2gtk-driver": () => which("WebKitWebDriver"),
  xvfb: () => which("xvfb-run"),
  xauth: () => which("xauth"),
};

/** By their Debian packages. */
export const BENCHMARK_PROGRAMS = { chromium: findChromium, "libarchive-tools": () => which("bsdtar") };
export const TEST_PROGRAMS = {
  ...BENCHMARK_PROGRAMS,
  "firefox-esr": findFirefox,
  imagemagick: findImageMagick,
  ...(process.platform === "linux" ? WEBKIT_PROGRAMS : {}),
};

/** @param {Record<string, () => string | undefined>} programs */
export function installPrograms(programs) {
  const missing = () => Object.entries(programs).flatMap(([name, find]) => (find() ? [] : [name]));
  if (missing().length > 0 && which("apt-get")) {
    announce(`Installing ${missing().join(", ")}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    /** @param {string[]} args */
    const apt = (args) =>
      process.getuid?.() === 0 ? succeeds("apt-get", args, { env }) : succeeds("sudo", ["apt-get", ...args], { env });
    apt(["-qq", "update"]);
    for (const name of missing()) apt(["-qq", "install", "-y", "--no-install-recommends", name]);
  }
  if (missing().length > 0) {
    giveUp(`install ${missing().join(", ")}. ERFSCOPE_CHROMIUM and ERFSCOPE_FIREFOX can name the browsers' paths.`);
  }
}
