"""The ball itself."""

import random

from parlour.eightball.responses import Responses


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
