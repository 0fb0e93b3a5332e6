// A press acts once, and only on what the player could see. This covers every control, from before
// Python is up.
(() => {
  const FIELDS = "input[type=text], select, textarea";
  const CONTROLS = "button, a, summary, [type=checkbox], [type=radio], [data-press]";
  const TYPING = "textarea, [contenteditable]";

  // An *echo* is a second tap in one spot, or a second Enter, that comes too soon to be an answer
  // to what the first one did. A control that has only just come under it gets longer.
  const SAME_CONTROL = 350; // milliseconds
  const NEW_CONTROL = 500;
  const SPOT = 24; // pixels

  let last; // the last press: its control, its key or its spot, and when it was done
  let down; // the press that is under way
  let echoing = false;

  const isNear = (spot, { clientX, clientY }) => Math.hypot(spot.x - clientX, spot.y - clientY) < SPOT;
  const targetOf = (event) => event.composedPath()[0]; // which may be inside a shadow root
  const stop = (event) => (event.preventDefault(), event.stopImmediatePropagation());

  function isEcho(control) {
    if (control === last.control) return performance.now() - last.time < SAME_CONTROL;
    // Small neighbours, such as balls, are meant to be tapped one after another.
    if (last.spot && control?.closest("[data-quick]")?.contains(last.control)) return false;
    if (performance.now() - last.time >= NEW_CONTROL) return false;
    last.time = Math.max(last.time, performance.now()); // hammering never gets through
    return true;
  }

  function remember(press) {
    forget();
    if (press.control.closest("[data-repeats]")) return; // such as Next step, which is meant to be hammered
    last = press;
    press.time = Infinity; // until the page has done its work, however long that takes
    setTimeout(() => (press.time = performance.now()));
    // A control at rest doesn't light up under a tap that would be ignored.
    if (press.spot) press.control.toggleAttribute("data-resting", true);
    setTimeout(() => press === last && press.control.removeAttribute("data-resting"), SAME_CONTROL + 20);
  }

  function forget() {
    last?.control.removeAttribute("data-resting");
    last = undefined;
  }

  // A tap on a resting control goes to what is behind it or, on a phone, to a neighbour.
  function meantFor(event) {
    const { clientX: x, clientY: y } = event;
    const found = targetOf(event).closest(CONTROLS);
    const { left, right, top, bottom } = (last.control.closest("label") ?? last.control).getBoundingClientRect();
    const within = left <= x && x <= right && top <= y && y <= bottom;
    return within && (!found || found.parentNode === last.control.parentNode) ? last.control : found;
  }

  function pointerDown(event) {
    echoing = Boolean(last?.spot && isNear(last.spot, event) && isEcho(meantFor(event)));
    down = { spot: { x: event.clientX, y: event.clientY } };
  }

  function keyDown(event) {
    const { key } = event;
    const target = targetOf(event);
    const presses = key === "Enter" || (key === " " && target.matches(CONTROLS));
    echoing = false;
    down = undefined;
    if (!presses || event.isComposing || target.closest(TYPING)) return forget();
    if (event.repeat || (last?.key && isEcho(target))) {
      if (last && event.repeat) last.time = performance.now();
      echoing = key === " "; // its click comes when the key is let go
      return stop(event);
    }
    remember({ control: target, key });
  }

  function click(event) {
    const control = targetOf(event).closest(CONTROLS);
    if (echoing && event.isTrusted) stop(event);
    else if (down && control && event.isTrusted) remember({ ...down, control });
    if (control || echoing) down = undefined;
    echoing = false;
  }

  addEventListener("pointerdown", pointerDown, true);
  addEventListener("mousedown", (event) => echoing && event.preventDefault(), true);
  addEventListener("keydown", keyDown, true);
  addEventListener("click", click, true);
  // A mouse that has gone away and come back means its next click.
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && last?.spot && !isNear(last.spot, event)) forget();
  });

  // What the player does while Python loads is held, and handed over once the page is ready.
  const root = document.documentElement;
  const isReady = () => root.dataset.state === "ready";
  const here = () => location.pathname + location.hash;
  const edits = new Map(); // for each address, the values of its fields by their ids
  let address = here(); // as it was on arrival, before Python could change it
  let held;

  function hold(control, press) {
    if (held) return;
    held = { control, press };
    control.setAttribute("aria-busy", "true");
  }

  function letGo() {
    held?.control.removeAttribute("aria-busy");
    held = undefined;
  }

  function holdEdit({ target }) {
    if (isReady() || !target.matches(FIELDS)) return;
    edits.set(address, { ...edits.get(address), [target.id]: target.value });
  }

  // The player may have left the page and come back, and then its fields are new elements.
  function restoreEdits() {
    for (const [id, value] of Object.entries(edits.get(address) ?? {})) {
      const field = document.getElementById(id);
      if (!field) continue;
      field.value = value;
      if (isReady()) for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (isReady()) edits.delete(address);
  }

  function changePage() {
    letGo();
    address = here();
    queueMicrotask(restoreEdits); // after Python, if it is running, has bound the page
  }

  function holdKey(event) {
    const { target, key, code } = event;
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (isReady() || modified || target.matches(FIELDS) || key?.length !== 1) return;
    const letter = /[a-z]/i.test(key) ? key.toUpperCase() : code.slice(3);
    const control = [...document.querySelectorAll(`[aria-keyshortcuts="${letter}"]`)].find((each) => !each.closest("[hidden]"));
    if (control) hold(control, () => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
  }

  function holdClick(event) {
    const control = event.target.closest("main :is(button, [type=checkbox], [type=radio], [data-press])");
    if (isReady() || !control) return;
    stop(event);
    hold(control, () => control.click());
  }

  function handOver() {
    if (!isReady()) return letGo();
    restoreEdits();
    // A page that opens on a save or a link is not the page that the player was looking at.
    const unseen = "resumed" in root.dataset || "link" in root.dataset;
    if (held && (!unseen || "harmless" in held.control.dataset)) held.press();
    letGo();
  }

  addEventListener("input", holdEdit);
  addEventListener("keydown", holdKey, true);
  addEventListener("click", holdClick, true);
  addEventListener("py:done", handOver, { capture: true, once: true });
  addEventListener("parlour:page", changePage);
})();

