"""The lab without its browser: the open challenge, its program, and what the judge made of it."""

from parlour.lab.challenges import CHALLENGES, GROUPS
from parlour.lab.codefile import read_code
from parlour.language import _, sentences
from parlour.storage.programs import PROGRAM, challenge_of, result_of
from parlour.text import Refusal, prefaced, quote
from parlour.web.judgement.judged import Judgement, Runner
from parlour.web.links import Link
from parlour.web.pages.lab.pasting import mend
from parlour.web.pages.lab.versions import Versions
from parlour.web.state import State
from parlour.web.visit import Visit

_ORDER = tuple(name for names in GROUPS.values() for name in names)
_A_PAGE = 10  # of earlier versions


class Lab(State):
    PAGE = "lab"

    def __init__(self, visit: Visit, runner: Runner) -> None:
        super().__init__(visit)
        self._runner = runner
        self.judgement = Judgement(runner, _ORDER[0], "")
        self._typed: str | None = None  # what is in the editor
        self.opening = 0  # changes when the editor gets code that wasn't typed in it
        self.listed = _A_PAGE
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
        self._show(name or self._find_latest(), id)
        self.resumed = bool(link or self.versions.id)

    def update(self) -> None:
        versions = self.versions
        versions.update()
        if versions.code != self._typed:
            self._typed, self.opening = versions.code, self.opening + 1
        self.judgement.compare(versions.code)
        programs = self.desk.records(PROGRAM).all()
        self.met = {challenge_of(id) for id in programs if programs[id].met} & CHALLENGES.keys()
        self.go(self._address, replace=True)

    @property
    def hints(self) -> tuple[str, ...]:
        """Those that have been opened."""
        return self.versions.challenge.hints[: self.versions.hints] if self.coached else ()

    @property
    def can_hint(self) -> bool:
        return self.coached and self.hints != self.versions.challenge.hints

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
            self.go(self._address)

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
        self.notes.pop("status", None)
        said = self._tell_kept(earlier)
        if mended != code:
            said = sentences(
                _("Quotes, spaces, dashes or ``` marks that Python can't read have been mended."),
                said,
            )
        if said:
            self.say(said, "code-note")

    def reset(self) -> None:
        self._start_over(self.versions.challenge.starter)

    def open_file(self, filename: str, content: bytes) -> None:
        with prefaced(_("Can't open {name}.", name=quote(filename))):
            self._start_over(read_code(content))

    def open_version(self, id: str) -> None:
        if id in self.versions.all:
            self._show(self.versions.name, id)
            self.versions.save()
            self.go(self._address)
            self.focus_on("run")

    def list_more(self) -> None:
        self.listed += _A_PAGE

    def delete(self, id: str) -> None:
        if id in self.versions.others:
            self.ask(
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
            self.say(_("Stopped."))

    @property
    def _address(self) -> Link:
        versions = self.versions
        return {"program": versions.id} if versions.id else {"challenge": versions.name}

    @property
    def _memo(self) -> tuple[str, str, str]:
        return self.PAGE, self.desk.name, self.versions.name

    def _find_latest(self) -> str:
        """The challenge that was last worked on. Earlier releases kept that in a setting."""
        programs = self.desk.records(PROGRAM).all()
        worked = [(program.time, False, challenge_of(id)) for id, program in programs.items()]
        worked.append((0, True, self.desk.settings.get("challenge") or ""))
        return max((each for each in worked if each[2] in CHALLENGES), default=_ORDER[:1])[-1]

    def _show(self, name: str, id: str = "") -> None:
        """The verdict comes back too, if this code has had one since the page was loaded."""
        self.versions = Versions(self.desk.records(PROGRAM), self.visit.clock, name, id)
        self._typed = None
        self.judgement.stop()
        self.judgement = Judgement(self._runner, name, self.versions.code)
        self.listed = _A_PAGE
        self.notes.clear()
        code, verdict = self.visit.memos.get(self._memo, (None, None))
        if code == self.versions.code:
            self.judgement.take(verdict)

    def _start_over(self, code: str) -> None:
        if code != self.versions.code:
            earlier = self.versions.id
            self.versions.start_over(code)
            self._show(self.versions.name, self.versions.id)
            self.go(self._address, replace=not self._tell_kept(earlier))
            self.say(self._tell_kept(earlier), "code-note")

    def _tell_kept(self, id: str) -> str:
        return (
            _("Your earlier code is kept under Other versions.")
            if id in self.versions.others
            else ""
        )

    def _finish(self) -> None:
        verdict = self.judgement.verdict
        self.visit.memos[self._memo] = self.judgement.code, verdict
        self.announced += not self.judgement.stale  # someone who is typing is left in peace
        if verdict and (verdict["met"] or "fault" in verdict):  # else Python never started
            self.versions.note_result(self.judgement.code, result_of(verdict))
