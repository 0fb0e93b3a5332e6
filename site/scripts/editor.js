// The lab's editor: CodeMirror, set up for Python. Its looks are in editor.css.

// The service worker leaves the lab's kit out until it is told that the lab has been opened.
async function keepOffline() {
  const { active, waiting } = await navigator.serviceWorker.ready;
  document.getElementById("offline").textContent = ""; // until it answers
  for (const worker of [active, waiting]) worker?.postMessage("fill the lab");
}

export async function createEditor(host, kit) {
  if (navigator.serviceWorker) keepOffline();
  const { commands, language, python, state, view } = await import(`${kit}/codemirror.js`);
  const { Decoration, EditorView, keymap } = view;

  // Outside a shadow root CodeMirror adds a <style>, which the page's policy forbids.
  const root = host.attachShadow({ mode: "open" });
  root.append(host.querySelector("template").content);
  await new Promise((resolve) => (root.firstElementChild.onload = root.firstElementChild.onerror = resolve));

  const markLine = state.StateEffect.define();
  const markedLine = state.StateField.define({
    create: () => Decoration.none,
    update(marks, { docChanged, effects, newDoc }) {
      const number = effects.find((effect) => effect.is(markLine))?.value;
      if (number === undefined && !docChanged) return marks;
      if (!(number >= 1 && number <= newDoc.lines)) return Decoration.none;
      return Decoration.set(Decoration.line({ class: "mistake" }).range(newDoc.line(number).from));
    },
    provide: (field) => EditorView.decorations.from(field),
  });

  // Each token gets its kinds as classes, such as "controlKeyword keyword".
  const kinds = (tags) => tags.flatMap((tag) => tag.set.map(String)).map((it) => it.replace("(", "-").replace(")", ""));

  function tell({ docChanged, transactions, state }) {
    const typed = docChanged && !transactions.some((it) => it.isUserEvent("replace"));
    if (typed) host.dispatchEvent(new CustomEvent("edit", { detail: state.doc.toString() }));
  }

  // Left to type over a selection itself, Chrome adds an inline style, and the policy objects.
  function typeOver(event, editor) {
    const selection = root.getSelection?.(); // only Chrome has this
    if (event.inputType !== "insertText" || !event.data || selection?.type !== "Range") return false;
    const range = selection.getRangeAt(0);
    const from = editor.posAtDOM(range.startContainer, range.startOffset);
    const to = editor.posAtDOM(range.endContainer, range.endOffset);
    const insert = editor.state.toText(event.data);
    editor.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent: "input.type", scrollIntoView: true });
    return true;
  }

  // CodeMirror indents by the grammar, which loses its way after any slip. This needs only one line.
  function indentNewLine(context, place) {
    const { text, from } = context.lineAt(place, -1);
    if (context.simulatedBreak !== place || /[([{,]\s*$/.test(text)) return undefined;
    const step = /^[^#]*:\s*(#.*)?$/.test(text) ? 1 : /^\s*(return|pass|break|continue)\b/.test(text) ? -1 : 0;
    return Math.max(0, context.lineIndent(from, -1) + step * context.unit);
  }

  // Tab is left alone, so that it moves the focus as it does everywhere else.
  const extensions = [
    python.python(),
    language.indentUnit.of("    "),
    language.indentService.of(indentNewLine),
    language.bracketMatching(),
    language.syntaxHighlighting({ style: (tags) => kinds(tags).join(" ") }),
    commands.history(),
    view.lineNumbers(),
    view.highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorView.domEventHandlers({ beforeinput: typeOver }),
    markedLine,
    keymap.of([
      { key: "Mod-Enter", run: () => true }, // the page takes this for Run
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": host.dataset.label, tabindex: 0 }),
    EditorView.updateListener.of(tell),
  ];
  const editor = new EditorView({ root, parent: root });

  return {
    // A new history, so that Undo can't bring in another challenge's code.
    open: (doc) => editor.setState(state.EditorState.create({ doc, extensions })),
    replace: (insert) => editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert }, userEvent: "replace" }),
    mark: (number) => editor.dispatch({ effects: markLine.of(number) }),
    goTo(number) {
      const { doc } = editor.state;
      const anchor = doc.line(Math.min(number, doc.lines)).to;
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
      editor.focus();
    },
    close: () => editor.destroy(),
  };
}
