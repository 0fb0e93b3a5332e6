import socket
import subprocess
import sys

import pytest

from parlour import __version__
from parlour.hosting.export import export_site
from tools import ROOT, runtime


def run_py(*arguments, **options):
    command = [sys.executable, ROOT / "run.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_help_and_version(parlour):
    assert parlour("--version").stdout == f"parlour {__version__}\n"
    assert "higherlower" in parlour("--help").stdout
    assert "up to 65535" in parlour("--port", "70000", status=2).stderr


@pytest.mark.parametrize("game", ["eightball", "higherlower", "oddball"])
def test_a_checkout_plays_without_node(environment, game):
    done = run_py(game, input="", env=environment | {"PATH": "", "PYTHONPATH": ""})
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Goodbye.")


def test_building_without_node_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ValueError, match="needs Node 20 or newer"):
        runtime.precompile("parlour", ROOT / "py", tmp_path)


@pytest.mark.usefixtures("site")
def test_a_port_that_is_taken_gets_a_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_py("--port", port, "--no-browser", timeout=120)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} is taken")


def test_build_writes_the_site_with_its_licences(site, tmp_path):
    assert run_py("build", tmp_path / "out").returncode == 0
    assert names(tmp_path / "out") == names(site) | {".parlour-files"}
    licences = (tmp_path / "out" / "licences.txt").read_text("utf-8")
    for words in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in licences


@pytest.mark.usefixtures("site")
def test_build_refuses_a_folder_that_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    done = run_py("build", tmp_path)
    assert (done.returncode, names(tmp_path)) == (1, {"index.html"})
    assert "is not empty" in done.stderr


def test_a_second_export_removes_only_what_the_first_wrote(tmp_path):
    for release in ("one", "two"):
        (tmp_path / release / f"runtime-{release}").mkdir(parents=True)
        (tmp_path / release / f"runtime-{release}" / "file").write_text(release)
        export_site(tmp_path / release, tmp_path / "out")
        if release == "one":
            (tmp_path / "out" / "CNAME").write_text("mine")
    assert names(tmp_path / "out") == {".parlour-files", "CNAME", "runtime-two/file"}
    assert not (tmp_path / "out" / "runtime-one").exists()
