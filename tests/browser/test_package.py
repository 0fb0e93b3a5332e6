"""An sdist, a wheel from it, a new environment, and play from a folder outside the checkout."""

import os
import re
import subprocess
import sys
import venv
import zipfile

from player import Player
from tools import ROOT


def test_the_installed_wheel_plays_everywhere_without_node(keeper, site, tmp_path):
    def run(*command, **options):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    # The sdist is unpacked and built in a folder named as a second download would be.
    (scratch := tmp_path / "Zoë's parlour-main (1)").mkdir()
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    run(*build, env={**os.environ, "TMPDIR": str(scratch)})
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"parlour"}
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {**os.environ, "PYTHONPATH": "", "PATH": "", "PARLOUR_HOME": str(tmp_path)}
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env"]
    run(*pip, "install", "--no-compile", wheel, env=bare)

    parlour = scripts / "parlour"
    (tmp_path / "list.txt").write_bytes("Sí, señor: positive\n".encode("cp1252"))
    printed = run(parlour, "eightball", "--print", "list.txt", env=bare, encoding="utf-8")
    assert printed == "Sí, señor: positive\n"
    assert "The ball says" in run(parlour, "eightball", input="b\n\nf\n", env=bare)
    assert "You stuck, so you win!" in run(parlour, "higherlower", input="p\n\ns\nq\n", env=bare)
    assert "heavier\n" in run(parlour, "oddball", input="2\n1\n2\n", env=bare)
    assert "nine-balls" in run(parlour, "judge", env=bare)
    # Built twice, the site is the same to the byte, so a release downloads only what has changed.
    run(parlour, "export", "out", env=bare)
    assert (tmp_path / "out" / "sw.js").read_text() == (site / "sw.js").read_text()

    command = [parlour, "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            home = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with keeper.context.new_page() as page, (player := Player(page, home)).watched():
                player.open("higherlower").press("Deal", "Stick")
                player.sees("Won with 0 points")
        finally:
            server.kill()
