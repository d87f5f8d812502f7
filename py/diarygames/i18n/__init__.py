"""Messages, plurals, lists and numbers in the player's language. Only this package knows grammar.

The package and the command speak English. The page installs its player's catalog before it shows anything.
"""

from diarygames.i18n.formatting import date, decimal, is_you, join_choices, join_list, percent, sentences, you
from diarygames.i18n.messages import N_, _, ngettext, number, pgettext

__all__ = [
    "N_",
    "_",
    "date",
    "decimal",
    "is_you",
    "join_choices",
    "join_list",
    "ngettext",
    "number",
    "percent",
    "pgettext",
    "sentences",
    "you",
]
