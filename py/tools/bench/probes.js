// The benchmark's stopwatches, and players that press the pages' real controls.
(() => {
  const $ = (id) => document.getElementById(id);
  const wait = (pause) => new Promise((resolve) => setTimeout(resolve, pause));
  const when = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, attributes: true, childList: true });
    });

  // With ?past in the address, Past games and the tables are opened before Python is up.
  const storedParts = ["#past-games li:nth-child(8)", "#scores-table:not([hidden]), #best tr"];
  const drawn = location.search === "?past" ? storedParts.map(when) : [];
  if (drawn.length) addEventListener("DOMContentLoaded", () => ($("past").open = true));

  let heap;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    heap = instance.exports?.memory ?? heap;
    return instance;
  };

  function type([id, text]) {
    $(id).value = text;
    $(id).dispatchEvent(new Event("input", { bubbles: true }));
  }

  let hints = 0;
  // Each player sets its move up, and returns the control that makes it.
  const players = {
    shake: () => $("shake"),
    add(turn) {
      if (turn % 2 === 0) return $("responses").querySelector("[value=delete]");
      type(["add-response", `A new response ${turn}`]);
      return $("add-form").querySelector("button");
    },
    call: (turn) => $($("calls").hidden ? "deal" : turn % 2 ? "higher" : "lower"),
    // Three presses of Hint load the best move; then it is made.
    solve() {
      if (!$("result").hidden) return $("again");
      hints = (hints + 1) % 4;
      if (hints) return $("hint");
      return $($("guess").value ? "give-guess" : "weigh");
    },
    tap: (turn) => $("tray").children[(turn * 7) % $("tray").childElementCount],
  };

  // From the press to the updated DOM, and then to its style and layout as well.
  function time(control) {
    const start = performance.now();
    control.click();
    const dom = performance.now() - start;
    document.body.getBoundingClientRect();
    return { control: control.id, dom, layout: performance.now() - start };
  }

  window.probes = {
    ready: when("html[data-state=ready]"),
    get answered() {
      return document.querySelector("#ball-face .shaken") ? performance.now() : when("#ball-face .shaken");
    },
    stored: () => Promise.all([probes.ready, ...drawn]),
    time,
    type,
    // From the press until the element is there, for work that a page does after the press.
    async timeUntil([id, selector]) {
      const start = performance.now();
      const drawn = when(selector);
      $(id).click();
      await drawn;
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    // From a link's click until Python has drawn the next page, with its style and layout.
    async follow(name) {
      const start = performance.now();
      const drawn = when(`html[data-state=ready] body[data-page=${name}]`);
      document.querySelector(`a[href="${name === "home" ? "index" : name}.html"]`).click();
      await drawn;
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    heapBytes: () => heap.buffer.byteLength,
    async play([player, turns, pause]) {
      const times = [];
      for (let turn = 0; turn < turns; turn++) {
        times.push(time(players[player](turn)));
        if (pause || turn % 50 === 0) await wait(pause);
      }
      if (!$("crash-notice").hidden) throw new Error("The page crashed.");
      return times;
    },
    // Python's own count, from a script added to the page.
    pythonObjects: () =>
      new Promise((resolve) => {
        window.reportObjects = resolve;
        const textContent = "import gc, js; gc.collect(); js.reportObjects(len(gc.get_objects()))";
        document.body.append(Object.assign(document.createElement("script"), { type: "py", textContent }));
      }),
  };
})();
