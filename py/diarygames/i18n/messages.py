"""gettext's functions. A message is a whole sentence with named places, which a translator can reorder."""


def _(message: str, /, **values: object) -> str:
    """
    >>> _("Send to {player}", player="Ann")
    'Send to Ann'
    """
    return message.format_map(values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message that means different things in different places."""
    return message.format_map(values)


def ngettext(singular: str, plural: str, count: float, /, **values: object) -> str:
    """The count fills the place `{count}`. It may end in a half.

    >>> ngettext("{count} step", "{count} steps", 1), ngettext("{count} step", "{count} steps", 2.5)
    ('1 step', '2½ steps')
    """
    return (singular if count == 1 else plural).format_map({"count": number(count), **values})


def N_(message: str) -> str:
    """Mark a constant as a message. The code that shows the constant passes it to `_`."""
    return message


def number(amount: float) -> str:
    """A whole number or a half.

    >>> number(4.0), number(2.5), number(0.5)
    ('4', '2½', '½')
    """
    whole = int(amount)
    return str(whole) if whole == amount else f"{whole or ''}½"
