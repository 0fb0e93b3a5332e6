"""How a run stands, in words."""

from typing import NamedTuple

from parlour.language import _, sentences
from parlour.web.console.state import ConsoleRun


class Standing(NamedTuple):
    status: str
    advice: str = ""
    failed: bool = False


def tell_standing(console: ConsoleRun) -> Standing:
    """While the program is asking or pausing, there is nothing to add to what it prints."""
    runner, output = console.runner, console.finished_output
    if console.trouble:
        return Standing(console.trouble, failed=True)
    if console.transcript.run is None:
        return Standing(_("Press Run, and what the program prints will show here."))
    if console.transcript.stopped or (output is None and not console.alive):
        return Standing(_("Stopped."))
    if console.waiting and runner.stalled:
        return Standing(_("Python is taking a long time to load. Wait, or stop and run again."))
    if console.waiting and runner.fetched is not None:
        return Standing(_("Loading the lab's Python…"))
    if output is None or output["asks"]:
        return Standing("" if console.transcript.output else _("Running…"))
    if "failure" in output:
        return Standing(output["failure"]["sentence"], output["failure"]["advice"], True)
    return Standing(sentences(output["ending"], _("The program has finished.")))
