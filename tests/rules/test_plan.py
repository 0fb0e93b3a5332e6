import base64
import json
import random
import zlib
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from helpers import SAMPLES
from parlour import saved
from parlour.oddball import modes, planreport, plansaves
from parlour.oddball import plan as plans
from parlour.oddball.plan import Loads, Plan
from parlour.text import Refusal


def build(mode, count, *weighings):
    plan = Plan(mode, count)
    for path, left, right in weighings:
        plan = plans.weigh(plan, path, plans.read_pans(plan, left, right))
    return plan


def verdict(plan):
    return plans.check(plans.grow(plan))


def random_pans(count, chance):
    balls = chance.sample(range(1, count + 1), 2 * chance.randint(1, count // 2))
    return Loads(set(balls[::2]), set(balls[1::2]))


def random_plan(seed, most_balls=40):
    chance = random.Random(seed)
    plan = Plan(chance.choice(plans.MODES), chance.randint(3, most_balls))
    for _ in range(chance.randrange(40)):
        places = [it.path for it in plans.grow(plan).walk() if len(it.possible) > 1]
        fresh = [path for path in places if path not in plan.weighings]
        path = chance.choice(fresh if fresh and chance.random() < 0.9 else places)
        plan = plans.weigh(plan, path, random_pans(plan.count, chance))
    return plan


def cases_of(plan):
    weights = (1, -1) if plan.mode == "either" else (1,)
    return [ball * weight for ball in range(1, plan.count + 1) for weight in weights]


def tip(case, left, right):
    """A real scale: every ball weighs 10, but the odd one 9 or 11."""
    weight = {case: 11} if case > 0 else {-case: 9}
    left, right = (sum(weight.get(ball, 10) for ball in pan) for pan in (left, right))
    return "L" if left > right else "R" if right > left else "B"


def play_every_case(plan):
    """The cases that end up at each place."""
    ends = {}
    for case in cases_of(plan):
        path = ""
        while path in plan.weighings:
            path += tip(case, *plan.weighings[path][:2])
        ends.setdefault(path, set()).add(case)
    return ends


def test_the_checker_agrees_with_playing_every_case():
    complete = 0
    for plan in map(random_plan, range(150)):
        ends, tree = play_every_case(plan), plans.grow(plan)
        assert {it.path: it.possible for it in tree.walk() if it.possible and not it.pans} == ends
        covered = sum(len(cases) == 1 for cases in ends.values())
        assert plans.check(tree) == (len(cases_of(plan)), covered, max(map(len, ends)))
        assert plansaves.read_link(plansaves.write_link(plan)) == plan
        complete += plans.check(tree).complete
    assert 20 < complete < 130


@pytest.mark.parametrize("mode", plans.MODES)
def test_the_coach_meets_par_at_every_size(mode):
    for count in range(3, 41):
        plan = plans.finish(Plan(mode, count))
        ends = play_every_case(plan)
        par = next(k for k in range(9) if count <= (3**k if mode == "prove" else (3**k - 3) / 2))
        assert (len(ends), max(map(len, ends))) == (len(cases_of(plan)), par)
        assert all(pans.coached for pans in plan.weighings.values())
        assert plansaves.unpack(plansaves.pack(plan)) == plan


def test_the_coach_keeps_the_players_weighings_and_meets_par_unless_one_slipped():
    for plan in map(random_plan, range(150, 250)):
        done = plans.finish(plan)
        assert {at: it for at, it in done.weighings.items() if not it.coached} == plan.weighings
        assert verdict(done).complete
        assert (verdict(done).longest == plan.par) == (plans.first_slip(plan) is None)


@cache
def can_settle(count, cases, weighings):
    """By trying every weighing there is."""
    if len(cases) <= 1 or weighings <= 0:
        return len(cases) <= 1 and weighings >= 0
    for places in product("LR-", repeat=count):
        left, right = ([n for n, it in enumerate(places, 1) if it == side] for side in "LR")
        if left and len(left) == len(right):
            parts = [frozenset(it for it in cases if tip(it, left, right) == end) for end in "LBR"]
            if all(can_settle(count, part, weighings - 1) for part in parts):
                return True
    return False


def test_the_first_slip_agrees_with_an_exhaustive_search():
    for seed in range(60):
        plan = random_plan(seed, most_balls=5)
        lost = [
            it.path[:-1]
            for it in plans.grow(plan).walk()
            if not can_settle(plan.count, it.possible, plan.par - len(it.path))
        ]
        slip = plans.first_slip(plan)
        assert (slip and slip.path) == min(lost, key=len, default=None)


@pytest.mark.parametrize(
    ("weighings", "sentence"),
    [
        ([("", "1-4", "5-8")], "So far, so good: this plan can work in 3 weighings."),
        (
            [("", "1-6", "7-12"), ("L", "1", "2")],
            "You can’t reach par if you start with 1-6 against 7-12. “Left heavier” leaves 12 cases. 2 more weighings can tell only 9 apart.",
        ),
        (
            [("", "1-4", "5-8"), ("B", "9-11", "1-3"), ("BL", "9", "1")],
            "You can’t reach par if you weigh 9 against 1 after balanced, then left heavier. “Balanced” leaves 2 cases. Par allows no more weighings.",
        ),
    ],
)
def test_a_slip_is_explained(weighings, sentence):
    plan = build("either", 12, *weighings)
    assert planreport.explain_slip(plan, plans.first_slip(plan)) == sentence


def test_a_finished_plan_is_not_told_so_far_so_good():
    def comment(plan):
        return planreport.comment_on(plan, verdict(plan), plans.first_slip(plan))

    good, poor = (build("prove", 9, ("", *pans)) for pans in (("1-3", "4-6"), ("1", "2")))
    assert comment(good).startswith("So far, so good")
    assert comment(plans.finish(good)) == ""
    assert comment(plans.finish(poor)).startswith("You can’t reach par")


def test_the_count_and_par():
    def said(plan):
        return planreport.announce(plan, verdict(plan))

    assert said(build("prove", 4, ("", "1", "2"))) == "2 of 4 cases covered."
    assert said(build("prove", 3, ("", "1", "2"))) == (
        "All 3 cases are covered in at most 1 weighing. No plan can do better!"
    )
    assert said(plans.finish(build("either", 12, ("", "1-6", "7-12")))) == (
        "All 24 cases are covered in at most 4 weighings. It can be done with 1 weighing fewer."
    )


def test_changing_a_weighing_keeps_the_players_later_ones_where_there_is_still_a_choice():
    plan = plans.finish(build("prove", 9, ("", "1-3", "4-6"), ("L", "1", "2"), ("B", "7", "8")))
    assert plans.weigh(plan, "R", plan.weighings["R"]._replace(coached=False)) == plan
    assert set(plans.weigh(plan, "", Loads({1, 2, 3, 7}, {4, 5, 6, 8})).weighings) == {"", "L"}
    assert set(plans.remove(plan, "L").weighings) == {"", "B", "R"}
    assert plans.remove(plan, "") == Plan("prove", 9)


@pytest.mark.parametrize("path", ["L", "BB"])
def test_only_a_branch_with_a_choice_can_be_weighed(path):
    with pytest.raises(Refusal, match="nothing left to weigh"):
        plans.weigh(build("prove", 4, ("", "1", "2")), path, Loads({3}, {4}))


def test_mirrors_trade_balls_or_pans():
    plan = build(
        "either",
        12,
        ("", "1-4", "5-8"),
        ("L", "1 2 5", "3 4 6"),
        ("B", "9-11", "1-3"),
        ("BR", "9", "10"),
    )
    assert {at: it.path for at, it in plans.mirrors(plans.grow(plan)).items()} == {
        "R": "L",
        "BL": "BR",
    }
    assert plans.copy_mirror(plan, "R").weighings["R"] == Loads({5, 6, 1}, {7, 8, 2})
    assert plans.copy_mirror(plan, "BL").weighings["BL"] == Loads({10}, {9})
    with pytest.raises(Refusal, match="nothing that fits"):
        plans.copy_mirror(plan, "LL")


def test_a_copy_does_exactly_as_well_as_its_mirror_image():
    def shape(plan, start):
        ends = play_every_case(plan).items()
        return {path[len(start) :]: len(cases) for path, cases in ends if path.startswith(start)}

    copies = 0
    for plan in map(random_plan, range(100)):
        for path, source in plans.mirrors(plans.grow(plan)).items():
            assert shape(plans.copy_mirror(plan, path), path) == shape(plan, source.path)
            copies += 1
    assert copies > 30


def test_a_game_starts_a_plan():
    game = modes.weigh(modes.new_game("either", 3, 0), "1", "2", "B")
    game = modes.weigh(modes.weigh(game, "3", "1", "R"), "1", "2")  # one too many
    expected = build("either", 3, ("", "1", "2"), ("B", "3", "1"))
    assert plansaves.read_link(plansaves.link_from_game(game)) == expected

    classic = modes.guess(
        modes.weigh(replace(modes.new_game("classic", 6, 0), odd_ball=4), "1 2", "3 4"), "3"
    )
    classic = modes.guess(modes.weigh(classic, "4", "5"), "4")
    assert plans.from_game(classic) == build("prove", 6, ("", "1 2", "3 4"), ("R", "4", "5"))

    for count in (2, 42):
        assert (
            plansaves.link_from_game(modes.weigh(modes.new_game("classic", count, 0), "1", "2"))
            is None
        )
    assert plansaves.link_from_game(modes.guess(modes.new_game("prove", 9, 0), "1")) is None


def test_the_biggest_plan_fits_a_link_and_takes_no_more():
    chance, weighings = random.Random(1), {"": Loads({1}, {2})}
    for depth in range(1, 120):
        balls = chance.sample(range(1, 40), 26)  # never ball 40, so there is always a choice
        weighings["B" * depth] = Loads(set(balls[::2]), set(balls[1::2]))
    plan = Plan("either", 40, weighings)
    letters = plansaves.write_link(plan)
    assert letters.isalnum()
    assert plansaves.read_link(letters) == plan
    for more in (lambda: plans.weigh(plan, "L", Loads({1}, {3})), lambda: plans.finish(plan)):
        with pytest.raises(Refusal, match="at most 120 weighings"):
            more()


def link_to(text):
    return base64.b32encode(zlib.compress(text.encode())).decode().rstrip("=")


def link_with(**fields):
    return link_to(json.dumps({"v": 1, "mode": "prove", "balls": 4, "weighings": {}, **fields}))


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("", "part of it is missing or changed"),
        ("é!", "part of it is missing or changed"),
        (link_with()[:-3], "part of it is missing or changed"),
        ("a" * 10_001, "it is too big"),
        (link_to(" " * 3_000_000), "it is too big"),
        (link_to("[" * 40_000), "it is not valid JSON"),
        (link_with(v=2), "it is from a newer version of Parlour"),
        (link_with(mode="classic"), "it is from a newer version of Parlour"),
        (link_with(balls=41), "the number of balls must be a whole number from 3 to 40"),
        (link_with(weighings=[]), "its weighings is missing or of the wrong kind"),
        (link_with(weighings={"": ["1", 2]}), "a weighing is not a pair of pans"),
        (link_with(weighings={"": ["1", "2", "me"]}), "a weighing is not a pair of pans"),
        (link_with(weighings={"": ["1", "1"]}), "ball 1 is on both pans"),
        (link_with(weighings={"x": ["1", "2"]}), "it has a weighing on no open branch"),
        (
            link_with(weighings={"": ["1", "2"], "L": ["1", "2"]}),
            "it has a weighing on no open branch",
        ),
        (
            link_with(weighings={"B" * n: ["1", "2"] for n in range(121)}),
            "a plan holds at most 120 weighings",
        ),
    ],
    ids=lambda it: ascii(it[:20]),
)
def test_a_bad_link_gets_a_sentence(letters, cause):
    with pytest.raises(Refusal) as refusal:
        plansaves.read_link(letters)
    assert str(refusal.value).lower() == f"this link's plan can't be opened. {cause}.".lower()


def test_an_unknown_mode_is_newer_and_not_damaged():
    with pytest.raises(saved.NewerError):
        plansaves.unpack({"mode": "two odd balls", "balls": 4, "weighings": {}})


def test_the_samples_open():
    sample = json.loads((SAMPLES / "v1-added" / "plans.json").read_text("utf-8"))
    expected = Plan("prove", 4, {"": Loads({1}, {2}), "B": Loads({3}, {4}, coached=True)})
    assert plansaves.unpack(saved.loads(sample["parlour:plan:prove-4"])) == expected
    assert plansaves.read_link(sample["link"]) == expected
    assert plansaves.read_link(sample["link for a class"]) == Plan("either", 12)
