"""Puts the built site into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from parlour.text import Refusal
        from tools.build import build_site

        try:
            build_data["force_include"][str(build_site())] = "parlour/site"
        except Refusal as refusal:
            sys.exit(str(refusal))
