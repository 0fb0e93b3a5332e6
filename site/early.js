// Holds what the player does while Python loads, and hands it over once the page is ready.
(() => {
  const FIELDS = "input[type=text], select";
  const PRESSABLE = "main :is(button, [type=checkbox], #ball-face)";

  const isReady = () => document.documentElement.dataset.state === "ready";
  const edits = new Map();
  let firstPress;

  function holdEdit({ target }) {
    if (!isReady() && target.matches(FIELDS)) edits.set(target, target.value);
  }

  function holdKey(event) {
    const { target, key } = event;
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (isReady() || modified || target.matches(FIELDS) || !/^[a-z]$/i.test(key)) return;
    if (!document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`)) return;
    firstPress ??= () => document.body.dispatchEvent(new KeyboardEvent("keydown", event));
  }

  function holdClick(event) {
    const control = event.target.closest(PRESSABLE);
    if (isReady() || !control) return;
    event.preventDefault();
    event.stopPropagation();
    firstPress ??= () => control.click();
  }

  function handOver() {
    if (!isReady()) return;
    for (const [field, value] of edits) {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    firstPress?.();
  }

  addEventListener("change", holdEdit);
  addEventListener("keydown", holdKey, true);
  addEventListener("click", holdClick, true);
  addEventListener("py:done", handOver, { capture: true, once: true });
})();
