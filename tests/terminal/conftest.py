import os
import subprocess
import sys

import pytest

from tools import ROOT


@pytest.fixture
def environment(tmp_path):
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "PARLOUR_HOME": ""}
    return {**os.environ, **home, "PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": "utf-8"}


@pytest.fixture
def parlour(environment, tmp_path):
    """Run the command in an empty home folder, with lines on its real standard input.

    `before` is Python that runs first, to fix a seed or to break the disk.
    """

    def run(*arguments, lines=(), before="", status=0, **variables):
        script = f"{before}\nimport runpy\nrunpy.run_module('parlour', run_name='__main__')"
        done = subprocess.run(
            [sys.executable, "-c", script, *map(str, arguments)],
            input="".join(f"{line}\n" for line in lines),
            env=environment | variables,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
        )
        assert "Traceback" not in done.stderr
        assert done.returncode == status
        return done

    return run
