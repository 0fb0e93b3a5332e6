"""Playing a page's state under plain Python, in a browser that is only some dicts."""

from datetime import UTC, datetime

from parlour.web.visit import Visit

HOME = "https://example.test/parlour/"


class Disk(dict):
    room = 10**9  # characters

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        if text is None:
            self.pop(key, None)
        elif (
            self.room < 10**9
            and sum(map(len, [*(it := self | {key: text}), *it.values()])) > self.room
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
        return datetime.fromtimestamp(time // 1000, UTC).date()

    def write(self, time):
        return str(self.day(time))


class Tab:
    """A page in a tab. Calling one of its state's methods here is a press on the page.

    Tabs that share a `disk` are in one browser, and hear of each other's changes at `refresh()`.
    """

    def __init__(self, page, disk=None, fragment="", drafts=None, clock=None):
        self.disk, self.drafts = (Disk() if it is None else it for it in (disk, drafts))
        self.visit = Visit(self.disk, self.drafts, clock or Clock(), HOME)
        self.open(page, fragment)

    def open(self, page, fragment=""):
        """Go to a page in the same visit."""
        self.state = page(self.visit)
        self.refresh()
        if fragment:
            self.follow(fragment)
        return self

    def reload(self):
        return Tab(type(self.state), self.disk, drafts=self.drafts, clock=self.visit.clock)

    def refresh(self):
        self.visit.store.forget()
        self.state.refresh()
        self._work()

    @property
    def said(self):
        """The status's note, which is where a refusal goes."""
        return self.state.notes["status"].words if "status" in self.state.notes else ""

    def _work(self):
        while self.state.work():
            pass

    def __getattr__(self, name):
        found = getattr(self.state, name)
        if not callable(found):
            return found

        def press(*arguments, **options):
            self.state.perform(lambda: found(*arguments, **options))
            self._work()
            return self

        return press
