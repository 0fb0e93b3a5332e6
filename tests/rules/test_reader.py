import csv
import io
import json
import re
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from helpers import EXPECTED, SAMPLES
from parlour.eightball import category_words, rules
from parlour.eightball.reader import open_file, read_bytes
from parlour.eightball.reader.guess import guess_settings
from parlour.eightball.responses import Responses
from tools import ROOT, languages

READABLE = [name for name in EXPECTED if not name.startswith("refused")]
THREE = {"Go on": "positive", "Wait, then ask": "vague", "Stop": "negative"}
PLAIN = dict.fromkeys(THREE, "vague")
OWN = "Go on: positive\nWait, then ask: vague\nStop: negative\n"


def read(text, name=""):
    return read_bytes(text.encode(), name)


def read_path(path):
    responses = Responses(path)
    responses.read()
    return responses.responses


@pytest.mark.parametrize("name", READABLE)
def test_samples(name):
    assert read_path(SAMPLES / "lists" / name) == EXPECTED[name]
    # Pasted text has no file name.
    assert read_bytes((SAMPLES / "lists" / name).read_bytes()).responses == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("refused-empty.txt", "The file holds no responses."),
        ("refused-category.txt", 'Line 2 has the unknown category "postive".'),
        (
            "refused-misspelt.txt",
            'Line 2 has the unknown category "negatve". Line 3 has the unknown category "vauge".',
        ),
        ("refused-broken.json", "The file is not valid JSON, at line 3."),
    ],
)
def test_refused_samples(name, cause):
    with pytest.raises(ValueError) as refusal:
        read_path(SAMPLES / "lists" / name)
    assert str(refusal.value).lower().endswith(f"{name}: {cause.lower()}")


def is_legal(text):
    with suppress(ValueError):
        return rules.check_response(text) == text
    return False


awkward = st.sampled_from(
    [
        "#",
        "1. ",
        "- ",
        ":",
        ",",
        '"',
        "{",
        "[",
        "yes",
        "positive",
        "---",
        "```",
        "PK",
        "%PDF-",
        " ",
        "é",
    ]
)
pieces = st.lists(awkward | st.text(max_size=4), min_size=1, max_size=5).map("".join)


@settings(max_examples=400)
@given(
    st.dictionaries(pieces.filter(is_legal), st.sampled_from(rules.CATEGORIES), min_size=1),
    st.sampled_from(["", "list.txt", "list.csv", "list.json", "list.yaml"]),
)
def test_any_export_reads_back_identical(responses, name):
    reading = read(Responses(None, responses).text(), name)
    assert (list(reading.responses.items()), *reading[1:]) == (list(responses.items()), [], [])


