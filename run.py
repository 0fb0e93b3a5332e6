#!/usr/bin/env python3
"""Parlour, from a checkout.

python3 run.py [--port N] [--no-browser]    build the site, serve it and open it
python3 run.py eightball [FILE]             play in the terminal; likewise higherlower, oddball
python3 run.py judge [CHALLENGE [FILE...]]  judge strategies for the lab
python3 run.py build DIR                    write the static site
python3 run.py test [PYTEST ARGUMENTS]      run ruff, mypy and the tests
python3 run.py languages [CODE...]          update and check the translations, or start one
python3 run.py manual                       write docs/teaching.md from the page for teachers
python3 run.py bench                        measure start-up and moves
python3 run.py engines                      try every page in Firefox and WebKitGTK
"""

import sys
from pathlib import Path

_OLDEST_PYTHON = (3, 11)


def main() -> int:
    # This file keeps to syntax that an old Python can read, so that it gets this far.
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("Parlour needs Python 3.11 or newer: install it from python.org.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from parlour import cli, ondemand
    from tools import develop

    command, arguments = "".join(sys.argv[1:2]), sys.argv[2:]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command in develop.COMMANDS:
        return develop.run(command, arguments)
    ondemand.fetch_on_import("chardet", develop.fetch_chardet)
    return cli.main(["export", *arguments] if command == "build" else None, develop.build_site)


if __name__ == "__main__":
    sys.exit(main())
