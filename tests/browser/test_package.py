"""An sdist, a wheel from it, a new environment, and play from a folder outside the checkout."""

import os
import re
import subprocess
import sys
import venv
import zipfile

from player import Player
from tools import ROOT


def test_the_installed_wheel_plays_everywhere_without_node(page, site, tmp_path):
    def run(*command, **options):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"parlour"}
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {**os.environ, "PYTHONPATH": "", "PATH": "", "PARLOUR_HOME": str(tmp_path)}
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "env",
        "install",
        "--no-index",
        wheel,
        env=bare,
    )

    parlour = scripts / "parlour"
    assert "The ball says" in run(parlour, "eightball", input="b\n\nf\n", env=bare)
    assert "Stuck, and won!" in run(parlour, "higherlower", input="p\n\ns\nq\n", env=bare)
    assert "heavier\n" in run(parlour, "oddball", input="2\n1\n2\n", env=bare)
    # Built twice, the site is the same to the byte, so a release downloads only what has changed.
    run(parlour, "export", "out", env=bare)
    assert (tmp_path / "out" / "sw.js").read_text() == (site / "sw.js").read_text()

    command = [parlour, "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            player = Player(
                page, re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            )
            with player.watched():
                player.open("higherlower").press("Deal", "Stick")
                player.hears("Stuck, and won!")
        finally:
            server.kill()
