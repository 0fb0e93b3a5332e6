"""What the three categories are called: on the page, and in people's files in any language."""

from parlour.language import N_
from parlour.locales.categories import TRANSLATIONS

# Each has its name, formal words that are nearly always a label, and everyday words that may just
# be part of a response.
MESSAGES = {
    "positive": (
        N_("Positive"),
        # Translators: any number of words, with commas between, that label good answers in a file.
        N_("affirmative, pos, favourable, favorable, optimistic"),
        # Translators: any number of everyday words, with commas between, that label good answers.
        N_("yes, good"),
    ),
    "vague": (
        N_("Vague"),
        # Translators: the same, for answers that say neither yes nor no.
        N_("neutral, noncommittal, ambiguous, indecisive, undecided, neu"),
        N_("maybe, unsure, uncertain, unclear"),
    ),
    "negative": (
        N_("Negative"),
        # Translators: the same, for answers that say no.
        N_("neg, contrary, unfavourable, unfavorable, pessimistic"),
        N_("no, bad"),
    ),
}
NAMES = {category: messages[0] for category, messages in MESSAGES.items()}
# Translators: a category's name inside a sentence, as in: "Yes" is positive.
WORDS = {"positive": N_("positive"), "vague": N_("vague"), "negative": N_("negative")}


def every_word(formal: bool) -> dict[str, str]:
    """From each formal word, or each everyday one, to its category."""
    return {
        word: category
        for category, messages in MESSAGES.items()
        for message in (messages[:2] if formal else messages[2:])
        for written in (message, *TRANSLATIONS.get(message, ()))
        for word in written.replace("\N{ARABIC COMMA}", ",").split(",")
        if word.strip()
    }
