"""A list of responses. The silent methods come first; those that ask or print wrap them."""

import os
from collections.abc import Mapping
from pathlib import Path

from parlour.eightball import rules
from parlour.eightball.classic import CLASSIC
from parlour.eightball.prompts import ask_path, confirm
from parlour.language import _
from parlour.terminal.paths import failure, write_whole
from parlour.text import Refusal, quote


class Responses:
    """Responses and their categories.

    With a `filename`, the list is empty until `read()`. With None it lives in memory, and starts
    as `responses`. A refusal is a Refusal with a sentence, and leaves the list as it was.
    """

    def __init__(
        self, filename: str | Path | None = None, responses: Mapping[str, str] = CLASSIC
    ) -> None:
        self._filename = filename
        self._responses = dict(responses) if filename is None else {}
        self._notices: list[str] = []

    @property
    def responses(self) -> dict[str, str]:
        """A copy of the list, from response to category."""
        return dict(self._responses)

    @property
    def notices(self) -> list[str]:
        """What `read()` had to assume or skip."""
        return list(self._notices)

    def read(self) -> None:
        """Fill the list from its file, if it has one. A file with any problem is refused."""
        if self._filename is None:
            return
        from parlour.eightball import reader  # slow to load, and a shake doesn't need it

        try:
            with Path(self._filename).open("rb") as file:
                reading = reader.read_bytes(file.read(rules.MOST_BYTES + 1), file.name)
            if problems := reading.problems:
                more = f" {len(problems) - 10:,} more have problems." if problems[10:] else ""
                raise Refusal(" ".join(problems[:10]) + more)
        except (OSError, ValueError) as error:
            raise Refusal(failure("read", self._filename, error)) from None
        self._responses, self._notices = reading.responses, reading.notices

    def find(self, typed: str) -> str | None:
        """The response that a player means by this text, whatever its case."""
        typed = typed.strip()
        if typed in self._responses:
            return typed
        wanted = rules.identity(typed)
        return next((known for known in self._responses if rules.identity(known) == wanted), None)

    def add(self, response: str, category: str) -> None:
        """Add a response, or change the category of one that is there."""
        self.extend({response: category})

    def extend(self, responses: Mapping[str, str]) -> None:
        """Add several responses: all of them, or none."""
        checked = {
            rules.check_response(response): rules.check_category(category)
            for response, category in responses.items()
        }
        rules.check_size(len(self._responses | checked))
        self._responses |= checked

    def edit(self, old: str, response: str, category: str) -> None:
        """Reword or recategorise a response, keeping its place."""
        new = rules.check_response(response), rules.check_category(category)
        self._check_holds(old)
        if new[0] != old and (twin := self.find(response)) not in (None, old):
            raise Refusal(_("{response} is in the list already.", response=quote(twin)))
        self._responses = dict(new if pair[0] == old else pair for pair in self._responses.items())

    def remove(self, response: str) -> None:
        self._check_holds(response)
        rules.check_size(len(self._responses) - 1)
        del self._responses[response]

    def sort(self) -> list[tuple[str, str]]:
        """The responses and their categories from Z to A, by selection sort."""
        pairs = list(self._responses.items())
        keys = [rules.alphabetical(response) for response, _category in pairs]
        for place in range(len(pairs) - 1):
            last = place
            for other in range(place + 1, len(pairs)):
                if keys[other] > keys[last]:
                    last = other
            keys[place], keys[last] = keys[last], keys[place]
            pairs[place], pairs[last] = pairs[last], pairs[place]
        return pairs

    def grouped(self) -> dict[str, list[str]]:
        """Each category's responses, from A to Z."""
        groups: dict[str, list[str]] = {category: [] for category in rules.CATEGORIES}
        for response in sorted(self._responses, key=rules.alphabetical):
            groups[self._responses[response]].append(response)
        return groups

    def text(self, alphabetical: bool = False) -> str:
        """The list in the file format."""
        pairs = reversed(self.sort()) if alphabetical else self._responses.items()
        return "".join(f"{response}: {category}\n" for response, category in pairs)

    def save(self, filename: str | Path) -> None:
        """Write the list to a file. If that fails, an old file stays whole."""
        try:
            write_whole(Path(filename), self.text())
        except (OSError, ValueError) as error:
            raise Refusal(failure("write", filename, error)) from None

    def print(self, alphabetical: bool = False) -> None:
        """Print the list, in its own order or from A to Z."""
        print(self.text(alphabetical), end="")

    def print_grouped(self) -> None:
        for category, responses in self.grouped().items():
            print(f"{category.capitalize()} ({len(responses)})")
            for response in responses:
                print(f"  {response}")

    def write(self) -> bool:
        """Ask for a file name and write the list there. Return whether it was written."""
        path = ask_path("File to write")
        # Unlike Path's method, this one never raises: save() will name the cause.
        exists = path is not None and os.path.isfile(path)  # noqa: PTH113
        if path is None or (exists and not confirm("That file exists. Overwrite it?")):
            print("Nothing was written.")
            return False
        try:
            self.save(path)
        except Refusal as refusal:
            print(refusal)
            return False
        size = len(self._responses)
        print("Wrote 1 response." if size == 1 else f"Wrote {size:,} responses.")
        return True

    def update(self) -> None:
        """Ask for a response and its category, and add it."""
        try:
            response = rules.check_response(input("Response: "))
            category = rules.check_category(input("Category (positive, vague or negative): "))
            known = self.find(response)
            if known is None:
                self.add(response, category)
                print("Added.")
            elif self._responses[known] == category:
                print(f"{quote(known)} is in the list already.")
            elif confirm(f"{quote(known)} is {self._responses[known]}. Make it {category}?"):
                self.add(known, category)
                print("Changed.")
        except Refusal as refusal:
            print(refusal)

    def _check_holds(self, response: str) -> None:
        if response not in self._responses:
            raise Refusal(_("{response} is no longer in the list.", response=quote(response)))
