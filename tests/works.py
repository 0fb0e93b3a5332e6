"""Things that a pupil can do at a task, well or badly."""

from parlour.codes import Setup, write_code
from pupils import prove, weigh

# Its cards are 5, 9, 5, 4 and J. The computer scores 2.
CARDS = write_code(Setup("higherlower", 5, 2**20 + 5))


def call(*moves):
    return lambda tab: [tab.call(move) for move in moves]


def plan(**weighings):
    def work(tab):
        for path, pans in weighings.items():
            tab.pick(path.strip("_")).pans.typed = dict(zip(("left", "right"), pans, strict=True))
            tab.weigh()

    return work


def trials(n):
    return lambda tab: tab.state.perform(lambda: tab.experimenter.run(n))


def slowly(tab):
    prove(weigh(tab, "1", "2"))


def guess(tab):
    tab.type_guess("1").answer()


LONG_PLAN = plan(
    _=("1-4", "5-8"), L=("1-2", "3-4"), LL="12", LR="34", R=("5-6", "7-8"), RL="56", RR="78"
)
