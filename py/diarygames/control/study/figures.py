"""A lead or a loss, written the one way that the board, the list, the graph and the words share."""


def points(amount: float) -> str:
    return f"{abs(amount):.1f}"


def signed(lead: float) -> str:
    """
    >>> signed(2), signed(-0.26), signed(-0.04)
    ('+2.0', '−0.3', '0.0')
    """
    return ("" if not round(lead, 1) else "+" if lead > 0 else "−") + points(lead)
