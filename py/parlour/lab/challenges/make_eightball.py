"""Making the Eight Ball, level by level."""

from textwrap import dedent

from parlour.lab.challenges.briefs import PLAYED
from parlour.lab.challenges.solutions import eightball as solutions
from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-eightball",
    title=N_("Make the Eight Ball"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(
        N_(
            "Make a Magic Eight Ball with a menu. Its responses are in the file "
            "`responses.txt`, on lines such as `Yes: positive`. Each has a category: "
            "`positive`, `vague` or `negative`. For the rest, use any words that you like, in "
            "any language."
        ),
    ),
    details=(
        N_(
            "The judge puts its own responses in the file, and looks for them in what you "
            "print. Each starts with a capital, and none is part of another. It types `a` "
            "before anything that needs the list."
        ),
        *PLAYED,
    ),
    code=dedent("""\
        # Each line of responses.txt is a response, a colon and a category.
        print("a  Read the responses")
        print("f  Exit")
        """),
    levels=(
        Level(
            title=N_("Show a menu"),
            brief=N_(
                "Show a menu, and ask for a letter. End when the player types `f` or `F`. "
                "After a letter that you don't know, bring the menu back and ask again."
            ),
            example=N_("f Exit\nLetter: `x`\nThat is not on the menu.\nf Exit\nLetter: `F`"),
            hints=(
                N_(
                    "Put the menu and an `input()` under `while True:`. They repeat until a "
                    "`break`."
                ),
                N_(
                    "`letter = input().lower()` turns `F` into `f`. Then put the `break` "
                    'under `if letter == "f":`.'
                ),
            ),
            solution=solutions.MENU,
        ),
        Level(
            title=N_("Read and shake"),
            brief=N_(
                "On `a`, read `responses.txt`, without asking anything. On `b`, ask for one "
                "question and print one response, each as likely as the others. After every "
                "task, go back to the menu."
            ),
            example=N_(
                "Letter: `a`\nLetter: `b`\nYour question: `Will it snow?`\nMost likely\nLetter: `f`"
            ),
            hints=(
                N_(
                    '`for line in open("responses.txt"):` gives you the lines one by one. '
                    '`response, category = line.rsplit(":", 1)` cuts one at its last colon.'
                ),
                N_(
                    "A dictionary keeps pairs together. Make one above the loop with "
                    "`responses = dict()`, and fill it with `responses[response] = "
                    "category.strip()`."
                ),
                N_(
                    "Put `import random` at the top. Then `random.choice(list(responses))` "
                    "picks a response fairly."
                ),
            ),
            solution=solutions.PLAY,
        ),
        Level(
            title=N_("Sort the responses"),
            brief=N_(
                "On `c`, print every response, from A to Z. Give each a line of its own, with "
                "its category."
            ),
            example=N_(
                "Letter: `a`\n"
                "Letter: `c`\n"
                "Ask again later: vague\n"
                "Most likely: positive\n"
                "Very doubtful: negative\n"
                "Yes: positive\n"
                "Letter: `f`"
            ),
            hints=(
                N_("`for response in sorted(responses):` goes through them from A to Z."),
                N_(
                    "In a dictionary, `responses[response]` is that response's category. "
                    "Print both with one `print`."
                ),
            ),
            solution=solutions.SORT,
        ),
        Level(
            title=N_("Group the responses"),
            brief=N_(
                "On `d`, print every response, with those of one category together. The "
                "categories can come in any order."
            ),
            example=N_(
                "Letter: `a`\n"
                "Letter: `d`\n"
                "Yes: positive\n"
                "Most likely: positive\n"
                "Ask again later: vague\n"
                "Very doubtful: negative\n"
                "Letter: `f`"
            ),
            hints=(
                N_(
                    "First print only the positive ones: go through all the responses, and "
                    'test `if responses[response] == "positive":`.'
                ),
                N_(
                    'Now put that loop inside another: `for category in ["positive", "vague", '
                    '"negative"]:`.'
                ),
            ),
            solution=solutions.GROUP,
        ),
        Level(
            title=N_("Add your own"),
            brief=N_(
                "On `g`, ask for a response and then its category, and add it to the list. If "
                "the category is not `positive`, `vague` or `negative`, add nothing. Either "
                "way, go back to the menu."
            ),
            example=N_(
                "Letter: `a`\nLetter: `g`\nResponse: `Of course`\nCategory: `positive`\nLetter: `f`"
            ),
            hints=(
                N_(
                    "Ask both questions first. `responses[response] = category` adds to a "
                    "dictionary, just as when you read the file."
                ),
                N_('Add it only under `if category in ["positive", "vague", "negative"]:`.'),
            ),
            solution=solutions.ADD,
        ),
        Level(
            title=N_("Write a file"),
            brief=N_(
                "On `e`, ask for a file's name, and write the whole list to that file, with "
                "any responses that were added. Use the form that you read: a response, a "
                "colon, a space and its category on each line."
            ),
            example=N_("Letter: `a`\nLetter: `e`\nFile name: `mine.txt`\nLetter: `f`"),
            hints=(
                N_(
                    '`with open(name, "w") as file:` opens a file for writing, and closes it '
                    "after the lines under it."
                ),
                N_(
                    "`print` can write to a file too. For each response, use `print(response "
                    '+ ": " + responses[response], file=file)`.'
                ),
            ),
            solution=solutions.WRITE,
        ),
    ),
    test=ChallengeKind(judge="makeball", evidence="games"),
)
