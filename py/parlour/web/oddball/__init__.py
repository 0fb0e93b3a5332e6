"""oddball.html. Importing each part binds its controls."""

from parlour.oddball import logic, modes, oddball
from parlour.web import page
from parlour.web.codes import Codes
from parlour.web.oddball import bench, coaching, history, play

__all__ = ["bench", "coaching", "history", "main"]


def main() -> None:
    page.start()
    daily = logic.CLASSIC, oddball.DEFAULT_BALLS
    Codes(modes.NAMES, daily, play.current_setup, play.play_code).offer()
