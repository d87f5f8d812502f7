"""Compresses the build's large files, because a host uses gzip at best. pwa/xz.js decodes them."""

import lzma

from tools.site import cache

# The decoder keeps a dictionary's worth of memory for good, and a larger one would save under 10 kB.
_SMALLEST = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": 4 << 20, "pb": 0, "mf": lzma.MF_BT2}
_QUICKEST = {"preset": 0}


def compress(content: bytes, *, quickly: bool = False) -> bytes:
    filters = [{"id": lzma.FILTER_LZMA2} | (_QUICKEST if quickly else _SMALLEST)]
    # CRC32 is the only checksum that the decoder verifies.
    return cache.remember(
        lambda: lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters), "xz", str(filters), content
    )
