// Installs the service worker, and offers a new version when one is waiting.
import { sources } from "../state/files.ts";
import { notify } from "../state/notices.ts";

function offerReload(reload: () => void) {
  const text = `A new version of Erfscope is ready.${sources.value.files > 0 ? " Reloading closes your files." : ""}`;
  notify({ kind: "info", text, actions: [{ label: "Reload", run: reload }] });
}

function offerUpdate(waiting: ServiceWorker) {
  offerReload(() => {
    // Another tab may have taken the offer already.
    if (waiting.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("activate");
  });
}

async function register() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const offerIfWaiting = () =>
    registration.waiting && navigator.serviceWorker.controller && offerUpdate(registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}

export function registerOffline() {
  // Over plain HTTP, or where storage is refused, the page works without it.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    addEventListener("load", () => register().catch(() => undefined));
}
