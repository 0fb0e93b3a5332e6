"""Importing from a bundle: one marshalled dict of compiled modules, by the name of their file.

A bundle is smaller than a zip, and much quicker to import from. This module runs in the browser:
precompile.py puts it in the site's standard library, most of which is itself a bundle.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from zipimport import zipimporter


def add(bundle: bytes, archive: str) -> None:
    """Import from the bundle first. What its packages lack is looked for in the zip archive."""
    sys.meta_path.insert(0, _Importer(marshal.loads(bundle), archive))


def add_library() -> None:
    """Python calls this as it starts, through `sitecustomize`."""
    library = __file__.rpartition("/")[0]
    add(zipimporter(library).get_data("bundle"), library)


class _Importer:
    """A finder and a loader. Extending importlib.abc would need modules that are in the bundle."""

    def __init__(self, files: dict[str, CodeType], archive: str) -> None:
        self._files, self._archive = files, archive

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._files
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.submodule_search_locations = [f"{self._archive}/{stem}"] if is_package else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(self._files[str(module.__spec__.origin)], vars(module))

    def get_source(self, name: str) -> str | None:
        """The lab opens a copy of Odd Ball, whose text is in the archive."""
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{self._archive}/{folder}").get_source(name)
