"""The ball itself."""

import random
from collections import Counter

from parlour.eightball.responses import Responses
from parlour.eightball.rules import CATEGORIES


class Magic:
    """Draws from a list of responses. A test can bring its own `chance`."""

    def __init__(self, responses: Responses, chance: random.Random | None = None) -> None:
        self._responses = responses
        self._chance = chance or random.Random()
        self._responses.read()

    def shake(self) -> tuple[str, str]:
        """A response and its category. Every response is equally likely."""
        responses = self._responses.responses
        response = self._chance.choice(list(responses))
        return response, responses[response]

    def tally(self, shakes: int) -> Counter[str]:
        """How often each category comes up in this many shakes."""
        return Counter(self._chance.choices(list(self._responses.responses.values()), k=shakes))

    def expected_shares(self) -> dict[str, float]:
        """The share of all shakes that each category will get in the long run."""
        sizes = Counter(self._responses.responses.values())
        return {category: sizes[category] / sizes.total() for category in CATEGORIES}
