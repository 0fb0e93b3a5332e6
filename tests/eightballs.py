"""Steps on the Eight Ball's page, under plain Python."""


def make(tab, name, text="One\nTwo"):
    tab.dialogs.open("new-dialog")
    return tab.type("new-name", name).type("new-responses", text).create()


def add(tab, response, category="positive"):
    return tab.type("add-response", response).type("add-category", category).add()


def note(tab, place="list-note"):
    return tab.note(place)
