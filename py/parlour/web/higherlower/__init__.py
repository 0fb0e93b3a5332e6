"""higherlower.html. Importing each part binds its controls."""

from parlour.web import page
from parlour.web.codes import Codes
from parlour.web.higherlower import chances, felt, play, statistics, tables
from parlour.web.higherlower.state import MODE

__all__ = ["chances", "felt", "main", "statistics", "tables"]


def main() -> None:
    page.start()
    Codes({MODE: "Higher/Lower"}, (MODE, 52), play.current_setup, play.play_code).offer()
