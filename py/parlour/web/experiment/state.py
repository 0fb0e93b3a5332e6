"""The experiment on a page. `experiment=<id>` in the address shows one, and `=<name>` a new one."""

from parlour import experiments
from parlour.codes import fresh_seed
from parlour.experiments import SHAKES, Experiment, Trials, Ways
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.keys import new_id
from parlour.web.common.state import State
from parlour.web.experiment.draft import ExperimentDraft

PART = "experiment"  # of the address, and the id of its panel
_MOST_LISTED = 30


class Experimenter:
    def __init__(self, page: State[ExperimentDraft], *names: str) -> None:
        self._page, self.names = page, names
        self._ways: Ways = ()  # of the list that is shaken
        self._list_name = ""
        self.all: dict[str, Experiment] = {}  # the newest first
        self.id, self.shown = "", self._fresh(names[0])

    @property
    def trials(self) -> Trials:
        return experiments.run(self.shown)

    @property
    def is_task(self) -> bool:
        """Is this experiment the class task? On a game task's desk, it is only an extra."""
        address = self._page.address.parts
        return bool(self._page.desk.name) and PART in address and "code" not in address

    def follow(self) -> None:
        if PART in self._page.address.parts:
            self._page.draft.experiment_open = True

    def update(self, ways: Ways = (), list_name: str = "") -> None:
        page = self._page
        changed_list = self._ways and (self._ways, self._list_name) != (ways, list_name)
        self._ways, self._list_name = ways, list_name
        if not page.draft.experiment_open:
            return
        if changed_list and PART in page.address.parts and not self.is_task:
            page.address.amend(experiment=None)
        stored = sorted(page.desk.records(EXPERIMENT).all().items(), key=lambda pair: -pair[1].time)
        own = {id: experiment for id, experiment in stored if experiment.name in self.names}
        named = page.address.parts.get(PART, "")
        if named in own or (named in self.names and not self.is_task):
            self.id = named if named in own else ""
        else:
            self.id = next((id for id in own if self._fits(own[id])), "")
        self.shown = own.get(self.id) or self._fresh(
            named if named in self.names else self.names[0]
        )
        self.all = {id: own[id] for id in [*list(own)[:_MOST_LISTED], self.id] if id}

    def run(self, trials: int) -> None:
        self._save(experiments.extend(self.shown, trials))

    def reveal(self) -> None:
        self._save(self.shown._replace(revealed=True))

    def show(self, id_or_name: str) -> None:
        self._page.address.amend(experiment=id_or_name)

    def _fits(self, experiment: Experiment) -> bool:
        fresh = self._fresh(experiment.name)
        return experiment.ways == fresh.ways and experiment.list_name in ("", fresh.list_name)

    def _fresh(self, name: str) -> Experiment:
        if name == SHAKES:
            return Experiment(name, self._ways, list_name=self._list_name)
        return Experiment(name, experiments.count_ways(name))

    def _save(self, experiment: Experiment) -> None:
        if not self.id:
            experiment = experiment._replace(seed=fresh_seed(), time=self._page.visit.clock.now())
        id = self.id or new_id()
        self._page.desk.records(EXPERIMENT).put(id, experiment)
        self.show(id)
