"""What the pages save. Nothing here touches the browser.

Each layer sits on the one before: a Disk, the Store of text on it, the Records of one kind in
that, and Games and Lists on their Records.
"""
