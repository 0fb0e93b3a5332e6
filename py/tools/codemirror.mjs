// The parts of CodeMirror that scripts/editor.js uses. The build bundles them into one file.
export * as commands from "@codemirror/commands";
export * as python from "@codemirror/lang-python";
export * as language from "@codemirror/language";
export * as state from "@codemirror/state";
export * as view from "@codemirror/view";
export * as highlight from "@lezer/highlight";
