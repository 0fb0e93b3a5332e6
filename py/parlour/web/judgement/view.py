"""Drawing a judgement in parts/judgement.html."""

from pyscript.ffi import to_js

from parlour.lab.progress import tell_progress
from parlour.lab.verdict import PlayedGame, Verdict
from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.common.notes import Note
from parlour.web.console import panel
from parlour.web.console.terminal import replay
from parlour.web.judgement import charts, evidence, words
from parlour.web.judgement.evidence import EVIDENCE
from parlour.web.judgement.judged import Judgement
from parlour.web.widgets import ball, bars, cards, scale, tree

_UNJUDGED: Verdict = {"met": False, "sentence": ""}


def draw(screen: Screen, judgement: Judgement, note: Note | None = None) -> None:
    """A `note` takes the place of the status."""
    verdict = judgement.verdict or _UNJUDGED
    screen.say("status", note or words.tell_status(judgement))
    _draw_verdict(screen, judgement, verdict)
    # The evidence can be long, and most redraws are for a key pressed in the editor.
    if screen.changed("judged", (judgement, verdict, bool(judgement.recording))):
        _draw_cases(screen, judgement, verdict)
        _draw_figures(screen, verdict)
    shown = judgement, verdict, judgement.shown, judgement.shakes
    if screen.changed("scene", (*shown, judgement.recording, judgement.step)):
        _draw_scene(screen, judgement, verdict)
        _draw_watch(screen, judgement)
        _draw_stepper(screen, judgement)


def _draw_verdict(screen: Screen, judgement: Judgement, verdict: Verdict) -> None:
    runner, stale = judgement.runner, judgement.stale and judgement.verdict is not None
    screen.show("fetched", judgement.waiting and runner.fetched is not None)
    screen.set("fetched", "value", (judgement.waiting and runner.fetched) or 0)
    screen.show("fetch-again", judgement.waiting and runner.stalled)
    screen.show("stale", stale)
    screen.data("result", "stale", stale)
    screen.data("result", "met", verdict["met"] and not judgement.waiting)
    screen.text("credit", tell_progress(verdict.get("tally")))
    screen.text("advice", verdict.get("advice", ""))
    screen.text("remark", verdict.get("note", ""))
    screen.show("go-to-line", verdict.get("line") and not stale)
    screen.text("go-to-line", _("Go to line {line}", line=verdict.get("line", 0)))
    screen.show("step-through", judgement.replay is not None)


def _draw_cases(screen: Screen, judgement: Judgement, verdict: Verdict) -> None:
    screen.show("evidence", judgement.evidence and (judgement.verdict or not judgement.recording))
    evidence = EVIDENCE[judgement.evidence or "outcomes"]
    screen.set("result", "className", f"stage {evidence.colour}")
    for other in EVIDENCE.values():
        screen.show(other.stage, other is evidence)
    games: list[PlayedGame] = judgement.cases if judgement.evidence == "games" else []
    screen.fill("games", games, lambda game: _game(screen, game))
    if any("weighing" in game for game in games):
        screen.show("scale-stage", True)
    names = [evidence.name_case(case, verdict) for case in judgement.cases]
    screen.show("case", len(names) > 1)
    screen.show("only-case", len(names) == 1 and not games)
    screen.text("only-case", "".join(names[:1]))
    screen.menu("case", {str(at): name for at, name in enumerate(names)}, str(judgement.shown))


def _game(screen: Screen, game: PlayedGame) -> Element:
    element = screen.clone("game-template", title=game["title"])
    element.querySelector(".dealt").append(
        *(cards.card(screen, card) for card in evidence.deal_row(game))
    )
    panel.print_all(element.querySelector("pre"), replay(game["printed"], game["typed"]))
    return element


def _draw_figures(screen: Screen, verdict: Verdict) -> None:
    answers, rivals = charts.chart_answers(verdict), charts.chart_rivals(verdict)
    screen.show("answers-panel", answers)
    screen.show("figures", rivals)
    bars.draw(screen, "answers", answers)
    bars.draw(screen, "rivals", rivals)
    bars.draw(screen, "spread", charts.chart_spread(verdict))
    screen.show("tree-panel", grown := evidence.grow_tree(verdict))
    if grown:
        tree.draw(screen, grown[0], wrong=grown[1])


def _draw_scene(screen: Screen, judgement: Judgement, verdict: Verdict) -> None:
    scene = evidence.set_scene(judgement)
    screen.value("case", str(judgement.shown))
    ball.draw(screen, scene.answer, scene.answer and (judgement, judgement.shakes))
    scale.draw(screen, *scene.weighing)
    screen.fill("row", scene.row, lambda card: cards.card(screen, card))
    screen.sentences("events", [*filter(None, [*scene.events, words.tell_ending(judgement)])])
    worth = charts.chart_worth(scene.position, verdict) if scene.position else []
    screen.show("worth-box", worth)
    screen.text("worth-title", verdict.get("measure", ""))
    bars.draw(screen, "worth", worth)


def _draw_watch(screen: Screen, judgement: Judgement) -> None:
    def row(variable: tuple[str, str, bool]) -> Element:
        name, value, changed = variable
        row = screen.clone("variable-template", name=name, value=value)
        row.toggleAttribute("data-changed", changed)
        return row

    recording, moment = judgement.recording, judgement.moment
    printed = words.find_printed(judgement)
    screen.show("printed-box", printed or (recording and recording["printed"]))
    screen.text("printed", printed)
    if screen.changed("printed so far", printed) and recording:
        screen.el("printed").scrollTop = screen.el("printed").scrollHeight
    screen.show("variables-box", moment)
    screen.show("proved-box", recording and "proved" in recording)
    if recording and moment:
        changed = moment["changed"]
        rows = [(name, value, name in changed) for name, value in moment["variables"].items()]
        screen.text("variables-title", words.name_scope(moment))
        screen.sync_children("variables", rows, row)
        screen.text("proved", "".join(recording.get("proved", [])[moment["weighed"] :][:1]))


def _draw_stepper(screen: Screen, judgement: Judgement) -> None:
    recording, moment, last = judgement.recording, judgement.moment, judgement.last_step
    slip, reason = words.tell_slip(judgement)
    screen.data("result", "stepping", bool(recording))
    screen.show("stepper", recording)
    screen.text("caps", " ".join(recording["caps"]) if recording else "")
    screen.show("slip", slip)
    screen.show("slip-mark", slip)
    screen.text("go-to-slip", slip)
    screen.text("slip-reason", reason)
    if recording and moment:
        if screen.changed("slip place", place := recording.get("slip", 0) / (last or 1)):
            screen.el("slip-mark").style.setProperty("--place", str(place))
        screen.text("step-words", words.tell_step(judgement, moment))
        screen.set("step", "max", last)
        screen.value("step", str(judgement.step))
        screen.set("step", "ariaValueText", words.tell_step(judgement, moment))
        screen.disable("step-back", not judgement.step)
        screen.disable("step-on", judgement.step == last)
    if screen.changed("stepping", bool(recording)) and recording:
        screen.el("step").focus(to_js({"preventScroll": True}))
