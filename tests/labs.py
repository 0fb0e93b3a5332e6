"""The lab under plain Python, with the judge called directly in place of a worker."""

import json

from helpers import SAMPLES
from parlour.lab.judging import answer
from parlour.web.pages.lab.state import Lab

THIRDS = (SAMPLES / "strategies" / "thirds.py").read_text()


class Runner:
    """A request waits until the test calls `finish`."""

    request = fetched = None
    stalled = False

    def ask(self, request):
        self.request = request

    def stop(self):
        self.request = None

    def finish(self):
        request, self.request = self.request, None
        request.answered(json.loads(answer(request.as_json())))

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
        self.write(code, self.code, **how)

    def finish(self):
        self.runner.finish()

    def run(self, code=None):
        if code is not None:
            self.edit(code)
        self.start()
        self.finish()

    def record(self):
        self.judgement.step_through()
        self.finish()
