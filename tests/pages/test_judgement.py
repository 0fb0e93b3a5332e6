"""A verdict's evidence, and stepping through it."""

from labs import THIRDS, Runner
from parlour.lab.challenges import CHALLENGES
from parlour.web.judgement import charts, words
from parlour.web.judgement.evidence import EVIDENCE, grow_tree, set_scene
from parlour.web.judgement.judged import Judgement

HELPED = """\
def first(weigh):
    return weigh([1], [2])

def find(count, weigh):
    print("begin")
    side = first(weigh)
    print(side)
    return 1
"""


def judge(challenge, code=None):
    judgement = Judgement(Runner(), challenge, code or CHALLENGES[challenge].starter)
    judgement.check()
    judgement.runner.finish()
    return judgement


def record(judgement):
    judgement.step_through()
    judgement.runner.finish()
    return judgement


def walk(judgement, look):
    """What is seen at each step."""
    seen = []
    for step in range(judgement.last_step + 1):
        judgement.go_to_step(step)
        seen.append(look(judgement))
    return seen


def name(judgement):
    return EVIDENCE[judgement.evidence].name_case(judgement.case, judgement.verdict)


def test_the_status_follows_the_download():
    judgement = Judgement(runner := Runner(), "nine-balls", "")
    runner.fetched = 40
    judgement.check()
    assert words.tell_status(judgement) == "Loading the lab's Python…"
    runner.stalled = True
    assert "Retry" in words.tell_status(judgement)
    runner.fail("No memory.")
    assert (words.tell_status(judgement), judgement.replay) == ("No memory.", None)


def test_the_failing_case_is_shown_first_with_its_weighings():
    judgement = judge("nine-balls")
    assert name(judgement) == "Over par: ball 5 of 9, in 3 weighings"
    scene = set_scene(judgement)
    assert scene.events[-2:] == ['5 against 6: "left"', "The code answers ball 5."]
    assert scene.weighing == ({5}, {6}, "L")
    judgement.show_case(0)
    assert name(judgement) == "Found: ball 1 of 9, in 1 weighing"


def test_a_bad_answer_is_named():
    def answering(ending):
        judgement = judge("twelve-balls", f"def find(count, weigh): weigh([1], [2]); {ending}")
        judgement.show_case(0)
        return name(judgement)

    assert answering("return 1, 'heavier'") == "Not proved: it could be 1 heavier; 2 lighter"
    assert answering("return 3, 'heavier'") == "Wrong: it could be 1 heavier; 2 lighter"
    assert answering("return oops") == "No answer: it could be 1 heavier; 2 lighter"


def test_the_tree_marks_each_wrong_ending_with_what_the_code_answered():
    _tree, wrong = grow_tree(judge("three-balls", "weigh([1], [2])\nprint(1)").verdict)
    assert wrong == {"B": "The code answers ball 1.", "R": "The code answers ball 1."}
    assert grow_tree(judge("nine-balls", THIRDS).verdict)[1] == {}
    assert grow_tree(judge("nine-balls").verdict)[1]["BBL"] == "Right, but over par."


def test_there_is_no_tree_for_many_counts_or_a_huge_strategy():
    starter = CHALLENGES["nine-balls"].starter
    assert (
        grow_tree(judge("nine-balls", starter.replace("[1, 3,", "[1] * 500 + [3,")).verdict) is None
    )
    assert grow_tree(judge("any-heavier", THIRDS).verdict) is None


def test_the_line_the_prints_and_the_scale_move_together():
    judgement = record(judge("nine-balls", HELPED))
    seen = walk(
        judgement,
        lambda now: (now.mark[0], words.find_printed(now), bool(set_scene(now).weighing[0])),
    )
    assert [step for step in dict.fromkeys(seen) if step[0] != 7] == [
        (5, "", False),
        (6, "begin\n", False),
        (2, "begin\n", False),
        (2, "begin\n", True),
        (8, f"begin\n{judgement.moment['variables']['side'][1:-1]}\n", True),
    ]
    assert "Variables in find > first" in walk(judgement, lambda now: words.name_scope(now.moment))
    assert words.tell_ending(judgement) == "find returns 1."


def test_the_step_that_loses_par_is_marked_with_its_reason():
    judgement = record(judge("nine-balls"))
    assert words.tell_slip(judgement) == ("Step 2 makes par impossible", "")
    judgement.go_to_slip()
    assert judgement.mark == (4, "slip", "main.py")
    assert "7" in words.tell_slip(judgement)[1]
    assert words.tell_slip(record(judge("nine-balls", THIRDS))) == ("", "")


def test_stepping_keeps_within_its_ends_and_follows_the_chosen_case():
    judgement = record(judge("nine-balls"))
    judgement.go_to_step(-1)
    assert judgement.step == 0
    judgement.go_to_step(99)
    assert words.tell_ending(judgement) == "find returns 5."
    judgement.show_case(0)
    judgement.runner.finish()
    assert (judgement.step, walk(judgement, words.tell_ending)[-1]) == (0, "find returns 1.")


def test_changing_the_code_ends_the_stepping():
    judgement = record(judge("nine-balls"))
    judgement.compare("x = 1")
    assert (judgement.recording, judgement.replay, judgement.mark[1]) == (None, None, "mistake")


def test_a_recording_that_fails_is_said_and_the_verdict_stays():
    judgement = judge("nine-balls")
    judgement.step_through()
    judgement.runner.fail("No memory.")
    assert (words.tell_status(judgement), judgement.verdict["met"]) == ("No memory.", False)


def test_answers_have_bars_and_float_up_at_the_step_that_prints_them():
    code = "import random\nsaid = random.choice(['Yes', 'Yes', 'No', 'Maybe'])\nprint(said)\nx = 1"
    judgement = judge("fair-ball", code)
    bars = {bar.label: (bar.share, bar.figure) for bar in charts.chart_answers(judgement.verdict)}
    assert bars == {"Yes": (0.5, "1/2"), "No": (0.25, "1/4"), "Maybe": (0.25, "1/4")}
    judgement.shake()
    answer = set_scene(judgement).answer
    assert answer in bars
    seen = walk(record(judgement), lambda now: (now.mark[0], set_scene(now).answer))
    assert seen[:4] == [(1, ""), (2, ""), (3, ""), (4, answer)]


def test_a_position_is_told_with_its_odds_and_its_move_comes_last():
    judgement = judge("when-to-stick")
    assert name(judgement) == 'After 10, 9, 8: "higher", but "stick" is better'
    assert set_scene(judgement).events[0] == "Unseen cards: 22 higher, 24 lower, 3 equal."
    worth = charts.chart_worth(judgement.case, judgement.verdict)
    assert {bar.label: bar.kind for bar in worth}['"stick"'] == "positive"
    assert [bar.label for bar in charts.chart_rivals(judgement.verdict)][:2] == [
        "The best there is",
        "The goal",
    ]
    *before, last = walk(record(judgement), lambda now: set_scene(now).position)
    assert (any(before), last) == (False, judgement.case)