def test_the_largest_list_fits():
    responses = {f"{number:04}" + "😀" * 296: "negative" for number in range(5000)}
    assert read(Responses(None, responses).text()).responses == responses


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_endings(encoding, ending):
    file = (OWN + "“Café”: vague").replace("\n", ending).encode(encoding)
    assert read_bytes(file).responses == THREE | {"“Café”": "vague"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("", "Go on;Yes\nWait, then ask;Maybe\nStop;No"),
        ("", "Go on, affirmative\nWait, then ask, non-committal\nStop, negative"),
        ("", "Go on — positive\nWait, then ask – neutral\nStop-negative"),
        ("", "positive: Go on\nvague - Wait, then ask\nnegative Stop"),
        ("", "yes,Go on\nmaybe,Wait, then ask\nno,Stop"),
        ("", "1) Go on - good\n2) Wait, then ask - unsure\n3) Stop - bad"),
        ("", "// mine\nGo on\tpositive\n-----\nWait, then ask\tvague\nStop\tnegative"),
        ("", "Response: Category\n" + OWN),
        ("", "Go on\nyes\n\nWait, then ask\nmaybe\n\nStop\nno"),
        ("", "Positive\nGo on\nVague\nWait, then ask\nNegative\nStop"),
        ("", "# My list\n## Yes\n- Go on\n## Maybe\n- Wait, then ask\n## No\n- Stop"),
        ("", "[Affirmative]\nGo on\n[Non-committal]\nWait, then ask\n[Negative (1)]\nStop"),
        ("", "YES\nGo on\n\nMAYBE\nWait, then ask\n\nNO\nStop"),
        ("", "Yes\n* Go on\nMaybe\n* Wait, then ask\nNo\n* Stop"),
        ("", '"Go on","positive"\n"Wait, then ask","vague"\n"Stop","negative"'),
        (
            "",
            "id\tAnswer\tType\tNotes\n1\tGo on\tyes\tx\n2\tWait, then ask\tmaybe\t\n3\tStop\tno\t",
        ),
        ("", 'Positive,Neutral,Negative\nGo on,"Wait, then ask",Stop'),
        ("", '1,Go on,positive\n2,"Wait, then ask",vague\n3,Stop,negative'),
        ("a.csv", 'My list\nGo on,positive\n"Wait, then ask",vague\nStop,negative'),
        ("a.csv", "sep=;\nText;Sentiment\nGo on;pos\nWait, then ask;neu\nStop;neg"),
        ("a.csv", "response,category\nGo on,positive\nWait, then ask,vague\nStop,negative"),
        ("a.CSV", 'Go on,positive,\n"Wait,\nthen ask",vague,\nStop,negative,\n,,'),
        ("", '[["Go on", "yes"], ["Wait, then ask", "maybe"], ["Stop", "no"]]'),
        (
            "",
            '{"title": "Mine", "data": {"positiveAnswers": ["Go on"], "neutral": ["Wait,\\nthen ask"], "no": "Stop"}}',
        ),
        (
            "",
            '[{"type": "yes", "answers": ["Go on"]}, {"type": "maybe", "answers": ["Wait, then ask"]}, {"type": "no", "answers": ["Stop"]}]',
        ),
        (
            "",
            '{"1": {"msg": "Go on", "kind": "Yes"}, "2": {"msg": "Wait, then ask"}, "3": {"msg": "Stop", "kind": "no"}}',
        ),
        (
            "",
            '{"Go on": {"type": "yes"}, "Wait, then ask": {"type": "maybe"}, "Stop": {"type": "no"}}',
        ),
        (
            "",
            json.dumps(
                [
                    {"message": text, "answer": word}
                    for text, word in zip(THREE, ("yes", "maybe", "no"), strict=True)
                ]
            ),
        ),
        ("", json.dumps([[category, text] for text, category in THREE.items()])),
        ("", json.dumps([{"name": category, "items": [text]} for text, category in THREE.items()])),
        ("", "1. Positive\nGo on\n2. Neutral\nWait, then ask\n3. Negative\nStop"),
        ("", "Go on\tpositive\t3\nWait, then ask\tvague\t1\nStop\tnegative\t2"),
        ("a.csv", "Antwort;Kategorie\nGo on;positive\nWait, then ask;vague\nStop;negative"),
        ("a.csv", "Mine;;\nPositive;Neutral;Negative\nGo on;Wait, then ask;Stop"),
        ("", "```json\n" + json.dumps(THREE) + "\n```"),
        ("a.csv", "name;type\nGo on;yes\nWait, then ask;maybe\nStop;no"),
        ("", "Go on [Yes]\nWait, then ask [Maybe]\nStop [No]"),
        ("", "[positive] Go on\n[neutral] Wait, then ask\n[negative] Stop"),
        ("", "1. (yes) Go on\n2. (maybe) Wait, then ask\n3. (no): Stop"),
        ("", "- Go on (Affirmative).\n- Wait, then ask (Non-committal).\n- Stop (Negative)."),
        ("", "Go on => yes\nWait, then ask -> maybe\nStop = no"),
        ("", "Yes: Go on\nMaybe: Wait, then ask\nNo - Stop"),
        ("", "Go on, yes\nWait, then ask, maybe\nStop, No"),
        ("", "Go on\tpositive\nWait, then ask vague\nStop\tnegative"),
        (
            "",
            "| Answer | Type |\n|---|---|\n| Go on | yes |\n| Wait, then ask | maybe |\n| Stop | no |",
        ),
        ("", "id, answer, type\n1, Go on, yes\n2, Wait, then ask, maybe\n3, Stop, no"),
        ("", "\tGo on\t\tyes\n\tWait, then ask\t\tmaybe\n\tStop\t\tno"),
        ("", "Question;Answer\nGo on;Yes\nWait, then ask;Maybe\nStop;No"),
        ("", "#\tYes\t\tMaybe\tNo\n1\tGo on\t\tWait, then ask\tStop"),
        ("a.csv", "Exported:;today\n\nResponse;Category\nGo on;yes\nWait, then ask;maybe\nStop;no"),
        (
            "a.csv",
            "ID;Start time;Email;Name;What should the ball tell us?;Good or bad news?\n1;1/2/26 9:00:01 AM;a@example.com;Alexandra Featherstonehaugh;Go on;Good\n2;1/2/26 9:00:02 AM;b@example.com;Bartholomew Cholmondeley;Wait, then ask;Unsure\n3;1/2/26 9:00:03 AM;c@example.com;Christabel Winterbottom;Stop;Bad",
        ),
        (
            "a.csv",
            "Marca temporal;Correo;Frase;Tono\n2026-01-02T10:00:01Z;alumno.uno@example.com;Go on;positive\n2026-01-02T10:00:02Z;alumno.dos@example.com;Wait, then ask;vague\n2026-01-02T10:00:03Z;alumno.tres@example.com;Stop;negative",
        ),
        (
            "",
            "ANSWERS = {'Go on': 'positive', \"Wait, then ask\": 'vague',  # hmm\n 'Stop': 'negative',}",
        ),
        (
            "",
            "answers: list[tuple[str, str]] = [\n ('Go on', 'yes'),\n ('Wait, then ask', 'maybe'),\n ('Stop', 'no'),\n]",
        ),
        (
            "",
            "import random\nPOSITIVE = ['Go on']\nneutral_answers = ('Wait, then ask',)\nanswers_negative = {'Stop'}\nprint(random.choice(POSITIVE))",
        ),
        (
            "",
            "/* mine */\nexport const answers = [\n { text: 'Go on', type: 'yes' }, // [sic]\n { text: `Wait, then ask`, type: 'maybe', tags: ['a'] },\n { text: 'Stop', type: 'no', },\n] as const;",
        ),
        (
            "",
            "module.exports = { positive: ['Go on'], neutral: ['Wait, then ask'], negative: ['Stop'] };",
        ),
        ("", "texts = ['Go on', 'Wait, then ask', 'Stop']\ncategories = ['yes', 'maybe', 'no']"),
        ("", "\n".join(json.dumps({"text": text, "type": it}) for text, it in THREE.items())),
        ("", json.dumps([["Answer", "Type"], *THREE.items()])),
        (
            "",
            '{"1": {"msg": "Go on", "kind": "Yes"}, "2": {"msg": "Wait, then ask"}, "3": {"words": "Stop", "is": "no"}}',
        ),
        ("", OWN.replace("positive", "positive\0")),
        ("", json.dumps([{text: it} for text, it in THREE.items()])),
    ],
)
def test_labelled_shapes(name, text):
    reading = read(text, name)
    assert (reading.responses, reading.problems) == (THREE, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("", "Magic 8 ball answers\n\n1. Go on\n2. Wait, then ask\n3. Stop"),
        ("", "Here are some:\n- Go on\n- Wait, then ask\n- Stop"),
        ("", "• Go on\n• Wait, then ask\n• Stop"),
        ("", '"Go on",\n"Wait, then ask",\n"Stop"'),
        ("a.csv", 'Responses\nGo on\n"Wait, then ask"\nStop'),
        ("a.csv", "Go on\nWait, then ask\nStop"),
        ("a.csv", 'id,answer\n1,Go on\n2,"Wait, then ask"\n3,Stop'),
        ("a.csv", 'Go on,"Wait, then ask",Stop'),
        ("a.csv", 'id,It says\n1,Go on\n2,"Wait, then ask"\n3,Stop'),
        ("a.csv", "Response\nGo on\nWait, then ask\nStop"),
        (
            "",
            json.dumps(
                [
                    {
                        "id": "a-long-identifier",
                        "reading": text,
                        "image": "https://example.com/a.png",
                    }
                    for text in THREE
                ]
            ),
        ),
        ("", json.dumps(dict(enumerate(THREE)))),
        (
            "",
            "const answers = [\n  'Go on', // one\n  \"Wait, then ask\",\n  'St\\x6fp',\n];\nlet n = 0;",
        ),
        ("", "export default ['Go on', 'Wait, then ask', 'Stop']"),
        ("", "('Go on', 'Wait, then ask', 'Stop')"),
        ("", "answers = {1: 'Go on', 2: 'Wait, then ask', 3: 'Stop'}"),
        ("", 'String[] answers = {"Go on", "Wait, then ask", "Stop"};'),
        ("", "  'Go on', 'Wait, then ask',\n  'Stop'\n"),
        ("", '[["Go on", "Wait, then ask"], ["Stop"]]'),
        ("", 'Go on \n"Wait, then ask" \nStop '),
        ("a.csv", "sep=,\nGo on\nWait, then ask\nStop"),
        ("", 'reply,Go on\nreply,"Wait, then ask"\nreply,Stop'),
        ("", "Date;Class;Answer\n1/2/26;5B;Go on\n1/2/26;5C;Wait, then ask\n1/2/26;5C;Stop"),
        ("", json.dumps({"message": "ok", "data": [*THREE]})),
        ("", "ask = input('Well?')\nsaid = random.choice(['Go on', 'Wait, then ask', 'Stop'])"),
        ("", "Answers\nGo on\nWait, then ask\nStop"),
        ("", "Go on\tWait, then ask\tStop"),
        ("", "reply_1\tGo on\nreply_2\tWait, then ask\nreply_3\tStop"),
        (
            "",
            "Timestamp\tUsername\tWrite a fortune\n1/2/2026 10:00\tAlexandra Featherstonehaugh\tGo on\n1/2/2026 10:01\tBartholomew Cholmondeley\tWait, then ask\n1/2/2026 10:02\tChristabel Winterbottom\tStop",
        ),
        ("a.csv", 'Go on,,\n"Wait,\nthen ask",,\nStop,,'),
        ("", json.dumps([{"id": 1, "answer": text} for text in THREE])),
        ("", '{"funny": ["Go on"], "dry": ["Wait, then ask", "Stop"]}'),
    ],
)
def test_unlabelled_shapes(name, text):
    reading = read(text, name)
    assert (reading.responses, reading.problems) == (PLAIN, [])
    assert "3 responses had no category and became vague." in reading.notices


