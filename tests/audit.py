"""Auditing a page with axe-core, and measuring it."""

from tools import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
AUDIT = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.map((it) => `${it.id}: ${it.nodes.map((node) => node.target)}`);
}"""
MEASURE = """() => {
    const faults = [];
    const overlap = (a, b) => a.right > b.left + 0.5 && b.right > a.left + 0.5 && a.bottom > b.top && b.bottom > a.top;
    for (const box of document.querySelectorAll("html, dialog[open]")) {
        if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} scrolls sideways`);
    }
    for (const control of document.querySelectorAll("button, input, select, summary, nav a, footer a")) {
        const { width, height } = (control.closest("label.check") ?? control).getBoundingClientRect();
        const least = control.closest("[data-balls]:not([data-balls=few]) #tray") ? 24 : 44;
        if (width && Math.min(width, height) < least - 0.5) faults.push(`small: ${control.outerHTML}`);
    }
    for (const row of document.querySelectorAll(".fields, .buttons, .moves, .choices")) {
        const boxes = [...row.querySelectorAll("button, input, select")].map((it) => it.getBoundingClientRect()).filter((it) => it.width);
        if (boxes.some((box, at) => at && overlap(boxes[at - 1], box))) faults.push(`overlap: ${row.id || row.innerText}`);
    }
    const scrolled = scrollY;
    scrollTo(0, document.body.scrollHeight); // where a sticky part has slid furthest
    const parts = [...document.querySelectorAll("main > *")].map((it) => it.getBoundingClientRect()).filter((it) => it.width);
    if (parts.some((part, at) => parts.slice(0, at).some((other) => overlap(other, part)))) faults.push("parts overlap");
    scrollTo(0, scrolled);
    return faults;
}"""
# WCAG's text spacing. It also stands in for a font wider than this machine's.
SPACE_OUT = """spaced => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { letter-spacing: 0.12em; word-spacing: 0.16em }");
    document.adoptedStyleSheets = spaced ? [sheet] : [];
}"""
# Width, height, colour scheme to audit, and whether the text is spaced out.
SCREENS = [
    (640, 360, None, False),  # a laptop at 200% zoom, or a phone held sideways
    (1024, 768, None, False),  # an old projector
    (320, 640, None, True),
    (320, 640, "light", False),
    (1280, 720, "dark", False),
]


def audit(player, tour):
    """Check the page at each `yield` of the tour."""
    page = player.page
    page.add_init_script(AXE)
    for state, _ in enumerate(tour(player)):
        for width, height, scheme, spaced in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SPACE_OUT, spaced)
            assert not (faults := page.evaluate(MEASURE)), (
                f"{state}, {width} px, {spaced}: {faults}"
            )
            if scheme:
                page.emulate_media(color_scheme=scheme)
                assert not (faults := page.evaluate(AUDIT)), f"{state}, {scheme}: {faults}"
