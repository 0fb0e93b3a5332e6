"""Playing a page's state under plain Python, in a browser that is only some dicts."""

from datetime import UTC, datetime

from parlour.web.common.draft import find_controls
from parlour.web.common.visit import Visit

HOME = "https://example.test/parlour/"


class Disk(dict):
    room = 10**9  # characters

    def read(self, key):
        return self.get(key)

    def read_many(self, keys):
        return {key: self[key] for key in keys if key in self}

    def write(self, key, text):
        if text is None:
            self.pop(key, None)
        elif (
            self.room < 10**9
            and sum(len(k + v) for k, v in (self | {key: text}).items()) > self.room
        ):
            raise OSError("full")
        else:
            self[key] = text


class Clock:
    """A millisecond passes at each look."""

    def __init__(self):
        self.set(2027, 3, 1, 12)

    def set(self, *moment):
        self.time = int(datetime(*moment, tzinfo=UTC).timestamp() * 1000)

    def now(self):
        self.time += 1
        return self.time

    def day(self, time):
        return self.moment(time).date()

    def moment(self, time):
        return datetime.fromtimestamp(time // 1000, UTC)

    def first_weekday(self):
        return 1


class Tab:
    """A page in a tab. Calling one of its state's methods here is a press on the page.

    Tabs that share a `disk` are in one browser, and hear of each other's changes at `refresh()`.
    """

    def __init__(self, page, disk=None, fragment="", drafts=None, clock=None, pupil=""):
        self.disk, self.drafts = (Disk() if it is None else it for it in (disk, drafts))
        self.visit = Visit(self.disk, self.drafts, clock or Clock(), HOME)
        if pupil:
            self.seat(pupil)
        self.open(page, fragment)

    def open(self, page, fragment="", dialog=""):
        """Go to a page in the same visit."""
        if "state" in vars(self):
            self.state.leave()
        self.state, self.behind, self.ahead = page(self.visit), [], []
        self.visit.store.forget()
        return self._arrive(fragment, dialog)

    @property
    def fragment(self):
        """What follows the # in the address bar."""
        return self.state.address.fragment

    def follow(self, fragment):
        """Follow a link to this same page."""
        self.behind.append(self.fragment)
        return self._arrive(fragment)

    def back(self):
        """Within this page, and with no dialog open."""
        self.ahead.append(self.fragment)
        return self._arrive(self.behind.pop())

    def forward(self):
        self.behind.append(self.fragment)
        return self._arrive(self.ahead.pop())

    def reload(self):
        tab = Tab.__new__(Tab)
        tab.disk, tab.drafts = self.disk, self.drafts
        tab.visit = Visit(self.disk, self.drafts, self.visit.clock, HOME)
        tab.open(type(self.state), self.fragment, self.state.dialogs.showing)
        tab.behind, tab.ahead = list(self.behind), list(self.ahead)
        return tab

    def seat(self, pupil):
        self.visit.seat(pupil)
        return self

    def refresh(self):
        self.visit.store.forget()
        self.state.perform()
        return self._work()

    @property
    def said(self):
        """The status's note, which is where a refusal goes."""
        return self.note("status")

    def note(self, place):
        note = self.state.notes.get(place)
        return note.words if note else ""

    @property
    def typed(self):
        """What each control holds, by its id."""
        draft = self.state.draft
        return {id: getattr(draft, name) for id, name in find_controls(draft).items()}

    @property
    def dialog(self):
        return self.state.dialogs.showing

    @property
    def question(self):
        return self.state.dialogs.question

    def confirm(self):
        return self.press(self.state.dialogs.confirm)

    def close(self):
        return self.press(self.state.close_dialog)

    def unfold(self, id, unfolded=True):
        return self.type(id, unfolded)

    def press(self, action):
        fragment, steps = self.fragment, self.state.address.steps
        self.state.perform(action)
        if self.state.address.steps != steps:
            self.behind, self.ahead = [*self.behind, fragment], []
        return self._work()

    def _arrive(self, fragment, dialog=""):
        self.state.arrive(fragment, dialog)
        return self._work()

    def _work(self):
        while self.state.jobs and not self.state.broken:
            self.state.perform()
        return self

    def __getattr__(self, name):
        found = getattr(self.state, name)
        if not callable(found):
            return found
        return lambda *arguments, **options: self.press(lambda: found(*arguments, **options))
