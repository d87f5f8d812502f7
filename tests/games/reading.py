"""What somebody who looks at the page reads of a text."""

import re


def on_screen(text):
    """Without what is `unseen`, and with each symbol."""
    return re.sub("\u2062[^\u2063]*\u2063|[\u2061\u2068\u2069]", "", text).strip()
