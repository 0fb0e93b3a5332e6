"""The `parlour` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

from parlour import __version__
from parlour.codes import Setup, read_code
from parlour.eightball import main as eightball
from parlour.eightball.responses import Responses
from parlour.higherlower import terminal as higherlower
from parlour.hosting import export, serve
from parlour.lab import terminal as judge
from parlour.oddball import modes
from parlour.oddball import terminal as oddball
from parlour.terminal.paths import failure, typed_path
from parlour.text import Refusal


def _packaged_site() -> Path:
    site = Path(__file__).parent / "site"
    if not site.is_dir():
        raise Refusal("This copy of Parlour has no built site: use `python3 run.py`.")
    return site


def main(arguments: list[str] | None = None, find_site: Callable[[], Path] = _packaged_site) -> int:
    """Run a command and return its exit status. Only serving and exporting call `find_site`."""
    options = _read_options(arguments)
    _tolerate_any_text()
    try:
        status = _run(options, find_site)
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print()
        return int(options.command == "judge")  # a fair way to leave a game, but not a pass
    except OSError as error:
        if error.filename:  # trouble with a named file is worded where the file is opened
            raise
        return _give_up_output(error)
    return status


def _read_options(arguments: list[str] | None) -> argparse.Namespace:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    # Before Python 3.12, argparse leaves out the files that come after --json.
    if options.command == "judge" and not any(word.startswith("-") for word in rest):
        options.files += map(typed_path, rest)
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _give_up_output(error: OSError) -> int:
    # Python would try to write the rest as it exits, and complain again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
        return 0
    print(failure("write", "the output", error), file=sys.stderr)
    return 1


def _run(options: argparse.Namespace, find_site: Callable[[], Path]) -> int:
    if options.command == "judge":
        return judge.main(options.challenge, options.files, options.json)
    if options.command == "eightball" and options.print:
        _print_list(options.print)
    elif options.command == "eightball":
        eightball.main(options.file)
    elif options.command == "higherlower":
        higherlower.main(_read_setup(options))
    elif options.command == "oddball":
        _play_odd_ball(options.mode, _read_setup(options))
    elif options.command == "export":
        export.export_site(find_site(), options.folder)
        print(f"Wrote the site to {options.folder}.")
    else:
        serve.serve(find_site(), options.port, open_browser=not options.no_browser)
    return 0


def _read_setup(options: argparse.Namespace) -> Setup | None:
    if options.code is None:
        return None
    setup = read_code(options.code)
    command = "oddball" if setup.mode in modes.NAMES else "higherlower"
    if command != options.command:
        raise Refusal(f"That code is for the other game: use `parlour {command}`.")
    return setup


def _play_odd_ball(mode: str | None, setup: Setup | None) -> None:
    if setup and mode not in (None, setup.mode):
        raise Refusal(f"That code is for {modes.NAMES[setup.mode]}: leave out --mode.")
    oddball.main(setup.mode if setup else mode or "classic", setup)


def _print_list(path: Path) -> None:
    responses = Responses(path)
    responses.read()
    for notice in responses.notices:
        print(notice, file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # redirected, this is a list file
    responses.print()


def _tolerate_any_text() -> None:
    """A character that the terminal can't send or show is no reason to stop a game."""
    for stream, errors in ((sys.stdin, "surrogateescape"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a whole number up to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour",
        description="Three small games. With no command, serve them and open the browser.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"parlour {__version__}")
    parser.add_argument(
        "--port", type=_port, default=serve.PORT, help="default %(default)s; saves belong to it"
    )
    parser.add_argument("--no-browser", action="store_true", help="serve, but open nothing")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    ball = commands.add_parser("eightball", help="play Magic Eight Ball", allow_abbrev=False)
    source = ball.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", type=typed_path, metavar="FILE", help="a list to use")
    source.add_argument("--print", type=typed_path, metavar="FILE", help="print a list and exit")
    cards = commands.add_parser("higherlower", help="play Higher/Lower", allow_abbrev=False)
    scale = commands.add_parser("oddball", help="play Odd Ball", allow_abbrev=False)
    scale.add_argument(
        "--mode", choices=modes.NAMES, type=str.lower, help="either is Heavier or lighter"
    )
    for game in (cards, scale):
        game.add_argument("--code", help="start with the game that has this code")
    lab = commands.add_parser(
        "judge", help="judge strategies for the lab", description=judge.HELP, allow_abbrev=False
    )
    lab.add_argument("challenge", nargs="?", metavar="CHALLENGE")
    lab.add_argument("files", nargs="*", type=typed_path, metavar="FILE")
    lab.add_argument("--json", action="store_true", help="print JSON")
    site = commands.add_parser("export", help="write the static site")
    site.add_argument("folder", type=typed_path, metavar="DIR")
    return parser
