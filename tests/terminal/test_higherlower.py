import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import SAMPLES
from parlour.codes import Setup, write_code
from parlour.higherlower import wholedeck
from parlour.higherlower.cards import deal

# This seed deals K♠ A♣ 6♥ K♣ Q♠.
SEED = "import parlour.codes\nparlour.codes.fresh_seed = lambda: 1_234_567"
CALLS = "hlhl"


@pytest.fixture
def play(parlour):
    return lambda *lines, **more: parlour("higherlower", lines=lines, before=SEED, **more).stdout


def table(out, title):
    """The scores in the last table with this title."""
    lines = out.split(f"\n{title}\n")[-1].split("\n\n")[0]
    return [int(score) for score in re.findall(r"score +(\d+)", lines)]


def test_a_won_game_shows_the_row_and_the_score_after_each_call(play):
    out = play("p", "", *CALLS, "q")
    assert out.startswith("HIGHER/LOWER")
    assert "  K♠ A♣ ▯ ▯ ▯\nHigher? Ace of clubs: right. Score 1." in out
    assert "Every card is turned: won! Final score 4." in out
    assert table(out, "High scores") == [4]


def test_a_lost_game_enters_no_table_but_can_be_replayed(play, tmp_path):
    out = play("r", "play", "3", " HIGHER ", "h", "r", "", "", "q")
    assert "There is no game to replay yet." in out
    assert out.count("Lost. Final score 1.") == 2
    assert out.count("Press a key") == 2
    assert "Right calls: " in out
    assert table(out, "High scores") == []
    assert len(list((tmp_path / ".parlour" / "higherlower").iterdir())) == 1


def test_refusals_count_for_nothing(play):
    out = play("x", "p", "1", "53", "two", "2", "up", "", "s", "q")
    assert out.count("from 2 to 52.") == 3
    assert out.count("Type higher, lower or stick") == 2
    assert "Type play, replay" in out
    assert "You stuck, so you win! Final score 0." in out


def test_the_demonstration_explains_itself_and_has_its_own_table(play):
    out = play("d", *[""] * 1, "q")
    assert out.count("Unseen cards:") == out.count("Press a key") == 1
    assert (table(out, "High scores"), table(out, "Demonstration")) == ([], [0])


def test_plain_letters_where_suits_can_not_be_shown(play):
    assert "  KS # # # #\n" in play("p", "", PYTHONIOENCODING="ascii")


def test_games_at_once_lose_no_score_and_the_tables_last(play, tmp_path):
    home = str(tmp_path / "elsewhere")
    games = [["p", "", *CALLS[:score], "s"] for score in range(4)] * 2
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda lines: play(*lines, PARLOUR_HOME=home), games))
    assert len(list((tmp_path / "elsewhere" / "higherlower").iterdir())) == 8
    assert table(play("t", PARLOUR_HOME=home), "High scores") == [3, 3, 2, 2, 1]


def test_the_sample_opens_and_bad_files_are_reported_and_left(play, tmp_path):
    folder = shutil.copytree(SAMPLES / "v1" / "scores", tmp_path / ".parlour") / "higherlower"
    bad = {"cut.json": b'{"v": 1, "se', "new.json": b'{"v": 2}', "noise.json": b"\xff\xfe\0"}
    for name, content in bad.items():
        (folder / name).write_bytes(content)
    out = play("p", "", "s")
    assert "cut.json is damaged" in out
    assert "noise.json is damaged" in out
    assert "new.json is from a newer version" in out
    assert (table(out, "High scores"), table(out, "Demonstration")) == ([4, 0], [0])
    assert {name: (folder / name).read_bytes() for name in bad} == bad


def test_a_score_that_can_not_be_saved_still_counts_for_now(play, tmp_path):
    (tmp_path / ".parlour").write_text("a file, not a folder")
    out = play("p", "", "s")
    assert "Can't save the score" in out
    assert table(out, "High scores") == [0]


@pytest.mark.parametrize("lines", [[], ["p"], ["p", ""], ["d"], ["p", "", "s", "r"]])
def test_input_may_end_at_any_prompt(play, lines):
    assert play(*lines).endswith("\nGoodbye.\n")


def test_a_whole_deck_has_its_own_table_and_replays(parlour):
    moves = wholedeck.demonstrate(deal(52, 2**20))["moves"]
    lines = ["w", "s", *moves, "r", *[""] * len(moves), "q"]
    out = parlour("higherlower", lines=lines, before=SEED.replace("1_234_567", "2**20")).stdout
    assert f"Code: {write_code(Setup('deck', 52, 2**20))}\n" in out
    assert out.count("The pot is empty") == 1
    assert out.count("Bank: 88\n") >= out.count("Final score 88.") == 2
    assert "The computer scores 88 on the same cards." in out
    assert (table(out, "Whole deck"), table(out, "High scores")) == ([88], [])


def test_a_code_repeats_a_game_as_practice(play, parlour, tmp_path):
    code = re.search(r"Code: (\S+)", play("p", "4", "h", "s"))[1]
    again = ["higherlower", "--code", code.lower()]
    out = parlour(*again, lines="hls").stdout
    assert "  K♠ A♣ 6♥ ▯\n" in out
    assert "this is practice" in out
    assert table(out, "High scores") == [1]
    out = parlour(*again, lines="hls", PARLOUR_HOME=str(tmp_path / "marker")).stdout
    assert table(out, "High scores") == [2]
