"""Drawing the links to today's games."""

from parlour import daily
from parlour.higherlower import scores
from parlour.oddball import modes
from parlour.text import plural
from parlour.web.browser.screen import Screen
from parlour.web.pages.home.state import Home


def draw(screen: Screen, state: Home) -> None:
    screen.text("date", daily.write_day(state.day))
    if deal := state.deal:
        result = plural(scores.score(deal.game), "point") if deal.game else ""
        result += ", as practice" if deal.game and deal.game["practice"] else ""
        _draw_link(screen, "deal", result, "Whole deck", deal.streak)
    if puzzle := state.puzzle:
        game, (mode, count, _) = puzzle.game, puzzle.setup
        result = (f"Proved in {game.weighings}" if game.proved else "Not proved") if game else ""
        result += ", as practice" if game and game.practice else ""
        _draw_link(screen, "puzzle", result, f"{modes.NAMES[mode]}, {count} balls", puzzle.streak)


def _draw_link(screen: Screen, id: str, result: str, invitation: str, streak: int) -> None:
    screen.show(f"{id}-tick", result)
    screen.text(f"{id}-result", result or invitation)
    screen.text(f"{id}-streak", f"{streak:,}-day streak" if streak else "")
