"""Files like those that schools' tools give a teacher. Each of FILES holds LINK."""

import zipfile
from email.message import EmailMessage
from io import BytesIO

import openpyxl
import xlsxwriter

PAGE, FRAGMENT = "https://example.test/mark.html", "handin=" + "abc234" * 30
LINK = f"{PAGE}#{FRAGMENT}"
OFFICE = "http://schemas.openxmlformats.org"


def zipped(files):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def excel(*cells, inline=False):
    """XlsxWriter makes a hyperlink of a pair, and keeps what follows its # as a location."""
    packed = BytesIO()
    with xlsxwriter.Workbook(packed, {"constant_memory": inline, "strings_to_urls": False}) as book:
        book.add_worksheet().write_row(0, 0, ["Name", 3])
        sheet = book.add_worksheet()
        for row, cell in enumerate(cells):
            if isinstance(cell, tuple):
                sheet.write_url(row, 0, cell[0], string=cell[1])
            else:
                sheet.write_row(row, 0, ["Ann", cell, "more"])
    return packed.getvalue()


def other_excel():
    book, packed = openpyxl.Workbook(), BytesIO()
    book.active["A1"] = "Mine"
    book.active["A1"].hyperlink = LINK
    book.save(packed)
    return packed.getvalue()


def word(paragraph, target=PAGE, start=""):
    spaces = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"{start}<w:document {spaces}><w:body><w:p>{paragraph}</w:p><w:p>{run('Bye')}</w:p></w:body></w:document>",
            "word/_rels/document.xml.rels": f'<Relationships xmlns="{OFFICE}/package/2006/relationships"><Relationship Id="r1" Target="{target}"/></Relationships>',
        }
    )


def run(text, tag="t"):
    return f"<w:r><w:{tag}>{text}</w:{tag}></w:r>"


def mail(text="Hello", cte="quoted-printable", html=None, attached=None):
    message = EmailMessage()
    message["From"], message["Subject"] = "ann@example.test", "Mi trabajo de mañana " * 9
    message.set_content(text, cte=cte)
    if html:
        message.add_alternative(html, subtype="html", cte=cte)
    for name, content in (attached or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message.as_bytes(policy=message.policy.clone(linesep="\r\n"))


FILES = {
    "plain.txt": f"Name: Ann\n{LINK}".encode(),
    "wide.txt": LINK.encode("utf-16"),
    "shared.xlsx": excel(LINK),
    "inline.xlsx": excel(LINK, inline=True),
    "formula.xlsx": excel(f'=HYPERLINK("{LINK}", "Mine")'),
    "location.xlsx": excel((LINK, "Mine")),
    "spelt.xlsx": excel((LINK, LINK)),
    "target.xlsx": other_excel(),
    "runs.docx": word(run(LINK[:33]) + run(LINK[33:90]) + run(LINK[90:])),
    "anchor.docx": word(
        f'<w:hyperlink r:id="r1" w:anchor="{FRAGMENT}">{run("Mine")}</w:hyperlink>'
    ),
    "target.docx": word(f'<w:hyperlink r:id="r1">{run("Mine")}</w:hyperlink>', LINK),
    "field.docx": word(
        run(f'HYPERLINK "{PAGE}" \\l "{FRAGMENT[:9]}', "instrText")
        + run(f'{FRAGMENT[9:]}"', "instrText")
    ),
    "online.html": f"<p>{LINK[:50]}<wbr><span>{LINK[50:].replace('a', '&#97;')}</span></p>".encode(),
    "quoted.eml": mail(f"Mañana\n{LINK}"),
    "base64.eml": mail(LINK, "base64"),
    "html.eml": mail(html=f'Here is <a href="{LINK}">mine</a>'),
    "attached.eml": mail(attached={"Zoë.docx": word(run(LINK))}),
    "class.zip": zipped({"Ann/": "", "Ann/work.zip": zipped({"نور.docx": word(run(LINK))})}),
}