@pytest.mark.parametrize(
    "text",
    [
        "My reply is no\nAs I see it, yes\nMaybe",
        "Yes\nNo",
        "Definitely\nNo",
        "Yes\nNo\nMaybe",
        "Yes\nNo\nDefinitely\nMaybe",
        "Yes\nCertainly\nNo\nNever",
        "Yes, definitely\nAs I see it, yes\nAsk later\nSoon",
        "Positive\nNegative\nAsk later",
        "1. First\nSecond",
        "#1 fan\n3.14 times\n👍",
        "Well, sure, why not",
        "Answer: later\nSoon",
        "Call\nText\nWait",
        "Sure,go on\nNope,sorry",
        "Yes, I think so\nNo, sorry\nMaybe, who knows\nAsk later",
        "Yes - definitely\nNo - never\nSoon",
        "Absolutely, yes\nSadly, no\nWell, maybe",
        "Good, very good\nBad, very bad",
        "No way\nYes please\nMaybe so",
        "Sure (I think)\nNever (sorry)",
        "[Laughs] Sure\n(Sighs) Fine",
        '"Never" is a long time\nSay "yes"\n"Soon"',
        "'Tis so\n'Twas not",
        "1,000 times yes\nNot once\nAsk again",
        "E = mc2\nLuck = [unknown]",
    ],
)
def test_lines_that_stay_whole(text):
    assert list(read(text).responses) == text.split("\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("", '{"positive": "Yes", "neutral": "Maybe", "negative": "No"}'),
        ("", '[{"id": 1, "value": "Yes"}, {"id": 2, "value": "Maybe"}, {"id": 3, "value": "No"}]'),
        ("", "Positive:\nYes\nNeutral:\nMaybe\nNegative:\nNo"),
        ("", "## Positive\n- Yes\n## Neutral\n- Maybe\n## Negative\n- No"),
        ("", "1. Yes\n2. Maybe\n3. No"),
        ("a.csv", "Name,Answer\nAnn,Yes\nBob,Maybe\nCy,No"),
        ("a.csv", "1,Yes\n2,Maybe\n3,No"),
        ("a.csv", "Positive,Neutral,Negative\nYes,Maybe,No"),
    ],
)
def test_yes_maybe_and_no_are_responses_too(name, text):
    assert read(text, name).responses == {"Yes": "positive", "Maybe": "vague", "No": "negative"}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "windows"])
