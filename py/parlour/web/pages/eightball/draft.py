"""What the player is in the middle of, on the Eight Ball's page."""

from dataclasses import dataclass, field
from typing import Any

from parlour.web.common.draft import control
from parlour.web.experiment.draft import ExperimentDraft

ROWS = 50  # a long list is drawn this many at a time


@dataclass
class Source:
    """The text that is being imported."""

    text: str = ""
    filename: str = ""
    notices: list[str] = field(default_factory=list)


@dataclass
class Choices:
    """What the player has changed in an import's preview."""

    settings: dict[str, Any] = field(default_factory=dict)  # by name
    columns: dict[str, list[int]] = field(default_factory=dict)  # each split has its own
    words: dict[str, str] = field(default_factory=dict)  # the category that each stands for
    edits: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass
class EightBallDraft(ExperimentDraft):
    question: str = control("question", "")
    rules_open: bool = control("rules", False)
    list_id: str = ""  # each tab has a list of its own. A setting says which a new tab starts with.
    # The list
    find: str = control("find", "")
    rows: int = ROWS
    deleted: dict[str, list[list[str]]] = field(default_factory=dict)  # for Undo, by list
    add_response: str = control("add-response", "")
    add_category: str = control("add-category", "positive")
    # The dialogs
    editing: str = ""  # the response as it was when its dialog opened
    edit_response: str = control("edit-response", "")
    edit_category: str = control("edit-category", "positive")
    new_name: str = control("new-name", "")
    new_responses: str = control("new-responses", "")
    new_category: str = control("new-category", "positive")
    rename_name: str = control("rename-name", "")
    # An import
    pasted: str = control("pasted", "")
    import_name: str = control("import-name", "")
    source: Source = field(default_factory=Source)
    choices: Choices = field(default_factory=Choices)
    preview_rows: int = ROWS
