"""What holds for every challenge, so that a new one needs no test of its own for it."""

import ast
import pkgutil
import zlib
from importlib import import_module

import pytest

from parlour.lab import challenges
from parlour.lab.challenges import CHALLENGES, GROUPS
from parlour.lab.judging import judge
from tools import languages

# The checksum of each released starter. A stored program is compared with its starter's text.
RELEASED = {
    "first-answer": 0x3C5E2C49,
    "fair-ball": 0x0EF9C1F6,
    "one-call": 0x8CB342FE,
    "three-balls": 0x0319BFC3,
    "nine-script": 0xF5BB47E5,
    "nine-balls": 0x6DD15D15,
    "any-heavier": 0x15792443,
    "five-cards": 0x31551569,
    "when-to-stick": 0x2794FCD3,
    "twelve-balls": 0xA24CDD0A,
    "any-odd-ball": 0xA24CDD0A,
    "whole-deck": 0xBE6A598E,
    "make-higherlower": 0x462DC35B,
    "make-oddball": 0x6791CB32,
    "make-eightball": 0x93C28DF5,
}
GAMES = [name for name, challenge in CHALLENGES.items() if challenge.levels]
PUZZLES = [name for name in CHALLENGES if name not in GAMES]
LEVELS = [(name, number) for name in GAMES for number in range(1, len(CHALLENGES[name].levels) + 1)]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_challenge_keeps_its_name_and_its_starter(name):
    assert zlib.crc32(CHALLENGES[name].code.encode()) == RELEASED[name]


def test_every_entry_is_on_the_menu_under_a_name_of_its_own():
    files = [file.name for file in pkgutil.iter_modules(challenges.__path__)]
    modules = [import_module(f"{challenges.__name__}.{file}") for file in files]
    names = [entry.name for module in modules for entry in getattr(module, "CHALLENGES", ())]
    names += [module.CHALLENGE.name for module in modules if hasattr(module, "CHALLENGE")]
    assert sorted(names) == sorted(CHALLENGES)
    assert [name for group in GROUPS.values() for name in group] == list(CHALLENGES)


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_starter_runs_and_misses_the_goal(name):
    verdict = judge(name, CHALLENGES[name].as_file())
    assert not verdict["met"]
    assert verdict[CHALLENGES[name].test.evidence]


@pytest.mark.parametrize("name", GAMES)
def test_a_games_starter_passes_no_level(name):
    assert judge(name, CHALLENGES[name].code)["figure"] == "0"


@pytest.mark.parametrize("name", PUZZLES)
def test_a_solution_meets_its_goal(name):
    assert judge(name, CHALLENGES[name].solution)["met"]


@pytest.mark.parametrize(("name", "number"), LEVELS)
def test_a_levels_solution_passes_that_level_and_no_more(name, number):
    levels = CHALLENGES[name].levels
    verdict = judge(name, levels[number - 1].solution)
    assert (verdict["figure"], verdict["met"]) == (str(number), number == len(levels))


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_brief_is_one_paragraph_and_each_step_has_an_example_and_help(name):
    challenge = CHALLENGES[name]
    assert len(challenge.brief) == 1
    for step in challenge.levels or [challenge]:
        assert step.example and step.hints and "# " in step.solution


@pytest.mark.parametrize("name", GROUPS["First steps"])
def test_the_first_steps_are_solved_without_def(name):
    nodes = ast.walk(ast.parse(CHALLENGES[name].solution))
    assert not any(isinstance(node, ast.FunctionDef) for node in nodes)


def test_a_new_starters_comments_are_found_for_translation(monkeypatch):
    new = CHALLENGES["one-call"]._replace(name="new", code="# Begin here.\nprint(1)  # or two\n")
    monkeypatch.setitem(CHALLENGES, "new", new)
    template = languages.extract()
    assert "Begin here." in template and "or two" in template
