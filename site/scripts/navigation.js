// Follows a link between Parlour's pages without leaving the document, so that Python keeps running,
// or keeps loading. All but the shell is swapped for the other page's, and Python is told.
// Python looks after a change of address within one page, and history.state is its own.
function followLinks(lacksModulesFor, fetchModulesFor) {
  const root = document.documentElement;
  const folderOf = (url) => new URL(".", url).href;
  const releaseOf = (page) => page.getElementById("shell")?.dataset.release;
  const ownStyles = (page) => [...page.querySelectorAll("link[rel=stylesheet]:not([data-shell])")];
  const entry = () => history.state?.entry ?? location.href;
  const scrolls = new Map(); // by history entry
  let path = location.pathname; // of the page that is showing
  let journey; // the change of page that is under way
  let growing; // watches a page that is not yet long enough for its old scroll position

  // The styles load unused, so that neither page is ever seen in the other's.
  function loadStyle(link) {
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(link, { media: "not all", onload, onerror }));
    });
  }

  function swap(next, styles) {
    const shell = document.getElementById("shell");
    for (const link of ownStyles(document)) if (!styles.includes(link)) link.remove();
    for (const link of styles) link.media = "";
    for (const same of next.querySelectorAll("#shell, #shell ~ *")) same.remove();
    translate(next);
    while (shell.previousSibling) shell.previousSibling.remove();
    shell.before(...next.body.childNodes);
    document.body.dataset.page = next.body.dataset.page;
    document.body.toggleAttribute("data-whole", "whole" in next.body.dataset);
    document.title = next.title;
  }

  // The lab's editor, for one, arrives after its page.
  function scrollBackTo(top) {
    growing = new ResizeObserver(() => scrollTo(0, top));
    growing.observe(document.body);
    scrollTo(0, top);
  }

  function noteScroll() {
    if (location.pathname === path) scrolls.set(entry(), scrollY);
  }

  function arrive({ url, link }, next, styles) {
    history.scrollRestoration = "manual";
    noteScroll();
    if (link && url !== location.href) history.pushState(null, "", url);
    const top = link ? 0 : (scrolls.get(entry()) ?? 0);
    path = location.pathname;
    growing?.disconnect();
    swap(next, styles);
    scrollTo(0, 0);
    document.querySelector("h1").focus({ preventScroll: true });
    const running = root.dataset.state === "ready";
    root.dataset.state = "loading";
    root.toggleAttribute("data-link", location.hash !== "");
    dispatchEvent(new Event("parlour:page"));
    if (running && root.dataset.state !== "ready") return location.reload();
    if (top) scrollBackTo(top);
  }

  async function fetchPage(mine) {
    const response = await fetch(mine.url.split("#")[0]);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok || releaseOf(next) !== releaseOf(document)) throw new Error("Another release");
    if (mine !== journey) return;
    const styles = ownStyles(next);
    await Promise.all([...styles.map(loadStyle), fetchModulesFor(next, mine.url)]);
    if (mine !== journey) return;
    if (root.dataset.state === "failed") throw new Error("Python has failed");
    arrive(mine, next, styles);
  }

  // Of two journeys the later wins, and one that has been given up never comes back, even to fail.
  function setJourney(next) {
    journey?.link?.removeAttribute("aria-busy");
    journey = next;
    journey?.link?.setAttribute("aria-busy", "true");
    root.toggleAttribute("data-going", Boolean(journey));
  }

  async function go(mine) {
    setJourney(mine);
    await fetchPage(mine).catch(() => mine === journey && loadInFull(mine.url));
    if (mine === journey) setJourney(null);
  }

  function loadInFull(url) {
    if (url.split("#")[0] !== location.href.split("#")[0]) return location.assign(url);
    history.replaceState(history.state, "", url);
    location.reload();
  }

  // Whoever plays on, instead of waiting for a link, has chosen to stay.
  function stay({ target }) {
    if (journey?.link && target.closest?.("main")) setJourney(null);
  }

  addEventListener("click", (event) => event.target.closest("a, button, input, [data-press]") && stay(event), true);
  addEventListener("input", stay, true);
  addEventListener("keydown", ({ key }) => key?.length === 1 && journey?.link && setJourney(null), true);

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    if (!link.pathname.endsWith(".html") || folderOf(link.href) !== folderOf(location)) return;
    if (link.hash && link.pathname === path) return;
    event.preventDefault();
    go({ url: link.href, link });
  });

  addEventListener("popstate", (event) => {
    if (location.pathname !== path) return go({ url: location.href });
    setJourney(null);
    if (!lacksModulesFor(document, location)) return;
    event.stopImmediatePropagation(); // Python can't open this address yet
    location.reload();
  });

  addEventListener("scroll", noteScroll);
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => growing?.disconnect(), { capture: true, passive: true });
  // Across a real page load, the browser is the better judge of where to scroll to.
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
}
