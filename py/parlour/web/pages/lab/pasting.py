"""Mending code that has been through a word processor or a chat."""

import re

# Python's own comments and strings come first, because anything may stand inside those.
_PIECES = re.compile(
    r"""
      (?P<sound> \#.* | (?P<quote>"{3}|'{3}) [\s\S]*? (?P=quote)
               | " (?:\\.|[^"\n\\])* " | ' (?:\\.|[^'\n\\])* ' )
    | (?P<fence> ^ [ \t]* ``` \w* [ \t]* $ \n? )
    | ["\u201c-\u201e] (?P<double> [^"\u201c-\u201e\n]* ) ["\u201c-\u201e]
    | ['\u2018\u2019] (?P<single> (?: [^'\u2018\u2019\n] | \u2019(?=\w) )* ) ['\u2018\u2019]
    | (?P<space> [\xa0\u2000-\u200a\u202f\u3000] )
    | (?P<dash> [\u2010-\u2015\u2212] )
    | (?P<unseen> [\u200b\ufeff] )
    """,
    re.VERBOSE | re.MULTILINE,
)
_MENDED = {"sound": "{}", "double": '"{}"', "single": "'{}'", "space": " ", "dash": "-"}


def mend(code: str) -> str:
    """With straight quotes, plain spaces and minus signs, and no ``` fence."""

    def mend_piece(piece: re.Match[str]) -> str:
        group = str(piece.lastgroup)
        return _MENDED.get(group, "").format(piece[group])

    return _PIECES.sub(mend_piece, code)
