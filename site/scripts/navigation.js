// Follows a link between Parlour's pages without leaving the document, so that Python keeps running,
// or keeps loading. All but the shell is swapped for the other page's, and Python is told.
(() => {
  const root = document.documentElement;
  const folderOf = (url) => new URL(".", url).href;
  const releaseOf = (page) => page.getElementById("shell")?.dataset.release;
  const ownStyles = (page) => [...page.querySelectorAll("link[rel=stylesheet]:not([data-shell])")];
  const scrolls = new Map(); // by history entry
  let entry; // the one that is showing
  let path = location.pathname;
  let turn = 0; // of two changes of page at once, the later wins

  function markEntry() {
    if (!history.state?.entry) history.replaceState({ entry: Math.random() }, "");
    entry = history.state.entry;
  }

  // The styles load unused, so that neither page is ever seen in the other's.
  function loadStyle(link) {
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(link, { media: "not all", onload, onerror }));
    });
  }

  function swap(next, styles) {
    const shell = document.getElementById("shell");
    for (const link of ownStyles(document)) if (link.media === "") link.remove();
    for (const link of styles) link.media = "";
    for (const same of next.querySelectorAll("#shell, #shell ~ *")) same.remove();
    while (shell.previousSibling) shell.previousSibling.remove();
    shell.before(...next.body.childNodes);
    document.body.dataset.page = next.body.dataset.page;
    document.title = next.title;
  }

  async function go(url, returning) {
    const mine = ++turn;
    const response = await fetch(url.split("#")[0]);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok || releaseOf(next) !== releaseOf(document)) throw new Error("Another release");
    const styles = ownStyles(next);
    await Promise.all(styles.map(loadStyle));
    if (mine !== turn) return styles.forEach((link) => link.remove());
    if (root.dataset.state === "failed") throw new Error("Python has failed");

    scrolls.set(entry, scrollY);
    history.scrollRestoration = "manual";
    if (!returning) history[url === location.href ? "replaceState" : "pushState"](null, "", url);
    markEntry();
    path = location.pathname;
    swap(next, styles);
    scrollTo(0, 0);
    document.querySelector("h1").focus({ preventScroll: true });
    const running = root.dataset.state === "ready";
    root.dataset.state = "loading";
    dispatchEvent(new Event("parlour:page"));
    if (running && root.dataset.state !== "ready") return location.reload();
    if (returning) scrollTo(0, scrolls.get(entry) ?? 0);
  }

  function loadInFull(url) {
    if (url.split("#")[0] !== location.href.split("#")[0]) return location.assign(url);
    history.replaceState(history.state, "", url);
    location.reload();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (!link.pathname.endsWith(".html") || folderOf(link.href) !== folderOf(location)) return;
    if (link.hash && link.pathname === path) return;
    event.preventDefault();
    go(link.href, false).catch(() => loadInFull(link.href));
  });

  addEventListener("popstate", () => {
    if (location.pathname !== path) return go(location.href, true).catch(() => location.reload());
    turn++;
    markEntry();
  });

  // Across a real page load, the browser is the better judge of where to scroll to.
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  if (location.protocol !== "file:") markEntry();
})();

