"""Which key was pressed, on any keyboard."""

_FIRST_NON_LATIN = "\u0370"


def key_name(key: str, code: str) -> str:
    """A Latin letter is itself, in lower case, wherever it lies. Any other is the Latin one at its place.

    >>> key_name("U", "KeyF"), key_name("г", "KeyU"), key_name("Home", "Home")
    ('u', 'u', 'Home')
    """
    if key >= _FIRST_NON_LATIN and code.startswith("Key"):
        return code.removeprefix("Key").lower()
    return key.lower() if len(key) == 1 else key
