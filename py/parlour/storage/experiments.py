"""How an experiment is saved."""

from parlour import experiments, saved
from parlour.eightball.rules import MOST_RESPONSES
from parlour.experiments import OUTCOMES, SHAKES, Experiment
from parlour.language import N_, _, ngettext
from parlour.storage.kind import Kind
from parlour.text import Refusal


def _pack(experiment: Experiment) -> saved.Fields:
    """Only a list's chances are saved. Those of a call can be worked out from the deck."""
    fields = experiment._asdict() | {"ways": experiment.name == SHAKES and list(experiment.ways)}
    return {name: value for name, value in fields.items() if value != ""}


def _unpack(fields: saved.Fields) -> Experiment:
    name, trials = saved.field(fields, "name", str), saved.field(fields, "trials", int)
    if name not in OUTCOMES:
        raise saved.NewerError(_("It is from a newer version of Parlour."))
    ways = saved.field(fields, "ways", list) if name == SHAKES else experiments.count_ways(name)
    counted = len(ways) == len(OUTCOMES[name]) and all(type(n) is int and n >= 0 for n in ways)
    if not (counted and 0 < sum(ways) <= MOST_RESPONSES and trials >= 0):
        raise Refusal(_("Its set-up is impossible."))
    revealed = saved.field(fields, "revealed", bool, False)
    begun = Experiment(name, tuple(ways), *saved.seed_and_time(fields), revealed=revealed)
    list_name = saved.field(fields, "list_name", str, "")
    return experiments.extend(begun._replace(list_name=list_name), trials)


class _ExperimentKind(Kind[Experiment]):
    heading = N_("Experiments")

    def count(self, n: int) -> str:
        return ngettext("{n} experiment", "{n} experiments", n)

    def join(self, ours: saved.Fields, theirs: saved.Fields) -> saved.Fields | None:
        """With the same seed, the longer run includes every trial of the shorter."""
        if any(ours.get(name) != theirs.get(name) for name in ("name", "ways", "seed")):
            return None
        return theirs | ours | {"trials": max(ours["trials"], theirs["trials"])}


EXPERIMENT = _ExperimentKind("experiment", _pack, _unpack)
