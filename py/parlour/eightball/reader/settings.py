"""How a text is to be read. The guess chooses these, and the preview has a control for each."""

from typing import NamedTuple

# What to split at: nothing, a spreadsheet's separator, the last colon or dash, or one of these.
WORD = "word"  # a category's word, at either end of the line
HEADINGS = "headings"  # each gives its category to the lines under it
ALTERNATE = "alternate"  # a response, and its category on the next line
CODE = "code"  # JSON, or a list in Python or JavaScript
SEPARATORS = ("\t", ";", ",", "|")
COLON, DASH = ":", "-"

# In place of a column's number.
EVERY = -1  # every cell is a response
NONE = -1  # there are no categories
TITLE = -2  # the category is the title of the response's column, or of the column that is ticked


class ImportSettings(NamedTuple):
    split: str = ""
    start: int = 1  # the lines above this one are skipped
    titles: bool = False  # the first row that is read names the columns
    tidy: bool = True  # skip comments and rules, and take off numbers and bullets
    responses: int = 0
    categories: int = NONE

    @property
    def columns(self) -> list[int]:
        return [self.responses, self.categories]


OWN_FORMAT = ImportSettings(COLON, tidy=False, categories=1)
