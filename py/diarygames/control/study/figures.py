"""A lead or a loss, written the one way that the board, the list, the graph and the words share."""

from diarygames.i18n import decimal


def points(amount: float) -> str:
    return decimal(abs(amount))


def signed(lead: float) -> str:
    """
    >>> signed(2), signed(-0.26), signed(-0.04)
    ('+2.0', '−0.3', '0.0')
    """
    return ("" if not round(lead, 1) else "+" if lead > 0 else "−") + points(lead)
