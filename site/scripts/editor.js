// The lab's editor: CodeMirror, set up for Python. Its looks are in editor.css.

const FOLLOWS = { elif: ["if", "elif"], else: ["if", "elif", "except"], except: ["try", "except"], finally: ["try", "except", "else"] };

let left = {}; // the code that was last scrolled, and how far, for when Back returns to it

export async function createEditor(host, kit, readOnly) {
  const { commands, language, python, state, view } = await import(`${kit}/codemirror.js`);
  const { Decoration, EditorView, keymap } = view;

  // Outside a shadow root CodeMirror adds a <style>, which the page's policy forbids.
  const root = host.attachShadow({ mode: "open" });
  root.append(host.querySelector("template").content);
  await new Promise((resolve) => (root.firstElementChild.onload = root.firstElementChild.onerror = resolve));

  // One line at most is marked, with a class from editor.css. It moves with its text.
  const markLine = state.StateEffect.define();
  const markedLine = state.StateField.define({
    create: () => Decoration.none,
    update(marks, { changes, effects, newDoc }) {
      const { number, kind } = effects.find((effect) => effect.is(markLine))?.value ?? {};
      if (number === undefined) return marks.map(changes);
      if (!(number >= 1 && number <= newDoc.lines)) return Decoration.none;
      return Decoration.set(Decoration.line({ class: kind }).range(newDoc.line(number).from));
    },
    provide: (field) => EditorView.decorations.from(field),
  });

  // Each token gets its kinds as classes, such as "controlKeyword keyword".
  const kinds = (tags) => tags.flatMap((tag) => tag.set.map(String)).map((kind) => kind.replace("(", "-").replace(")", ""));

  // Each string has a direction of its own, or a list of Arabic ones would run from right to left.
  // CodeMirror's bidiIsolates would turn comments round too, and put their # at the far end.
  const isolate = Decoration.mark({ attributes: { dir: "auto" }, bidiIsolate: null });
  function isolateStrings({ state, viewport }) {
    const strings = [];
    language.syntaxTree(state).iterate({
      ...viewport,
      enter({ name, from, to }) {
        if (name === "String" || name === "FormatString") strings.push(isolate.range(from, to));
      },
    });
    return Decoration.set(strings);
  }

  function tell({ docChanged, changes, transactions, startState, state }) {
    const was = (event) => transactions.some((transaction) => transaction.isUserEvent(event));
    if (!docChanged || was("replace")) return;
    const before = startState.doc.toString();
    let whole = false; // was all of the code selected and written over?
    changes.iterChangedRanges((from, to) => (whole ||= before.slice(from, to).trim() === before.trim()));
    const detail = { code: state.doc.toString(), before, whole, pasted: was("input.paste") || was("input.drop") };
    host.dispatchEvent(new CustomEvent("edit", { detail }));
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

  // `elif` and its like move back to the nearest line above that they can follow.
  function indentBranch(context, place) {
    const { doc } = context.state;
    const line = doc.lineAt(place);
    const word = context.simulatedBreak === null && /^\s*(elif|else|except|finally)\b/.exec(line.text)?.[1];
    if (!word) return undefined;
    const own = context.lineIndent(line.from);
    for (let number = line.number - 1, most = own; number >= 1; number--) {
      const { text, from } = doc.line(number);
      const indent = context.lineIndent(from);
      if (indent > most || /^\s*([#)\]}]|$)/.test(text)) continue;
      const opener = /\w*/.exec(text.trim())[0];
      const endsLoop = word === "else" && indent === own && /^(for|while)$/.test(opener);
      if (endsLoop || FOLLOWS[word].includes(opener)) return indent;
      most = indent - 1;
    }
    return own;
  }

  // A new line is indented with whatever the line that it follows is, or else the first that has any.
  function unitAtCursor({ doc, selection }) {
    const blank = /^[ \t]/.exec(doc.lineAt(selection.main.head).text) ?? /^[ \t](?=[ \t]*\S)/m.exec(doc.toString());
    return blank?.[0] === "\t" ? "\t" : "    ";
  }

  // Tab indents the line or the selected lines. After some text, it types one indent at the cursor.
  function indentByTab(editor) {
    const { doc, selection } = editor.state;
    const { empty, head } = selection.main;
    if (!empty || !doc.sliceString(doc.lineAt(head).from, head).trim()) return commands.indentMore(editor);
    const unit = editor.state.facet(language.indentUnit);
    editor.dispatch(editor.state.replaceSelection(unit), { userEvent: "input.type", scrollIntoView: true });
    return true;
  }

  // After Escape, Tab moves the focus. CodeMirror's own Escape allows two seconds, too few for some.
  function releaseTab(editor) {
    commands.simplifySelection(editor);
    editor.setTabFocusMode(Infinity); // until another key is pressed
    return true;
  }

  const tabbing = [
    keymap.of([{ key: "Tab", run: indentByTab, shift: commands.indentLess }, { key: "Escape", run: releaseTab }]),
    EditorView.domEventObservers({ blur: (_event, editor) => editor.setTabFocusMode(false) }),
  ];

  const extensions = [
    python.python(),
    language.indentUnit.compute(["doc", "selection"], unitAtCursor),
    language.indentService.of(indentNewLine),
    language.indentService.of(indentBranch),
    language.indentOnInput(),
    language.bracketMatching(),
    language.syntaxHighlighting({ style: (tags) => kinds(tags).join(" ") }),
    EditorView.outerDecorations.of(isolateStrings),
    EditorView.bidiIsolatedRanges.of(isolateStrings),
    commands.history(),
    view.lineNumbers(),
    view.highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorView.domEventHandlers({ beforeinput: typeOver }),
    state.EditorState.readOnly.of(readOnly),
    markedLine,
    readOnly ? [] : tabbing,
    keymap.of([
      { key: "Mod-Enter", run: () => true }, // the page takes this for Run
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": host.dataset.label, tabindex: 0 }),
    EditorView.updateListener.of(tell),
  ];
  // The editor is made when its first code arrives. Any sooner, there would be an empty box whose text nobody saves.
  let editor;
  const lineOf = (number) => editor.state.doc.line(Math.min(number, editor.state.doc.lines));

  // Only the editor scrolls, so the controls for stepping stay under the finger.
  function centre(number) {
    const { scrollDOM } = editor;
    const { top, height } = editor.lineBlockAt(lineOf(number).from);
    scrollDOM.scrollTop = top + editor.documentPadding.top - (scrollDOM.clientHeight - height) / 2;
  }

  let opened = "";
  function appear() {
    editor = new EditorView({ root, parent: root });
    editor.scrollDOM.addEventListener("scroll", () => (left = { opened, top: editor.scrollDOM.scrollTop }));
  }

  return {
    // A new history, so that Undo can't bring in other code than this.
    open(doc, name) {
      if (!editor) appear();
      const top = left.opened === (opened = name) ? left.top : 0;
      editor.setState(state.EditorState.create({ doc, extensions }));
      editor.requestMeasure({ read() {}, write: () => (editor.scrollDOM.scrollTop = top) });
    },
    // The cursor keeps its distance from the end.
    replace(text) {
      const { doc, selection } = editor.state;
      const anchor = Math.max(0, text.length - (doc.length - selection.main.head));
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: text }, selection: { anchor }, userEvent: "replace" });
    },
    mark(number, kind) {
      editor.dispatch({ effects: markLine.of({ number, kind }) });
      if (number && kind !== "mistake") editor.requestMeasure({ read: () => centre(number) });
    },
    goTo(number) {
      const anchor = lineOf(number).to;
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
      editor.focus();
    },
    close: () => editor?.destroy(),
  };
}
