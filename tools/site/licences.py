"""licences.txt: what the site bundles, and on what terms."""


def text() -> str:
    return ""
