// The page's side of the service worker: say when offline play is ready, and offer updates.
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  let registration;
  let updating = false;
  let keptExtras; // unknown until the worker answers

  function offerUpdate() {
    $("update-notice").hidden = false;
  }

  function update() {
    updating = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload(); // another tab has let the new release in already
  }

  function watch(worker) {
    const look = () => worker.state === "installed" && registration.active && offerUpdate();
    worker?.addEventListener("statechange", look);
    if (worker) look();
  }

  // Being offline is no error here: the next visit tries again.
  function lookForRelease() {
    if (!document.hidden) registration.update().catch(() => {});
  }

  // The games and the languages are always kept. The lab is an extra, kept from its first use.
  function askToKeep() {
    const extras = "whole" in document.body.dataset ? ["lab"] : [];
    $("offline-news").textContent = "";
    if (keptExtras && extras.every((extra) => keptExtras.includes(extra))) return;
    registration.active.postMessage({ extras, wantsAnswer: true });
    registration.waiting?.postMessage({ extras });
  }

  // The Menu always says how things stand. The page itself says it only the first time.
  function sayWhatIsKept({ kept, isNews }) {
    keptExtras = kept;
    $("offline").textContent = kept.includes("lab")
      ? _("Ready for offline play.")
      : _("Ready for offline play. The lab and lessons need one visit online first.");
    if (isNews) $("offline-news").textContent = _("Ready for offline play.");
  }

  async function register() {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (updating) location.reload();
      else if (controlled) offerUpdate();
      controlled = true;
    });
    workers.onmessage = ({ data }) => sayWhatIsKept(data);
    registration = await workers.register("sw.js");
    registration.addEventListener("updatefound", () => watch(registration.installing));
    watch(registration.waiting);
    watch(registration.installing);
    document.addEventListener("visibilitychange", lookForRelease);
    if (registration.active) lookForRelease();
    await workers.ready;
    askToKeep();
    addEventListener("parlour:page", askToKeep);
  }

  // Wait until Python has its files, so that the worker finds them in the HTTP cache.
  function start() {
    if (root.dataset.state === "loading") return;
    observer.disconnect();
    // The browser sets about these as soon as it sees them, which would slow a first visit.
    for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icons/icon-192.png"]]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    translated.then(register).catch(() => ($("offline").textContent = _("Offline play is not available here.")));
  }

  const observer = new MutationObserver(start);
  observer.observe(root, { attributeFilter: ["data-state"] });
  $("update")?.addEventListener("click", update);
  start();
})();
