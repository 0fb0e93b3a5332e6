"""Each screen stays simple: a new control must take the place of an old one."""

import pytest

from helpers import RISING

# Every link and control on the first screen, but for the balls.
IN_VIEW = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !control.closest("#tray"))
    .filter((control) => control.getBoundingClientRect().top + scrollY < innerHeight)
    .map((control) => control.id || control.textContent.trim())"""


def tour(player):
    """Yields the most controls that each screen may show, on a phone and on a laptop."""
    player.open("index")
    yield 8, 8
    player.go("Magic Eight Ball")
    yield 7, 10
    player.go("Higher/Lower")
    yield 6, 12
    player.play("higherlower", 5, RISING).press("Higher")
    yield 8, 14
    player.press("Stick")
    yield 13, 19
    player.go("Odd Ball")
    yield 6, 20
    player.play("prove", 3, 1)
    yield 7, 22
    player.press("Hint", "Why?", "Show me", "Weigh", "Hint", "Why?", "Show me", "Guess")
    yield 5, 16
    player.go("Plans")
    yield 7, 11
    player.go("The lab")
    yield 8, 11


@pytest.mark.parametrize(("device", "width", "height"), [(0, 390, 844), (1, 1280, 800)])
def test_no_screen_has_more_controls_in_view_than_it_is_allowed(player, device, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    for most in tour(player):
        assert 0 < len(shown := player.page.evaluate(IN_VIEW)) <= most[device], shown
