"""higherlower.html. Importing each part binds its controls."""

from parlour.web import codes, page
from parlour.web.higherlower import chances, felt, play, statistics, tables
from parlour.web.higherlower.state import MODE

__all__ = ["chances", "felt", "main", "statistics", "tables"]


def main() -> None:
    page.start()
    codes.offer_codes({MODE: "Higher/Lower"}, play.current_setup, play.play_code, daily=(MODE, 52))
