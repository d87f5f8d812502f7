"""A made-up language: English without an ASCII letter. Any such letter on a screen did not pass through the catalog."""

import re
import string
from functools import cache

from babel import Locale

from tools.messages import extract
from tools.messages.message import POINT
from tools.site.languages import Translation

TAG = "eo"
_LETTERS = "áƀçđéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýž"
RARE_LETTERS = "ƀđƒĝĥĵķļɱþɋŕšţṽŵẋý"
"""No name in the tests has one of these."""
_DISGUISE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(rf"(\{{\{{|\}}\}}|\{{[^{{}}]*\}}|</?[a-z]+[0-9]*/?>|{POINT})")


def disguised(text):
    return "".join(part if at % 2 else part.translate(_DISGUISE) for at, part in enumerate(_KEPT.split(text)))


@cache
def translation():
    forms = {
        key: [disguised(key[1]), disguised(plural)] if plural else disguised(key[1])
        for key, uses in extract.everything().items()
        for plural in [max(use.plural for use in uses)]
    }
    return Translation(Locale(TAG), "n != 1", forms)