@pytest.mark.parametrize("name", READABLE)
def test_a_sample_may_be_saved_with_any_encoding_and_line_end(name, encoding, ending):
    text = open_file((SAMPLES / "lists" / name).read_bytes())[0].replace("\n", ending)
    windows = "cp1256" if "1256" in name else "cp1252"
    file = text.encode(windows if encoding == "windows" else encoding)
    assert read_bytes(file, name).responses == EXPECTED[name]


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("mark", ",;\t|")
@pytest.mark.parametrize("name", [name for name in READABLE if "csv" in name or "excel" in name])
def test_a_spreadsheet_may_be_saved_with_any_separator(name, mark, quoting):
    text, saved = open_file((SAMPLES / "lists" / name).read_bytes())[0], io.StringIO()
    rows = csv.reader(
        io.StringIO(text), delimiter=guess_settings(text, name).split, skipinitialspace=True
    )
    csv.writer(saved, delimiter=mark, quoting=quoting).writerows(rows)
    for filename in (name, ""):
        assert read(saved.getvalue(), filename).responses == EXPECTED[name]


@pytest.mark.parametrize("first", ["OTTO says yes", "ID3", "GIF89a", "MZ", "# coding: cp1256"])
def test_an_export_may_open_like_another_kind_of_file(first):
    assert list(read(f"{first}: vague\nCafé: vague").responses) == [first, "Café"]


