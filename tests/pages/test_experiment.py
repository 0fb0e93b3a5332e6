"""The experiment that the Eight Ball and Higher/Lower share."""

import json

from helpers import SAMPLES, link
from parlour.web.experiment import words
from parlour.web.pages.eightball.state import EightBall
from parlour.web.pages.higherlower.state import HigherLower
from tabs import Disk, Tab


def do(tab, action, *arguments):
    tab.state.perform(lambda: getattr(tab.experimenter, action)(*arguments))
    return tab


def test_trials_add_up_and_survive_a_reload_and_a_new_tab():
    tab = do(do(Tab(EightBall).unfold("experiment"), "run", 1000), "run", 10)
    drawn = tab.experimenter.trials.drawn
    assert (len(drawn), len(tab.disk)) == (1010, 1)
    assert tab.reload().experimenter.trials.drawn == drawn
    assert Tab(EightBall, tab.disk).unfold("experiment").experimenter.trials.drawn == drawn


def test_the_theory_is_hidden_until_it_is_revealed():
    tab = do(Tab(HigherLower, fragment="experiment=likelier"), "run", 100)

    def theory():
        return words.write_rows(tab.experimenter.trials, tab.experimenter.shown.revealed)["right"][
            3:
        ]

    assert theory() == ("", "")
    do(tab, "reveal")
    assert theory() == ("160/221", "0.636–0.812")


def test_a_changed_list_starts_another_experiment_and_keeps_the_first():
    tab = do(Tab(EightBall, fragment="experiment=shakes"), "run", 10)
    tab.delete("Yes")
    assert tab.experimenter.shown[:2] == ("shakes", (9, 5, 5))
    assert [each.trials for each in do(tab, "run", 1).experimenter.all.values()] == [1, 10]


def test_a_game_and_an_experiment_share_an_address():
    tab = do(Tab(HigherLower, fragment="experiment=higher"), "run", 10).deal().call("stick")
    again = tab.reload()
    assert (again.current, again.experimenter.shown.trials) == (tab.current, 10)


def test_the_sample_opens_with_the_same_counts():
    disk = Disk(json.loads((SAMPLES / "v1-work" / "experiments.json").read_text()))
    trials = Tab(EightBall, disk).unfold("experiment").experimenter.trials
    assert words.write_cells(trials) == "Outcome\tCount\nPositive\t45\nVague\t31\nNegative\t24"


def test_a_trial_beside_a_class_game_does_not_take_its_place():
    tab = Tab(HigherLower, fragment=f"{link('deck', 52, 2**20)}&desk=a-1", pupil="a").call("higher")
    game = tab.current
    tab = do(tab.unfold("experiment"), "run", 10).reload()
    assert (tab.experimenter.is_task, tab.current) == (False, game)
    assert tab.experimenter.shown.trials == 10


def test_a_class_experiment_is_the_task_by_its_name_or_its_id():
    tab = do(Tab(HigherLower, fragment="experiment=higher&desk=a-1", pupil="a"), "run", 10)
    again = Tab(HigherLower, tab.disk, f"experiment={tab.experimenter.id}&desk=a-1", pupil="a")
    assert tab.experimenter.is_task and again.experimenter.is_task
    assert again.experimenter.shown.trials == 10


def test_an_experiment_says_which_list_it_shook():
    tab = do(Tab(EightBall, fragment="experiment=shakes"), "run", 10)
    first = tab.experimenter.id
    tab.type("new-name", "Twin").copy_classic()  # with the same chances
    assert (tab.experimenter.shown.trials, tab.experimenter.shown.list_name) == (0, "Twin")
    shown = do(tab, "show", first).reload().experimenter.shown
    assert 'with the list "Classic"' in words.ask_question(shown, in_class=False)
    assert "list" not in words.ask_question(shown._replace(list_name=""), in_class=False)


def test_the_sample_of_an_experiment_with_its_lists_name_opens():
    records = json.loads((SAMPLES / "v1-later" / "experiment.json").read_text("utf-8"))
    shown = Tab(EightBall, Disk(records), fragment="experiment=a1").experimenter.shown
    assert (shown.list_name, shown.trials) == ("Dinners", 100)
