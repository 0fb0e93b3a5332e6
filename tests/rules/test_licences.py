import json

import pytest

from parlour.text import Refusal
from tools import TOOLS, licences


def test_every_package_that_is_shipped_and_what_is_inside_the_wasm_has_a_notice():
    notices = licences.write_notices("Python")
    packages = json.loads((TOOLS / "package-lock.json").read_bytes())["packages"]
    for place, package in packages.items():
        if place and not package.get("dev"):
            assert f"\n{place.removeprefix('node_modules/')}\n==" in notices
    for name in ("zstd", "libffi", "Expat", "mpdecimal", "Emscripten", "musl", "zlib", "SQLite"):
        assert f"\n{name}, inside Pyodide\n==" in notices
    assert "SIL OPEN FONT LICENSE" in notices
    assert "<year>" not in notices


def test_a_package_with_no_licence_file_gets_the_standard_text(tmp_path):
    about = {"name": "tiny", "license": "MIT", "author": {"name": "Ana"}}
    (tmp_path / "package.json").write_text(json.dumps(about))
    notice = licences.read_notice(tmp_path)
    assert notice.startswith("Copyright (c) Ana") and "Permission is hereby granted" in notice


@pytest.mark.parametrize("licence", [{}, {"license": "UNLICENSED"}])
def test_a_package_with_no_known_licence_stops_the_build(tmp_path, licence):
    (tmp_path / "package.json").write_text(json.dumps({"name": "tiny"} | licence))
    with pytest.raises(Refusal, match="tiny has no licence"):
        licences.read_notice(tmp_path)