@pytest.mark.parametrize("name", ["", "a.tsv"])
@pytest.mark.parametrize("first", ['"Never" is a long time', '"Never'])
def test_a_copied_cell_may_open_with_a_quotation_mark(name, first):
    text = f'Answer\tType\n{first}\tno\nGo on\tyes\nSix foot 2"\tmaybe'
    expected = {first: "negative", "Go on": "positive", 'Six foot 2"': "vague"}
    assert read(text, name).responses == expected


def test_strings_in_code_keep_their_quotes_escapes_and_comment_marks():
    code = (
        r"""x = ['Don\'t', 'Say "no"', "#1 // fan", '\u{1F3B1}\U0001F3B1\u00e9', "a\\b", "[,]!x"]"""
    )
    assert list(read(code).responses) == [
        "Don't",
        'Say "no"',
        "#1 // fan",
        "🎱🎱é",
        "a\\b",
        "[,]!x",
    ]


def test_a_full_list_may_have_many_columns():
    text = "".join(f"Answer {number},yes{',1' * 60}\n" for number in range(5000))
    assert len(read(text, "wide.csv").responses) == 5000


def test_a_catalogue_brings_its_words_for_the_categories(monkeypatch):
    monkeypatch.setattr(category_words, "TRANSLATIONS", {"yes, good": ["ja، goed, "]})
    words = category_words.every_word(formal=False)
    assert [word.strip() for word in words if words[word] == "positive"][:4] == [
        "yes",
        "good",
        "ja",
        "goed",
    ]


