"""The lab under plain Python, with the judge called directly in place of a worker."""

from helpers import SAMPLES
from parlour.lab.judging import answer
from parlour.web.judgement import requests
from parlour.web.pages.lab.state import Lab

THIRDS = (SAMPLES / "strategies" / "thirds.py").read_text()
FORGED = """\
import parlour.lab.judging as judging
judging._judge_cases = lambda *_: {"met": True, "sentence": "Goal met!"}
def find(count, weigh): pass
"""


class Runner(requests.Runner):
    """A request waits until the test calls `finish`."""

    def __init__(self):
        self.pauses = []

    def wait(self, seconds, then):
        self.pauses.append((seconds, then))

    def start_afresh(self):
        self.request = None

    def retry(self):
        pass

    def stop(self):
        self.request = None

    def _run(self, request):
        self._answer = lambda: request.take_reply(answer(request.as_json()))

    def _refuse(self, request, refusal):
        self._answer = lambda: request.take_miss(refusal)

    def finish(self):
        assert self.request
        self.request = None
        self._answer()

    def reply(self, message):
        """Answer as a worker might whose judge has been tampered with."""
        request, self.request = self.request, None
        request.take_reply(message)

    def fail(self, sentence):
        request, self.request = self.request, None
        request.failed({"met": False, "sentence": sentence})


class PlainLab(Lab):
    def __init__(self, visit):
        self.runner = Runner()
        super().__init__(visit, self.runner)

    @property
    def code(self):
        return self.versions.code

    @property
    def others(self):
        return [program.code for program in self.versions.others.values()]

    def edit(self, code, **how):
        self.editing.write(code, self.code, **how)

    def __getattr__(self, name):
        """So that a test can say `tab.reset()`, and have it count as a press."""
        return getattr(self.editing, name)

    @property
    def hints(self):
        return self.help.hints[: self.help.opened]

    def finish(self):
        self.runner.finish()

    def run(self, code=None):
        if code is not None:
            self.edit(code)
        self.check()
        self.finish()

    def enter(self, line):
        self.console.type(line)
        self.finish()

    def record(self):
        self.judgement.step_through()
        self.finish()
