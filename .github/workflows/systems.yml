# A workflow of its own, so that publishing never waits for it.
name: Test on Windows and macOS

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14" # the other workflow has the oldest
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python run.py test tests/rules tests/terminal
