"""Python's errors, with advice. Its own message comes first, as learners meet it elsewhere."""

import re
import traceback
import unicodedata
from collections.abc import Sequence

from parlour.lab.judges.mistakes import DIVIDING, Mistake, is_own, shorten
from parlour.language import N_, _, listed, sentences

# By how Python's message reads. In both tables, the first pattern that fits supplies the advice.
_BY_MESSAGE = {
    r"weigh\(\) (missing|takes)": N_(
        "weigh takes two lists, one for each pan: weigh([1, 2], [3, 4])."
    ),
    r"\b(choices?|sample|shuffle)\(\) takes": N_(
        "This function takes one list. Put square brackets around the items: "
        'random.choice(["Yes", "No"]).'
    ),
    "^TypeError.*instances of '(str' and '(int|float)|(int|float)' and 'str)'": N_(
        "This compares text with a number. What input() gives is text, and so is anything in "
        "quotes. Make it a number first: int(text)."
    ),
    r"^ValueError: (invalid literal for int|could not convert string to float)": N_(
        'That text is not a number that Python can read here: int() needs digits, as in "2". '
        "Test it first, with: if text.isdecimal():"
    ),
    r"^\w+Error: .*(module|Module).*'_?([tT]kinter|turtle|pygame)\b|^ImportError: libtk"
    r"|^(_tkinter\.)?TclError|^pygame\.error": N_(
        "The lab can't open a window, so tkinter, turtle and pygame don't work here. "
        "Show things with print(), and ask with input()."
    ),
    "name '(true|false|none|Print|Input)'": N_("Capitals matter: True, False, None, print, input."),
    "name '(random|time|sys|math)'": N_("Import that module first, at the top of your code."),
    "^(Indentation|Tab)Error": N_(
        "Check the spaces at the start of the line. Lines that belong together line up, and after "
        "a colon they start four spaces further in."
    ),
    "^SyntaxError": N_(
        "Python can't read this. Check the colons, brackets and quotes, here and above."
    ),
    "^UnboundLocalError": N_("That name is used before this function has given it a value."),
    "^NameError": N_(
        "Check the spelling. A name needs a value before it is used, and text needs quotes."
    ),
    "^IndexError": N_("A list of three items has the places 0, 1 and 2. An empty list has none."),
    "^KeyError": N_(
        "The dictionary or set doesn't hold what you looked for. Print it to see what it holds."
    ),
    "^TypeError": N_(
        "A value here is the wrong kind, such as text where a number is needed. Print it to see "
        "what it is."
    ),
    "^AttributeError": N_(
        "The name after the dot doesn't work on this kind of value. Check its spelling, and print "
        "the value to see what it is."
    ),
    "^ZeroDivisionError": N_("Python can't divide by 0, and the number after /, // or % was 0."),
    "^(Import|ModuleNotFound)Error": N_(
        "Check the spelling. You can import Python's standard library and your program's files."
    ),
}
# By the line that Python can't read.
_BY_LINE = {
    "[“”‘’]": N_("These curly quotes come from a document. Type straight ones: \" or '."),  # noqa: RUF001
    "[\xa0\u2000-\u200b\u202f]": N_(
        "This line has something that looks like a space but isn't. Delete its spaces, and type "
        "them again."
    ),
    "[–—−]": N_("That dash comes from a document. Type a minus sign: -."),
    r"^\s*(else\s*if|elsif)\b": N_('Python writes "else if" as one word: elif.'),
    r"^\s*else\s+[^\s:#]": N_(
        "else can't have a test after it. Write elif with the test, or just else: with none."
    ),
    r"^\s*(?![a-z]+\b)(?i:if|elif|else|for|while|def|return|import)\b": N_(
        "Python's own words are in small letters: if, elif, else, for, while, def, return."
    ),
    r"&&|\|\|": N_('Python writes && as "and", and || as "or".'),
    r"^return\b": N_("return must be indented, inside a function. A script uses print instead."),
}
_WHOLE_NUMBER = "^TypeError.*('float' object cannot|slice indices|not float)"
_ARABIC_SIGNS = dict(zip("،؛؟٪٫«»", ',;?%.""', strict=True))  # noqa: RUF001
_DIRECTION_MARK = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def explain(error: BaseException, code: str, signature: str, files: Sequence[str] = ()) -> Mistake:
    """Whatever a learner's code raised, as a mistake on the last of their lines that ran.

    `files` names the program's other files.
    """
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame.f_code, line) for frame, line in frames if is_own(frame.f_code.co_filename)]
    function, line = (own[-1][0].co_name, own[-1][1]) if own else ("", 0)
    if isinstance(error, SyntaxError) and is_own(error.filename):
        return _unreadable(error, code.split("\n"))
    mistake = error if isinstance(error, Mistake) else _name_error(error)
    if isinstance(error, NameError) and error.name in re.findall(r"(\w+)[,)]", signature):
        mistake.fault, mistake.advice = (
            "function",
            _out_of_reach(str(error.name), function, signature),
        )
    if isinstance(error, FileNotFoundError):
        mistake.advice = _no_such_file(files)
    mistake.line = mistake.line or line
    return mistake


