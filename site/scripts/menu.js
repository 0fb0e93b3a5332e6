// Opens and closes the Menu. It is not a popover, which older iPads lack.
// The build puts this script inside each page.
(() => {
  const menu = () => document.getElementById("menu");
  let opener; // the button that opened it, while it is open
  let watcher; // of Android's Back button

  function open(button) {
    opener = button;
    opener.setAttribute("aria-expanded", "true");
    menu().hidden = false;
    menu().focus({ preventScroll: true });
    watcher = window.CloseWatcher && Object.assign(new CloseWatcher(), { onclose: leave });
  }

  function close() {
    if (!opener) return;
    opener.setAttribute("aria-expanded", "false");
    opener = undefined;
    watcher?.destroy();
    menu().hidden = true;
  }

  // The Menu is at the end of the page, so the focus goes back to its button.
  function leave() {
    opener?.focus({ preventScroll: true });
    close();
  }

  function isLastStop({ target, shiftKey }) {
    const stops = [...menu().querySelectorAll("a, input, select")].filter((each) => each.offsetParent);
    return shiftKey ? [menu(), stops[0]].includes(target) : target === stops.at(-1);
  }

  addEventListener("click", ({ target }) => {
    const button = target.closest(".open-menu");
    if (button && !opener) open(button);
    else if (button || target.closest("#menu a")) leave();
  });
  addEventListener("keydown", (event) => {
    if (!opener || !(event.key === "Escape" || (event.key === "Tab" && isLastStop(event)))) return;
    event.preventDefault();
    leave();
  });
  // Were the button to take the focus, the Menu would close, and the click would open it again.
  addEventListener("mousedown", (event) => event.target.closest(".open-menu") && event.preventDefault());
  addEventListener("pointerdown", ({ target }) => target.closest("#menu, .open-menu") || close());
  addEventListener("focusin", ({ target }) => target.closest?.("#menu") || close());
  for (const type of ["popstate", "pagehide"]) addEventListener(type, close);
})();
