"""The challenges, in the order of the lab's menu. Each group of the menu has a file here.

To add a challenge, add one `Challenge` to its group's file.
"""

from parlour.lab.challenges import (
    firststeps,
    harder,
    make_eightball,
    make_higherlower,
    make_oddball,
    strategies,
)
from parlour.language import N_

_MENU = {
    N_("First steps"): firststeps.CHALLENGES,
    N_("Make the games"): (
        make_higherlower.CHALLENGE,
        make_oddball.CHALLENGE,
        make_eightball.CHALLENGE,
    ),
    N_("Strategies"): strategies.CHALLENGES,
    N_("Harder"): harder.CHALLENGES,
}

# Each challenge, by its name.
CHALLENGES = {challenge.name: challenge for group in _MENU.values() for challenge in group}
# The names of each group's challenges, by the group's title.
GROUPS = {title: tuple(challenge.name for challenge in group) for title, group in _MENU.items()}
