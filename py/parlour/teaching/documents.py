"""The text and the hyperlinks of a web page, an Excel workbook or a Word document."""

import re
from collections.abc import Callable, Iterable, Iterator
from html.parser import HTMLParser
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ReadPart = Callable[[str], bytes]  # an Office file is a zip of parts, each with a path

_WITHIN_A_LINE = (
    "b",
    "em",
    "font",
    "i",
    "span",
    "strong",
    "u",
    "wbr",
)  # tags that may split a link
_WORD_PARTS = r"word/(document\d*|comments|footnotes|header\d*|footer\d*)\.xml"
_FIELD = r'HYPERLINK\s+"([^"]*)"(?:\s+\\l\s+"([^"]*)")?'


class _PageReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.targets: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.targets += [value for name, value in attrs if name == "href" and value]
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHIN_A_LINE:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


def read_html(html: str) -> Iterator[str]:
    """Each of these readers yields pieces of text, which hold their own line breaks."""
    reader = _PageReader()
    reader.feed(html)
    reader.close()
    lines = [f"{line}\n" for line in "".join(reader.pieces).split("\n") if line.strip()]
    return _with_targets(lines, reader.targets)


def read_excel(paths: list[str], read: ReadPart) -> Iterator[str]:
    """A line for each row. Its cells are set apart by a character that no link has."""
    strings = _parse("xl/sharedStrings.xml", paths, read)
    shared = {str(number): _join_runs(string) for number, string in enumerate(strings)}
    for path in paths:
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", path):
            sheet = _parse(path, paths, read)
            yield from _with_targets(
                _read_rows(sheet, shared), _find_targets(sheet, path, paths, read)
            )


def read_word(paths: list[str], read: ReadPart) -> Iterator[str]:
    """A line for each paragraph."""
    for path in paths:
        if re.fullmatch(_WORD_PARTS, path):
            part = _parse(path, paths, read)
            lines = (f"{_join_runs(paragraph)}\n" for paragraph in part.iterfind(".//{*}p"))
            targets = _find_targets(part, path, paths, read) + _find_fields(part)
            yield from _with_targets(lines, targets)


def _with_targets(pieces: Iterable[str], targets: list[str]) -> Iterator[str]:
    """After the text come the hyperlinks, but for those that it has spelt out already."""
    spelt = set()
    for piece in pieces:
        spelt.update(re.split(r"[\s|]", piece))
        yield piece
    yield from (f"{target}\n" for target in dict.fromkeys(targets) if target not in spelt)


def _parse(path: str, paths: list[str], read: ReadPart) -> Element:
    """A part that the file lacks is empty."""
    if path not in paths:
        return Element("missing")
    xml = read(path).decode("utf-8-sig")
    if "<!DOCTYPE" in xml:  # Office writes none, and its entities could fill the memory
        raise ElementTree.ParseError
    return ElementTree.fromstring(xml)


def _join_runs(paragraph: Element) -> str:
    """A change of style, or a spelling check, splits text into runs at any letter."""
    gaps = {"br": " ", "cr": " ", "tab": " "}
    return "".join(
        (node.text or "") if _local(node.tag) == "t" else gaps.get(_local(node.tag), "")
        for node in paragraph.iter()
    )


def _read_rows(sheet: Element, shared: dict[str, str]) -> Iterator[str]:
    for row in sheet.iterfind(".//{*}row"):
        yield from (f"{_read_cell(cell, shared)}|" for cell in row)
        yield "\n"


def _read_cell(cell: Element, shared: dict[str, str]) -> str:
    value, formula = cell.findtext("{*}v", ""), cell.findtext("{*}f", "")
    if cell.get("t") == "s":
        return shared.get(value, "")
    return formula if "HYPERLINK" in formula else value + _join_runs(cell)


def _find_targets(part: Element, path: str, paths: list[str], read: ReadPart) -> list[str]:
    """A hyperlink's address is in another part, and what follows its # is often kept apart."""
    folder, _, name = path.rpartition("/")
    relations = _parse(f"{folder}/_rels/{name}.rels", paths, read)
    addresses = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    targets = []
    for hyperlink in part.iterfind(".//{*}hyperlink"):
        facts = {_local(name): value for name, value in hyperlink.items()}
        anchor = facts.get("anchor") or facts.get("location")
        targets.append(_join_address(addresses.get(facts.get("id"), ""), anchor))
    return targets


def _find_fields(part: Element) -> list[str]:
    """Word may also write a hyperlink as a field, whose instruction can be split into runs."""
    split = "".join(node.text or "" for node in part.iterfind(".//{*}instrText"))
    whole = [value for node in part.iterfind(".//{*}fldSimple") for value in node.attrib.values()]
    return [_join_address(*found) for found in re.findall(_FIELD, " ".join([split, *whole]))]


def _join_address(address: str, anchor: str | None) -> str:
    return f"{address}#{anchor}" if anchor else address


def _local(name: str) -> str:
    """An XML name without its namespace."""
    return name.rpartition("}")[2]
