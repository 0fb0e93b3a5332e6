"""Finding a Chromium for the tests and the benchmark, or installing one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from parlour.text import Refusal

_SETTING = "PARLOUR_CHROMIUM"
_NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chrome", "chromium-browser")


def find_chromium() -> str | None:
    """The browser named in the setting, or else one on PATH. None means Playwright's own."""
    if named := os.environ.get(_SETTING):
        if not shutil.which(named):
            raise Refusal(f"{_SETTING} names {named}, which is not a program.")
        return shutil.which(named)
    return next(filter(None, map(shutil.which, _NAMES)), None)


def provide_chromium(python: Path) -> None:
    if find_chromium() is None and not apt_install("chromium"):
        subprocess.run([python, "-m", "playwright", "install", "chromium"], check=True)


def apt_install(*packages: str) -> bool:
    """Install packages if this is root on Debian. (Ubuntu's browsers are snaps, which won't do.)"""
    if not _is_root_on_debian():
        return False
    print(f"Installing {', '.join(packages)} with apt...", flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # Chromium's recommendations would bring in a desktop's worth of services.
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        command = ["apt-get", "-qq", *arguments]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return True


def _is_root_on_debian() -> bool:
    release = Path("/etc/os-release")
    is_debian = release.is_file() and "ID=debian" in release.read_text().split()
    return sys.platform == "linux" and is_debian and os.geteuid() == 0
