"""gettext's functions. A message is a whole sentence with named places, which a translator can reorder."""

from diarygames.i18n.language import current, key_of


def _(message: str, /, **values: object) -> str:
    """
    >>> _("Send to {player}", player="Ann")
    'Send to Ann'
    """
    return pgettext("", message, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message that means different things in different places."""
    if messages := current().messages:
        found = messages.get(key_of(message, context))
        message = found if isinstance(found, str) else message
    return message.format_map(values)


def ngettext(singular: str, plural: str, count: float, /, **values: object) -> str:
    """The count fills the place `{count}`. It may end in a half.

    >>> ngettext("{count} step", "{count} steps", 1), ngettext("{count} step", "{count} steps", 2.5)
    ('1 step', '2½ steps')
    """
    language, message = current(), singular if count == 1 else plural
    if language.messages and isinstance(forms := language.messages.get(key_of(singular)), list):
        message = forms[language.plural_form(count)]
    return message.format_map({"count": number(count), **values})


def N_(message: str) -> str:
    """Mark a constant as a message. The code that shows the constant passes it to `_`."""
    return message


def number(amount: float) -> str:
    """A whole number or a half.

    >>> number(4.0), number(2.5), number(-0.5), number(20000)
    ('4', '2½', '-½', '20,000')
    """
    whole = int(abs(amount))
    digits = str(whole) if whole < 1000 else f"{whole:,}".replace(",", current().group_sign)
    return ("-" if amount < 0 else "") + (digits if whole == abs(amount) else f"{digits if whole else ''}½")
