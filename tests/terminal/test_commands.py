import socket
import subprocess
import sys

import pytest

from parlour import __version__
from parlour.hosting.export import export_site
from parlour.hosting.serve import Server
from tools import ROOT, runtime
from tools.stages import files_in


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
    assert done.stderr.splitlines()[-1].startswith(f"Port {port} is taken")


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


def test_a_folder_that_finder_has_only_looked_at_is_empty(site, tmp_path):
    (tmp_path / ".DS_Store").write_bytes(b"\0Bud1")
    export_site(site, tmp_path)
    assert names(tmp_path) == names(site) | {".DS_Store", ".parlour-files"}


def test_a_damaged_receipt_is_named_and_nothing_is_written(site, tmp_path):
    (tmp_path / ".parlour-files").write_bytes(b"\xff\xfe\0")
    with pytest.raises(ValueError, match="parlour-files is damaged"):
        export_site(site, tmp_path)
    assert names(tmp_path) == {".parlour-files"}


def test_the_server_does_not_look_up_its_own_name(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with Server(0, None) as server:
        assert server.origin == f"http://127.0.0.1:{server.socket.getsockname()[1]}"


def test_the_build_leaves_out_dot_files_but_may_be_in_a_dot_folder(tmp_path):
    for name in ("a.css", "._a.css", "icons/.DS_Store", "icons/b.png", ".cache/c.css"):
        (tmp_path / ".site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / ".site" / name).touch()
    assert [path.name for path in files_in(tmp_path / ".site")] == ["a.css", "b.png"]