def _name_error(error: BaseException) -> Mistake:
    if isinstance(error, RecursionError):
        advice = _(
            "A function that calls itself needs an if that stops it, and each call must get "
            "closer to stopping."
        )
        limit = _(
            "Calls can go 900 deep. In the browser, those made through @cache or max() can go "
            "only 150 deep."
        )
        return Mistake(
            "too-big", _("A function called itself too many times."), sentences(advice, limit)
        )
    if isinstance(error, MemoryError):
        advice = _("Look for a list that grows for ever, or one that is far too big.")
        return Mistake("too-big", _("Your code ran out of memory."), advice)
    if isinstance(error, SystemExit):
        return Mistake(
            "no-answer", _("Your code tried to exit."), _("Give your answer with return.")
        )
    message = _message(error)
    advice = _advise(_BY_MESSAGE, message)
    if re.search(_WHOLE_NUMBER, message):
        advice = sentences(_("A whole number is needed here."), _(DIVIDING))
    return Mistake(f"error:{type(error).__name__}", message, advice)


def _no_such_file(files: Sequence[str]) -> str:
    names = (
        _("Your program has these files: {names}.", names=listed(sorted(files))) if files else ""
    )
    adding = _(
        "Check the name, or add the file: a program of your own has the button “Add a file”, and "
        "parlour judge reads the files beside your code. "
        "A challenge on the page has no other files."
    )
    return sentences(names, adding)


def _out_of_reach(name: str, function: str, signature: str) -> str:
    if function == "<module>":
        advice = N_(
            "{name} exists only inside {signature}. The judge calls that function for you, so "
            "delete this line."
        )
    else:
        advice = N_(
            "{name} exists only inside {signature}. Pass it on: add {name} between the brackets "
            "of {function}, both where you define it and where you call it."
        )
    return _(advice, name=name, function=function, signature=signature)


def _unreadable(error: SyntaxError, lines: list[str]) -> Mistake:
    message, line = _message(error), error.lineno or 0
    text = "".join(lines[line - 1 : line])
    advice = _arabic_character(error.msg) or _advise(_BY_LINE, text)
    tabbed, spaced = _starting(lines, r" *\t\s*\S"), _starting(lines, r" +\S")
    if fences := _starting(lines, r"\s*```"):
        line, advice = (
            fences[0],
            _("The ``` lines come from a chat. Keep only what is between them."),
        )
    elif isinstance(error, IndentationError) and tabbed and spaced:
        line = min(tabbed, spaced, key=len)[0]
        advice = _(
            "Some lines start with a tab, and some with spaces. Use four spaces for each tab."
        )
    elif not advice and error.msg == "invalid syntax" and re.match(r"\s*el(if|se)\b", text):
        advice = _("An elif or an else must start exactly under its if.")
    return Mistake("syntax", message, advice or _advise(_BY_MESSAGE, message), line)


def _arabic_character(message: str) -> str:
    """Python's message says which character it is, so one inside a string is never blamed."""
    if not (found := re.search(r"U\+([0-9A-F]{4})\b", message)):
        return ""
    character = chr(int(found[1], 16))
    if re.match(_DIRECTION_MARK, character):
        return _(
            "This line has an invisible mark that sets the direction of text. "
            "Delete the line, and type it again without pasting."
        )
    plain = _ARABIC_SIGNS.get(character) or str(unicodedata.decimal(character, ""))
    advice = N_("Outside quotes, Python reads only English digits and signs. Type this one: {sign}")
    return _(advice, sign=plain) if plain else ""


def _starting(lines: list[str], pattern: str) -> list[int]:
    return [number for number, text in enumerate(lines, 1) if re.match(pattern, text)]


def _advise(table: dict[str, str], text: str) -> str:
    return next((_(advice) for pattern, advice in table.items() if re.search(pattern, text)), "")


def _message(error: BaseException) -> str:
    # Unlike str(error), this has Python's "Did you mean". A syntax error's place is indented.
    lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    message = shorten(next(line for line in lines if not line.startswith(" ")).strip(), 300)
    return message if message.endswith((".", "?", "!")) else f"{message}."
