"""Making Higher/Lower, level by level."""

from textwrap import dedent

from parlour.lab.challenges.briefs import PLAYED
from parlour.lab.challenges.solutions import higherlower as solutions
from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-higherlower",
    title=N_("Make Higher/Lower"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(
        N_(
            "The player sees a card, and calls whether the next is higher or lower. The cards "
            "are already dealt: `cards` is a list such as `[4, 9, 10, 2, 14]`, where 14 is "
            "the ace. Use any words that you like, in any language."
        ),
    ),
    details=(
        N_(
            "The Run button deals five cards, but the judge deals from 2 to 6. Always use "
            "`cards`, and don't deal your own."
        ),
        *PLAYED,
    ),
    code=dedent("""\
        # cards is a list of ranks, from 2 to 14.
        print("Welcome to Higher/Lower!")
        print(cards)
        """),
    levels=(
        Level(
            title=N_("Deal a card"),
            brief=N_(
                "Show the first card, and keep the others secret. Then ask the player for a "
                "call: `h` for higher, or `l` for lower."
            ),
            example=N_("Card: 4\nh or l? `h`"),
            hints=(
                N_(
                    "`print(cards)` gives the whole deal away. Lists count from 0, so the "
                    "first card is `cards[0]`."
                ),
                N_(
                    '`call = input("h or l? ")` asks a question, waits, and keeps the answer '
                    "in `call`."
                ),
            ),
            solution=solutions.DEAL,
        ),
        Level(
            title=N_("Turn a card"),
            brief=N_(
                "After the player types `h` or `l`, show the next card. Show it whether the "
                "call was right or wrong."
            ),
            example=N_("Card: 4\nh or l? `h`\nCard: 9"),
            hints=(
                N_("The first card is `cards[0]`. What is the second?"),
                N_(
                    "Python runs your lines from the top down. Print `cards[1]` below the "
                    "`input()`, so that it stays secret until the call."
                ),
            ),
            solution=solutions.TURN,
        ),
        Level(
            title=N_("Play to the end"),
            brief=N_(
                "After a right call, ask again, and keep the later cards secret until their "
                "turn. End the game after a wrong call, a tie or the last card. There may be "
                "from 2 to 6 cards."
            ),
            example=N_("Card: 4\nh or l? `h`\nCard: 9\nRight!\nh or l? `l`\nCard: 10\nWrong!"),
            hints=(
                N_(
                    "`for card in cards[1:]:` repeats the lines under it for each card after "
                    "the first. Ask and turn inside that loop."
                ),
                N_(
                    "Keep the card that is face up in `showing`. Higher is right if `call == "
                    '"h" and card > showing`. When is lower right?'
                ),
                N_(
                    "In every other case, `break` leaves the loop. After a right call, move "
                    "on with `showing = card`."
                ),
            ),
            solution=solutions.PLAY,
        ),
        Level(
            title=N_("Keep score"),
            brief=N_(
                "Each right call scores 1. However the game ends, print the score, even if it "
                "is 0. It must be on the last line that has a digit in it."
            ),
            example=N_(
                "Card: 4\nh or l? `h`\nCard: 9\nRight!\nh or l? `l`\nCard: 10\nWrong!\nScore: 1"
            ),
            hints=(
                N_(
                    "Put `score = 0` above the loop. After each right call, do `score = score + 1`."
                ),
                N_(
                    "Print the score below the loop, with no spaces in front of `print`. Then "
                    "it runs after a win and after a loss."
                ),
            ),
            solution=solutions.SCORE,
        ),
        Level(
            title=N_("Let the player stick"),
            brief=N_(
                "The player may type `s` to stick, instead of any call. That ends the game at "
                "once. Print the score so far, even if it is 0."
            ),
            example=N_("Card: 4\nh, l or s? `h`\nCard: 9\nRight!\nh, l or s? `s`\nScore: 1"),
            hints=(
                N_("Test for `s` straight after the `input()`, before you turn the card."),
                N_(
                    'Put `break` under `if call == "s":`. The line below the loop already '
                    "prints the score."
                ),
            ),
            solution=solutions.STICK,
        ),
        Level(
            title=N_("Forgive slips"),
            brief=N_(
                "Accept capitals, and spaces around a letter: `H` means `h`. If the player types "
                "anything else, or nothing, ask again. A typing mistake must not turn a card or "
                "change the score."
            ),
            example=N_(
                "Card: 4\nh, l or s? `x`\nh, l or s? `H`\nCard: 9\nRight!\nh, l or s? `S`\nScore: 1"
            ),
            hints=(
                N_(
                    "`input().strip().lower()` drops the spaces round an answer, and makes "
                    "its capitals small."
                ),
                N_(
                    'Ask in a small loop of its own. Start with `call = ""`, and put the '
                    '`input()` under `while call not in ["h", "l", "s"]:`.'
                ),
            ),
            solution=solutions.SLIPS,
        ),
    ),
    test=ChallengeKind(judge="makecards", evidence="games"),
)