@pytest.mark.parametrize(
    "items", [["Yes", "No"], ["Go", "no"], [["Yes", "Go", "Sure"], ["No", "Stop", "Nah"]]]
)
def test_a_short_list_of_strings_is_not_taken_for_a_row(items):
    assert list(read(json.dumps(items)).responses) == re.findall(r"\w+", str(items))


def test_known_responses_get_their_own_category_but_a_label_wins():
    found = read('{"0": "Yes", "1": "NO!", "2": "maybe…", "3": "dont count on it."}').responses
    assert list(found.values()) == ["positive", "negative", "vague", "negative"]
    found = read("Negative:\nYes\nAs I see it, yes\nPositive:\nNo").responses
    assert found == {"Yes": "negative", "As I see it, yes": "negative", "No": "positive"}
    assert read('["Yes", {"text": "Yes", "type": "no"}]').responses == {"Yes": "negative"}


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (OWN + "Go on: positive", "Merged 1 exact repeat: line 4."),
        ("Go on\n***\nStop", 'Skipped as only punctuation: line 2 ("***").'),
        ("# mine\nGo on", 'Skipped as comments: line 1 ("# mine").'),
        (
            '{"a": ["One"], "b": ["Two"]}',
            'Several lists were joined into one, including those named "a", "b".',
        ),
        ('{"by": "Me", "a": ["One"]}', 'Not used: "by".'),
        ("text,type,more\nGo on,yes,x", 'Not used: column 3 ("x").'),
        (
            "Date,Type\n1/2/2026,positive",
            "The responses, from column 1, look like numbers or addresses.",
        ),
        ("Positive,Negative,Remarks\nGo on,Stop,Mine", 'Not used: column 3 ("Mine").'),
        ('["Go", null]', "Skipped as empty or only punctuation: item 2."),
        ("Go on - Yes\nStop - No", 'Labels were taken off: "Go on - Yes" became "Go on".'),
        ("1. Go on\n2. Stop", 'Numbers or bullets were taken off: "1. Go on" became "Go on".'),
        ("Go on\nYes\nStop\nNo", 'Every second line was read as a category, such as "Yes".'),
        ("a = ['Go']\nb = ['x', y]", 'Not used: "b".'),
        ("Yes:\nGo on", 'Skipped as headings, which give the categories: line 1 ("Yes:").'),
        ("Yes:\nGo on\nWait - vague", 'Labels were taken off: "Wait - vague" became "Wait".'),
    ],
)
def test_nothing_is_dropped_silently(text, notice):
    assert notice in read(text).notices


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (OWN + "Yes: postive", 'Line 4 has the unknown category "postive".'),
        (OWN + "My reply is no", "Line 4 has no category."),
        (OWN + "As I see it, yes", "Line 4 has no category."),
        (
            OWN + "Stop: vague",
            'Line 4 says that "Stop" is vague, but earlier in the file it is negative.',
        ),
        (
            OWN + "x" * 301 + ": vague",
            "Line 4's response is too long: it has 301 characters, and the limit is 300.",
        ),
        (OWN + "a\x1b[2Jb: vague", "Line 4's response has a hidden control character (U+001B)."),
        ("text,type\nRun,\x1b[2J", r'Line 2 has the unknown category "\x1b[2J".'),
        ("Go (positive)\nRun (postive)", 'Line 2 has the unknown category "postive".'),
        ("Go\tpositive\t1\nRun\tpostive\t2", 'Line 2 has the unknown category "postive".'),
        ("text,type\nGo,yes\nRun,\nStop,no", "Line 3 has no category."),
        (
            '{"Go": "yes", "Go": "no"}',
            'Item 2 says that "Go" is negative, but earlier in the file it is positive.',
        ),
        ("Yes:\nGo\nFunny:\nBanana\nNo:\nStop", 'Line 4 has the unknown category "Funny".'),
        ('["Go", "\\ud800"]', "Item 2's response has a hidden control character (U+D800)."),
        ('[{"text": "Go", "type": 1}]', 'Item 1 has the unknown category "1".'),
    ],
)
def test_problems_name_their_place(text, sentence):
    assert read(text).problems == [sentence]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("", lambda: b"", "no responses"),
        ("", lambda: b"# nothing\n...\n", "no responses"),
        ("a.csv", lambda: b"Positive,Vague,Negative\n", "no responses"),
        ("", lambda: b"[]", "no responses"),
        ("a.csv", lambda: b"response,category\n", "no responses"),
        ("", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("", lambda: bytes(100), "binary"),
        ("", lambda: b"{\\rtf1 Yes}", "formatted document"),
        ("", lambda: b'{"format": "parlour-backup", "v": 1, "records": {}}', "Your data"),
        ("", lambda: b"answers = [\n'Go on'\n'Stop']", "not a plain list, at line 3"),
        ("", lambda: b"answers = ['Go on', input()]", "not a plain list, at line 1"),
        ("", lambda: b"a = ['red']\nanswers = ['Go on' 'Stop']", "not a plain list, at line 2"),
        ("", lambda: b'["Go on",\n"Stop"', "not valid JSON, at line 2"),
        ("", lambda: "Yes".encode("utf-16")[:-1], "binary"),
        ("a.yml", lambda: b"- Yes\n- No\n", "YAML"),
        ("", lambda: b"answers:\n  - Yes\n  - No\n", "YAML"),
        ("", lambda: b"- text: Go\n  type: yes\n", "YAML"),
        ("", lambda: b"[" * 100_000, "too many brackets"),
        ("", lambda: b"x" * (8 * 2**20 + 1), "larger than 8 MB"),
        ("", lambda: "\n".join(f"r{n}" for n in range(5001)).encode(), "at most 5,000"),
        ("", lambda: b"a," * 2_000_000, "too many entries"),
        ("", lambda: b"a\n" * 2_000_000, "too many entries"),
    ],
)
def test_files_that_are_refused_at_once(name, make, cause):
    with pytest.raises(ValueError, match=cause):
        read_bytes(make(), name)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | pieces,
    lambda inner: (
        st.lists(inner) | st.dictionaries(pieces | st.sampled_from(["text", "type"]), inner)
    ),
    max_leaves=8,
)
texts = st.lists(awkward | st.sampled_from(["\n", "\t", ";", "text", "no", "Go"])).map("".join)


@settings(max_examples=600)
@given(
    st.binary() | (texts | json_values.map(json.dumps)).map(str.encode),
    st.sampled_from(["", "a.csv", "a.json"]),
)
@example(b"!\t0\n\t0\t\x00", "")
def test_anything_gives_a_legal_list_or_a_sentence(file, name):
    try:
        reading = read_bytes(file, name)
    except ValueError as refusal:
        assert str(refusal).startswith("The file")
    else:
        assert reading.responses or reading.problems
        assert all(map(is_legal, reading.responses))
        assert set(reading.responses.values()) <= set(rules.CATEGORIES)


def test_the_category_words_are_those_of_the_catalogues():
    written = (ROOT / languages.CATEGORIES).read_text("utf-8")
    assert written == languages.categories_source(), "python3 run.py languages"
