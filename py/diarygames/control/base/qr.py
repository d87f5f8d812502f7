"""A link as a QR code."""

from itertools import groupby
from typing import NamedTuple

from qrcodegen import DataTooLongError, QrCode, QrSegment

MARGIN = 4
"""In modules, as the standard asks."""
DENSE = 70
"""A code that is more modules across than this needs all the room there is."""


class Qr(NamedTuple):
    """For an SVG whose units are modules."""

    view_box: str | None = None
    path: str | None = None
    is_dense: bool = False


def qr_of(link: str) -> Qr:
    """Empty if the link is too long for any code."""
    try:
        # Trying all eight masks takes seconds on a phone, and gains nothing with data as random as a link's.
        code = QrCode.encode_segments([QrSegment.make_bytes(link.encode())], QrCode.Ecc.LOW, mask=2)
    except DataTooLongError:
        return Qr()
    size, runs = code.get_size(), []
    for row in range(size):
        column = 0
        for is_dark, modules in groupby(code.get_module(at, row) for at in range(size)):
            length = len([*modules])
            if is_dark:
                runs.append(f"M{column} {row}h{length}v1h-{length}z")
            column += length
    return Qr(f"{-MARGIN} {-MARGIN} {size + 2 * MARGIN} {size + 2 * MARGIN}", "".join(runs), size > DENSE)
