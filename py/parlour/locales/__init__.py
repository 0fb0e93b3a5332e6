"""The translations: one .po file for each language. docs/languages.md says how to add one."""
