"""Building, testing and measuring Parlour. None of this is in the wheel or the site."""

from pathlib import Path

TOOLS = Path(__file__).resolve().parent
ROOT = TOOLS.parents[1]
BUILD = ROOT / "build"
NODE_MODULES = TOOLS / "node_modules"
