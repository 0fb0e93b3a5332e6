"""The lab without its browser: the open challenge, its program, and what the judge made of it."""

import json

from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import read_code
from parlour.lab.replies import read_verdict
from parlour.language import _, sentences, spoken
from parlour.storage.programs import PROGRAM, challenge_of, result_of
from parlour.text import Refusal, prefaced, quote
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.judgement.judged import Judgement, Runner
from parlour.web.pages.lab.draft import A_PAGE, LabDraft, LastVerdict
from parlour.web.pages.lab.pasting import mend
from parlour.web.pages.lab.versions import Versions

_ORDER = tuple(CHALLENGES)


class Lab(State[LabDraft]):
    PAGE = "lab"

    def __init__(self, visit: Visit, runner: Runner) -> None:
        super().__init__(visit, LabDraft())
        self._runner = runner
        self.judgement = Judgement(runner, _ORDER[0], "")
        self._typed: str | None = None  # what is in the editor
        self.opening = 0  # changes when the editor gets code that wasn't typed in it
        self.announced = 0  # counts the verdicts that the page should scroll to
        self.hinted = 0  # and likewise the hints

    def follow(self, link: Link) -> None:
        id = link.get("program", "")
        name = challenge_of(id) or link.get("challenge", "").lower()
        if link.keys() - {"challenge", "program"}:
            super().follow(link)
        if link and name not in CHALLENGES:
            missing = _(
                "This link is broken: there is no challenge called {name}.", name=quote(name)
            )
            raise Refusal(missing)
        self._show(name or self._find_latest(), id, replace=True)
        self.resumed = bool(link or self.versions.id)

    def update(self) -> None:
        versions = self.versions
        versions.update()
        if versions.code != self._typed:
            self._typed, self.opening = versions.code, self.opening + 1
        self.judgement.compare(versions.code)
        programs = self.desk.records(PROGRAM).all()
        self.met = {challenge_of(id) for id in programs if programs[id].met} & CHALLENGES.keys()
        self.address.go(self._address, replace=True)

    @property
    def hints(self) -> tuple[str, ...]:
        """Those that have been opened."""
        return self.versions.challenge.hints[: self.versions.hints] if self.address.coached else ()

    @property
    def can_hint(self) -> bool:
        return self.address.coached and self.hints != self.versions.challenge.hints

    @property
    def next_challenge(self) -> str:
        """Once this one is met: the first after it that is not."""
        verdict, place = self.judgement.verdict, _ORDER.index(self.versions.name)
        if not (verdict and verdict["met"]):
            return ""
        return next((name for name in _ORDER[place:] + _ORDER[:place] if name not in self.met), "")

    def choose(self, name: str) -> None:
        if name != self.versions.name:
            self._show(name)

    def go_on(self) -> None:
        self.choose(self.next_challenge or self.versions.name)
        self.focus_on("challenge")

    def hint(self) -> None:
        if self.can_hint:
            self.versions.save(hints=len(self.hints) + 1)
            self.hinted += 1

    def write(self, code: str, before: str, whole: bool = False, pasted: bool = False) -> None:
        mended, earlier = mend(code) if pasted else code, self.versions.id
        self.versions.write(mended, before, whole)
        self._typed = self.versions.code
        self.notes.remove("status")
        said = self._tell_kept(earlier)
        if mended != code:
            said = sentences(
                _("Quotes, spaces, dashes or ``` marks that Python can't read have been mended."),
                said,
            )
        if said:
            self.notes.say(said, "code-note")

    def reset(self) -> None:
        self._start_over(self.versions.challenge.starter)

    def open_file(self, filename: str, content: bytes) -> None:
        with prefaced(_("Can't open {name}.", name=quote(filename))):
            self._start_over(read_code(content))

    def open_version(self, id: str) -> None:
        if id in self.versions.all:
            self._show(self.versions.name, id)
            self.versions.save()
            self.focus_on("run")

    def list_more(self) -> None:
        self.draft.listed += A_PAGE

    def delete(self, id: str) -> None:
        if id in self.versions.others:
            self.dialogs.ask(
                _("Delete this version?"),
                _("Delete"),
                lambda: self.versions.delete(id),
                about=lambda: self.versions.others.get(id),
            )

    def start(self) -> None:
        self.judgement = Judgement(self._runner, self.versions.name, self.versions.code)
        self.judgement.run(self._finish)

    def stop(self) -> None:
        if self.judgement.waiting:
            self.judgement.stop()
            self.notes.say(_("Stopped."))

    @property
    def _address(self) -> Link:
        versions = self.versions
        return {"program": versions.id} if versions.id else {"challenge": versions.name}

    def _find_latest(self) -> str:
        """The challenge that was last worked on. Earlier releases kept that in a setting."""
        programs = self.desk.records(PROGRAM).all()
        worked = [(program.time, False, challenge_of(id)) for id, program in programs.items()]
        worked.append((0, True, self.desk.settings.get("challenge") or ""))
        return max((each for each in worked if each[2] in CHALLENGES), default=_ORDER[:1])[-1]

    def _show(self, name: str, id: str = "", replace: bool = False) -> None:
        self.versions = Versions(self.desk.records(PROGRAM), self.visit.clock, name, id)
        self._typed = None
        self.judgement.stop()
        self.judgement = Judgement(self._runner, name, self.versions.code)
        self.draft.listed = A_PAGE
        self.notes.clear()
        self.address.go(self._address, replace)
        last = self.draft.last_verdict
        if (last.code, last.language) == (self.versions.code, spoken().code):
            self.judgement.take(read_verdict(last.reply))

    def _start_over(self, code: str) -> None:
        if code != self.versions.code:
            earlier = self.versions.id
            self.versions.start_over(code)
            self._show(self.versions.name, self.versions.id, not self._tell_kept(earlier))
            self.notes.say(self._tell_kept(earlier), "code-note")

    def _tell_kept(self, id: str) -> str:
        return (
            _("Your earlier code is kept under Other versions.")
            if id in self.versions.others
            else ""
        )

    def _finish(self) -> None:
        verdict = self.judgement.verdict
        self.announced += not self.judgement.stale  # don't scroll while someone is typing
        if verdict and (verdict["met"] or "fault" in verdict):  # else Python never started
            self.versions.note_result(self.judgement.code, result_of(verdict))
            self.update()  # the program may have got its address only now
            last = LastVerdict(self.judgement.code, spoken().code, json.dumps(verdict))
            self.draft.last_verdict = last
